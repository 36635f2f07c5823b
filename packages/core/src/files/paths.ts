import native, { posix } from "node:path";

export const toPosix = (path: string): string => path.split(native.sep).join("/");

export const absolute = (...segments: string[]): string => toPosix(native.resolve(...segments));

/** Nearly every path asked about lies inside the folder, where cutting is far quicker than resolving. */
export const relative = (from: string, path: string): string =>
  path.startsWith(`${from}/`) ? path.slice(from.length + 1) : toPosix(native.relative(from, path));

export const isInside = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);

/** The folder and each one above it, nearest first. */
export function* ancestors(folder: string): Generator<string> {
  for (let current = folder; ; current = posix.dirname(current)) {
    yield current;
    if (posix.dirname(current) === current || !current.includes("/")) return;
  }
}

/** The same, as far as `top`. */
export function* foldersUpTo(top: string, folder: string): Generator<string> {
  for (const one of ancestors(folder)) {
    yield one;
    if (one === top) return;
  }
}

/** The folders that hold a file and lie inside `root`, nearest first. */
export const foldersAround = (path: string, root: string): string[] =>
  [...ancestors(posix.dirname(path))].filter((folder) => isInside(folder, root));

/** The file name up to its first dot. */
export const stem = (path: string): string => posix.basename(path).replace(/(?<=.)\..*/, "");

/** How many leading folders two paths share. */
export function closeness(one: string, other: string): number {
  const [left, right] = [one.split("/"), other.split("/")];
  const differing = left.findIndex((segment, index) => segment !== right[index]);
  return differing < 0 ? left.length : differing;
}

export const SCRIPT_EXTENSIONS = ["ts", "tsx", "js", "jsx", "mts", "mjs", "cts", "cjs"];

export const isScript = (path: string): boolean => /\.([cm]?[jt]s|[jt]sx)$/i.test(path);
export const isComponent = (path: string): boolean => /\.(vue|svelte)$/i.test(path);
/** A page, or a template from which a server makes one. */
export const isHtml = (path: string): boolean =>
  /\.(?:(?:go|cs)html|html?(?:\.(?:erb|j2|jinja2?|tmpl|tpl|twig|h?eex))?)$/i.test(path);
export const isStylesheet = (path: string): boolean => /\.(p?css|s[ac]ss|less)$/i.test(path);
export const isJson = (path: string): boolean => /\.json$/i.test(path);
export const isTyped = (path: string): boolean => /\.([cm]?ts|tsx)$/i.test(path);
export const isCode = (path: string): boolean => isScript(path) || isHtml(path) || isComponent(path);
/** Source that is not read, but in which a server or a page may be found. */
export const isInOtherLanguage = (path: string): boolean =>
  /\.(go|rs|csx?|fs|java|kt|scala|rb|php|swift|exs?|dart|cpp|cc|groovy|lua|clj|zig)$/.test(path);
