import { scriptsIn, uniqueBy } from "@bridgelint/core";
import { todo, todoAt } from "../markers.ts";
import { globalReadsIn } from "./globals.ts";
import { codeOfFiles } from "./groups.ts";
import type { ViewMigration } from "./migration.ts";
import { isBridged } from "./pages.ts";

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

/** Code that was left as it is, such as a committed bundle with no source, gets no marker and must not go unmentioned. */
export function reportUnreached({ plan, model }: ViewMigration): void {
  const uses = model.views
    .filter((view) => !isBridged(view) && !view.definesOpenai)
    .flatMap(({ openaiUses }) => openaiUses);
  for (const { place } of uniqueBy(uses, ({ place }) => place.file).filter(({ place }) => !plan.touches(place.file))) {
    plan.note({
      kind: "todo",
      place,
      message: "This uses window.openai and was not edited. If it is build output, migrate its source and rebuild.",
    });
  }
}
