import { isHtml, shown, uniqueBy, type SourceFile, type View } from "@bridgelint/core/model";
import { isBuilt, scriptsIn } from "@bridgelint/core/syntax";
import { isBridged } from "../legacy.ts";
import { todo, todoAt } from "../markers.ts";
import type { Plan } from "../plan.ts";
import { globalReadsIn } from "./globals.ts";
import { codeOfFiles } from "./groups.ts";
import type { ViewMigration } from "./migration.ts";

/** A server's function that reads the global is sent to the view as text, which cannot be followed. */
export function markStringified({ plan, project }: ViewMigration, paths: readonly string[]): void {
  const message = "This server code runs in a view. Move it into a script of the page, and migrate again.";
  for (const script of paths.flatMap((path) => scriptsIn(project.peek(path)))) {
    if (script.named("window").length === 0) continue;
    const [read] = globalReadsIn({ script, code: codeOfFiles(project, []) });
    if (read) todo(plan, read, message);
  }
}

/** A view may connect only once, so one that has a bridge, or whose framework brings one, is not given another. */
export function markBesideBridge({ plan, model }: ViewMigration): void {
  for (const { openaiUses, bridges } of model.views.filter((view) => isBridged(view) && !view.definesOpenai)) {
    const remedy =
      bridges.length > 0
        ? "This view has a standard bridge already. Use that"
        : "The framework connects this view. Use its API";
    for (const { place } of openaiUses.filter(({ isGuarded }) => !isGuarded || bridges.length === 0)) {
      todoAt(plan, place, `${remedy} here, since other hosts lack window.openai.`);
    }
  }
}

/** Such a view's resource keeps ChatGPT's type, under which a handshake may get no answer. */
export function explainTwins(plan: Plan, twins: readonly View[]): void {
  for (const { place, resources } of twins) {
    const message = `Only ChatGPT is served ${shown(resources[0]!.uri)}, and other hosts have their own view, so it keeps window.openai.`;
    plan.note({ kind: "choice", place, message });
  }
}

/** A page with no code of its own is given the bridge on the guess that the script which it loads has none. */
export function markRemoteCode({ plan, pageNeeds }: ViewMigration): void {
  for (const { scripts, view } of pageNeeds.keys()) {
    const remote = scripts.length === 0 && view?.requests.find(({ kinds }) => kinds[0] === "script");
    const message =
      "The source of this script was not found. If it uses window.openai, point it at the page's mcpHost.";
    if (remote) plan.note({ kind: "todo", place: remote.use, message });
  }
}

/** Code that was left as it is must not go unmentioned. A committed bundle with no source gets no marker. */
export function reportUnreached({ plan, project, model, kept }: ViewMigration): void {
  const places = model.views
    .filter((view) => !isBridged(view) && !view.definesOpenai)
    .flatMap(({ openaiUses }) => openaiUses.map(({ place }) => place));
  // A file that only takes the global from another needs no change.
  const readsGlobalIn = (file: SourceFile): boolean =>
    !project.listed.has(file.path) ||
    isBuilt(file) ||
    isHtml(file.path) ||
    scriptsIn(file).some((script) => globalReadsIn({ script, code: codeOfFiles(project, [file.path]) }).length > 0);
  for (const place of uniqueBy(places, ({ file }) => file)) {
    if (kept.has(place.file.path)) {
      todoAt(
        plan,
        place,
        "A view that is not migrated shares this code. Give each view its own copy, or pass the host in.",
      );
    } else if (!plan.touches(place.file) && readsGlobalIn(place.file)) {
      const message =
        "This uses window.openai and was not edited. If it is build output, migrate its source and rebuild.";
      plan.note({ kind: "todo", place, message });
    }
  }
}
