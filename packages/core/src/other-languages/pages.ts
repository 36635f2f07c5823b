import { posix } from "node:path";
import { groupBy } from "../collections.ts";
import { emptyEntry, type ViewEntry } from "../facts/view-entry.ts";
import { mentionsBridge } from "../files/markers.ts";
import { foldersAround, isHtml, isInside } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import { SourceFile } from "../files/source-file.ts";
import { literalsIn, sourceOf, textOf, type Literal, type Piece } from "./literals.ts";
import { filesInOtherLanguages, viewUriIn } from "./servers.ts";

const MARKUP = /^\s*<(?:!doctype|html|head|body|meta|link|style|script|div|main|section)\b|<script[\s>][^]*<\/script>/i;
const WHOLE_PAGE = /^\s*<(?:!doctype html|html)\b/i;

/** The strings of a file, with constants from its folder filled in. A constant that was filled in is not listed again. */
function wholeStringsIn(project: Project, file: SourceFile, neighbours: SourceFile[]): Literal[] {
  const all = neighbours.flatMap(({ path }) => literalsIn(project.file(path)!));
  const byName = groupBy(all, ({ name }) => name);
  const pasted = new Set<Literal>();
  const expand = (literal: Literal, outer: Literal[]): Piece[] =>
    literal.pieces.flatMap((piece) => {
      const [constant, ...others] = (piece.name && byName.get(piece.name)) || [];
      if (!constant || others.length > 0 || outer.includes(constant)) return piece;
      pasted.add(constant);
      return expand(constant, [...outer, constant]);
    });
  const expanded = all.map((literal) => ({
    literal,
    pieces: MARKUP.test(textOf(literal)) ? expand(literal, [literal]) : literal.pieces,
  }));
  return expanded
    .filter(({ literal }) => literal.place.file.path === file.path && !pasted.has(literal))
    .map(({ literal, pieces }) => ({ ...literal, pieces }));
}

/** The pages in the strings of a file. A script in a string of its own counts as a page that was found in part. */
export function pagesInStrings(project: Project, path: string): ViewEntry[] {
  const file = project.file(path)!;
  const neighbours = filesInOtherLanguages(project).filter((one) => posix.dirname(one.path) === posix.dirname(path));
  const servesViews = viewUriIn(file) !== undefined;
  return wholeStringsIn(project, file, neighbours).flatMap((literal): ViewEntry[] => {
    const { pieces, place } = literal;
    const text = textOf(literal);
    const hasBridge = mentionsBridge(new SourceFile(path, text));
    if (MARKUP.test(text)) {
      const isWhole = WHOLE_PAGE.test(text);
      if (!hasBridge && !(servesViews && isWhole)) return [];
      const isCutShort = isWhole && !/<\/(?!head|style|title)\w+>\s*$/i.test(text);
      const gaps = isCutShort ? [{ reason: "The rest of this page was not found.", place }] : [];
      return [{ ...emptyEntry(), pages: [sourceOf(pieces, path)], gaps }];
    }
    if (!hasBridge || !/\bpostMessage\(|\.connect\(|\bopenai\??\.\w/.test(text) || !/[;{]\s*$|\}\)?\s*$/.test(text))
      return [];
    const tag = (written: string): Piece => ({ text: written, place: { ...place, end: place.start } });
    const page = sourceOf([tag('<script type="module">'), ...pieces, tag("</script>")], path);
    return [
      {
        ...emptyEntry(),
        pages: [page],
        gaps: [{ reason: "The page that this script is pasted into was not found.", place }],
      },
    ];
  });
}

/** The files that may hold a page in a string. */
export const filesWithPages = (project: Project): string[] =>
  filesInOtherLanguages(project)
    .filter((file) => mentionsBridge(file) || (/<(?:!doctype|html)/i.test(file.text) && viewUriIn(file)))
    .map(({ path }) => path);

/** The page files that a server embeds or reads, with the server file that names each. */
export function pagesNamedByServers(project: Project): Map<string, SourceFile> {
  const files = filesInOtherLanguages(project);
  const naming = files.some(viewUriIn) ? files.filter(({ text }) => /html|\.tmpl/.test(text)) : [];
  return new Map(
    naming.flatMap((file) => {
      const embedded = Array.from(file.text.matchAll(/^\/\/go:embed (.*)/gm), ([, names]) =>
        names!.trim().split(/\s+/),
      );
      const names = [...embedded.flat(), ...literalsIn(file).map(textOf)].filter(
        (name) => /^[\w@./-]+$/.test(name) && (isHtml(name) || name.endsWith(".tmpl")),
      );
      return names.flatMap((name) => fileNamed(project, name, file.path) ?? []).map((path) => [path, file] as const);
    }),
  );
}

/** A name may start at the file, at a folder above it, or at a folder of resources. */
function fileNamed(project: Project, name: string, from: string): string | undefined {
  const folders = foldersAround(from, project.root);
  const direct = folders
    .map((folder) => posix.join(folder, name))
    .find((path) => isInside(path, project.root) && project.isFile(path));
  const ending = posix.join("/", name);
  const [only, ...others] = direct ? [direct] : [...project.listed].filter((path) => path.endsWith(ending));
  return others.length === 0 ? only : undefined;
}
