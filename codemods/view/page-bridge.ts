import {
  groupBy,
  indentAt,
  insertAfter,
  insertBefore,
  isScript,
  placeKey,
  startsLine,
  type Place,
} from "@bridgelint/core/model";
import { indentUnitAt, packageFolderOf, placeOf, type Document, type Script, type TS } from "@bridgelint/core/syntax";
import { mergeNeeds, OPTION, SCRIPT_CONSTANT, type HostNeeds } from "../host/needs.ts";
import { hostScript } from "../host/source.ts";
import { indented } from "../host/template.ts";
import { ORDER, type Plan } from "../plan.ts";
import { format, styleFor } from "../style.ts";
import { appNameFor } from "./dependencies.ts";
import type { ViewMigration } from "./migration.ts";
import { addSharedBridge, sendsFiles, SLOT, standAloneScript, textsServing } from "./shared-bridge.ts";

/** The character before which the bridge goes: ahead of every script, and in the part that all of a shell's pages share. */
function insertionPointIn({ source, elements }: Document): { place: Place; isAfter: boolean } {
  const offsetOf = (pattern: RegExp): RegExpExecArray | null =>
    pattern.exec(source.text.replace(/<!--[^]*?-->/g, (comment) => " ".repeat(comment.length)));
  const head = elements.find(({ tag }) => tag === "head");
  // An import map must come before modules only, so the bridge may precede it.
  const inHead = head && offsetOf(/<script[\s>]|<\/head\s*>|<body[\s>]/i);
  if (inHead) return { place: source.place(inHead.index, inHead.index + 1), isAfter: false };
  const first = elements.find(({ tag }) => tag === "script" || tag === "body");
  const opening = offsetOf(
    first?.tag === "body" ? /<body\b[^>]*>/i : /^\s*(?:<!doctype[^>]*>\s*)?<html\b[^>]*>|^\s*<!doctype[^>]*>/i,
  );
  if (opening) {
    const end = opening.index + opening[0].length;
    return { place: source.place(end - 1, end), isAfter: true };
  }
  const start = source.text.search(/\S/);
  return { place: source.place(start, start + 1), isAfter: false };
}

type Insertion = ReturnType<typeof insertionPointIn> & { needs: HostNeeds; script?: Script; texts: TS.Node[] };

/** Writes an element into a page, on lines of its own where the page has lines. */
function insert(plan: Plan, { place, isAfter }: Insertion, element: (indent: string) => string, isCode = false): void {
  const closesHead = /^<\/head/i.test(place.file.text.slice(place.start, place.start + 6));
  const outer = indentAt(place);
  const followsDoctype = /<!doctype[^>]*>$/i.test(
    place.file.text.slice(place.file.lineStarts[place.file.position(place.start).line - 1], place.end),
  );
  const extra = (isAfter && !followsDoctype) || (closesHead && startsLine(place)) ? indentUnitAt(place) : "";
  const text = element(outer + extra);
  // An interpolation is code, which must not be escaped for the string around it.
  const target = isCode ? { ...place, quote: undefined } : place;
  const edit = isAfter
    ? insertAfter(target, `\n${outer}${extra}${text}`)
    : insertBefore(target, startsLine(place) ? `${extra}${text}\n${outer}` : text);
  plan.edit(edit, ORDER.preamble);
}

async function bridgeCode({ project, rename }: ViewMigration, { place, needs, script }: Insertion): Promise<string> {
  const { path } = place.file;
  const style = styleFor(project, path, script ? placeOf(script.ast) : place, script);
  return (
    await format(rename(hostScript({ ...needs, appName: appNameFor(project, path) })), { ...style, endOfLine: "lf" })
  ).trimEnd();
}

const isInTemplate = ({ place }: Insertion): boolean => place.quote === "`" && isScript(place.file.path);

async function share(migration: ViewMigration, insertions: readonly Insertion[]): Promise<void> {
  const { plan, rename } = migration;
  const needs = mergeNeeds(insertions.map((one) => one.needs));
  await addSharedBridge(migration, {
    bridge: await bridgeCode(migration, { ...insertions[0]!, needs }),
    templates: insertions.filter(isInTemplate).map(({ place }) => place.file),
    texts: insertions.flatMap(({ texts }) => texts.map((node) => ({ node, file: placeOf(node).file }))),
  });
  for (const insertion of insertions) {
    const standAlone = `<script>${rename(standAloneScript(insertion.needs))}</script>`;
    if (isInTemplate(insertion)) insert(plan, insertion, () => `\${${rename(SCRIPT_CONSTANT)}}`, true);
    else insert(plan, insertion, (indent) => `${SLOT}\n${indent}${standAlone}`);
  }
}

/** Gives each page the bridge. Those of one server take it from one module, where the server can hand it to them. */
export async function addPageBridges(migration: ViewMigration): Promise<void> {
  const { plan, project, pageNeeds } = migration;
  const all = Array.from(pageNeeds, ([page, needs]): Insertion => ({
    ...insertionPointIn(page.document),
    needs,
    script: page.scripts[0],
    texts: textsServing(page, needs),
  }));
  const insertions = Array.from(groupBy(all, ({ place }) => placeKey(place)).values(), (same): Insertion => ({
    ...same[0]!,
    needs: mergeNeeds(same.map(({ needs }) => needs)),
    texts: same.every(({ texts }) => texts.length > 0) ? same.flatMap(({ texts }) => texts) : [],
  }));
  const isSentAsFile = insertions.some(({ texts }) => texts.length > 0) && sendsFiles(project);
  const groups = groupBy(insertions, (insertion) => {
    const [text] = isSentAsFile ? [] : insertion.texts;
    const place = isInTemplate(insertion) ? insertion.place : text && placeOf(text);
    // One bridge gives a tool's `result` one meaning.
    const parsesResult = insertion.needs.names.has(OPTION.resultJson);
    return place && !parsesResult ? packageFolderOf(project, place.file.path) : insertion;
  });
  for (const [insertion, ...others] of groups.values() as Iterable<[Insertion, ...Insertion[]]>) {
    if (others.length > 0) await share(migration, [insertion, ...others]);
    else {
      const code = await bridgeCode(migration, insertion);
      const unit = indentUnitAt(insertion.place);
      insert(plan, insertion, (indent) => `<script>\n${indented(code, indent + unit)}\n${indent}</script>`);
    }
  }
}
