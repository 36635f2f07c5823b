import { posix } from "node:path";
import { ancestors, isInside } from "../../../files/paths.ts";
import { PYTHON_SCHEME } from "../../../files/python.ts";
import { resolveImport } from "../../../files/resolve.ts";
import { ts, type TS } from "../../../syntax/compiler.ts";
import { scriptOf } from "../../../syntax/script.ts";
import type { BuiltinCall, CallModel } from "../../../values/evaluation.ts";
import { joinPath } from "../../../values/builtins/locations.ts";
import { concat, fromParts, HOLE, knownString, patternOf, sliceParts, text } from "../../../values/strings.ts";
import { array, computed, literal, mapOptions, type Text, type Value } from "../../../values/value.ts";
import { imported, sameModelFor } from "./imports.ts";

// A `Path` and an open file are both modelled as the string that names the file.

export const joined = (call: BuiltinCall, ...segments: Value[]): Value =>
  joinPath({ ...call, args: segments.map((segment) => () => segment) }, false);

function parentOf({ parts }: Text, node: TS.Node): Value {
  const pattern = patternOf(parts);
  if (!pattern.includes(HOLE)) return text(posix.dirname(pattern), node);
  const end = pattern.lastIndexOf("/");
  return end > pattern.lastIndexOf(HOLE) ? fromParts(sliceParts(parts, 0, end), node) : computed(node);
}

export function pathAttribute(path: Text, key: string, node: TS.Node): Value | undefined {
  if (key === "parent") return parentOf(path, node);
  const known = knownString(path);
  if (!known?.includes("/")) return undefined;
  if (key === "parents")
    return array(
      [...ancestors(posix.dirname(known))].map((one) => text(one, node)),
      node,
    );
  const { base, name, ext } = posix.parse(known);
  const part = new Map([
    ["name", base],
    ["stem", name],
    ["suffix", ext],
  ]).get(key);
  return part === undefined ? undefined : text(part, node);
}

/** A server is started in its own folder or in one above it. */
function located({ ev, node }: BuiltinCall, path: Value): Value {
  const { project } = ev.realm;
  return mapOptions(path, (option) => {
    const name = knownString(option);
    if (name === undefined || posix.isAbsolute(name)) return option;
    const found = [...ancestors(posix.dirname(scriptOf(node).path))]
      .map((folder) => posix.join(folder, name))
      .find((one) => isInside(one, project.root) && project.isFile(one));
    return found ? text(found, node) : option;
  });
}

/** Modelled as a call of Node's `readFileSync`, so that the code that traces views and JSON files serves Python too. */
export function fileContents(call: BuiltinCall, path: Value): Value {
  const reason = "is read from a file at run time";
  return { kind: "unknown", reason, node: call.node, path: "fs#readFileSync()", args: [() => located(call, path)] };
}

/** A file that is missing may be one that a build writes. */
function exists(call: BuiltinCall, path: Value): Value {
  const name = knownString(located(call, path));
  return name && posix.isAbsolute(name) && call.ev.realm.project.isFile(name)
    ? literal(true, call.node)
    : computed(call.node);
}

function matching(call: BuiltinCall, pattern: Value): Value {
  const { node } = call;
  const pieces =
    pattern.kind === "string"
      ? patternOf(pattern.parts)
          .replaceAll("**/", "")
          .split(/[*?\uFFFC]+/)
      : [];
  const name = concat(
    pieces.flatMap((piece, index) => (index > 0 ? [computed(node), text(piece, node)] : text(piece, node))),
    node,
  );
  return array(pieces.length > 0 ? [name] : [], node, { exact: false, open: pieces.length === 0 });
}

export function callPathMethod(path: Value, method: string, call: BuiltinCall): Value | undefined {
  const { node, arg, args } = call;
  switch (method) {
    case "resolve":
    case "absolute":
    case "expanduser":
    case "as_posix":
    case "open":
      return path;
    case "joinpath":
      return joined(call, path, ...args.map((get) => get()));
    case "with_name":
      return joined(call, path, text("..", node), arg(0));
    case "with_suffix": {
      const known = knownString(path);
      return known === undefined ? undefined : concat([text(known.replace(/\.[^./]*$/, ""), node), arg(0)], node);
    }
    case "read":
    case "read_text":
    case "read_bytes":
      return fileContents(call, path);
    case "exists":
    case "is_file":
      return exists(call, path);
    case "glob":
    case "rglob":
      return mapOptions(joined(call, path, arg(0)), (pattern) => matching(call, pattern));
    default:
      return undefined;
  }
}

/** The folder of a package that is given by name, as a module, or as `__package__` or `__name__`. */
function packageFolder({ ev, arg, args, node }: BuiltinCall): Value {
  const [given, from] = [arg(0), scriptOf(node).path];
  const name = knownString(given);
  const isOwn = args.length === 0 || (given.kind === "unknown" && /^__(package|name)__$/.test(given.path ?? ""));
  const module = given.kind === "object" && ts.isSourceFile(given.node) ? scriptOf(given.node).path : undefined;
  const file = isOwn ? from : (module ?? (name && resolveImport(ev.realm.project, PYTHON_SCHEME + name, from)));
  if (file) return text(posix.dirname(file), node);
  // A folder of data needs no `__init__.py`.
  const [, parent, folder] = /^(.*)\.(\w+)$/.exec(name ?? "") ?? [];
  const above = parent && resolveImport(ev.realm.project, PYTHON_SCHEME + parent, from);
  return above ? text(`${posix.dirname(above)}/${folder}`, node) : computed(node);
}

const joinAll: CallModel = (call) =>
  joined(call, ...(call.args.length > 0 ? call.args.map((get) => get()) : [text(".", call.node)]));

export const PATH_MODELS: Record<string, CallModel> = {
  open: (call) => joined(call, call.arg(0)),
  ...imported({
    ...sameModelFor("pathlib.Path pathlib.PurePath anyio.Path os.path.join", joinAll),
    ...sameModelFor("pathlib.Path.cwd os.getcwd", ({ node }) => text(".", node)),
    ...sameModelFor("os.path.abspath os.path.realpath os.path.normpath os.fspath importlib.resources.as_file", (call) =>
      joined(call, call.arg(0)),
    ),
    ...sameModelFor("aiofiles.open io.open codecs.open", (call) => joined(call, call.arg(0))),
    ...sameModelFor("os.path.exists os.path.isfile", (call) => exists(call, call.arg(0))),
    ...sameModelFor("importlib.resources.read_text pkgutil.get_data", (call) =>
      fileContents(call, joined(call, packageFolder(call), call.arg(1))),
    ),
    "os.path.dirname": ({ arg, node }) =>
      mapOptions(arg(0), (path) => (path.kind === "string" ? parentOf(path, node) : computed(node))),
    "importlib.resources.files": packageFolder,
    "glob.glob": (call) => mapOptions(call.arg(0), (pattern) => matching(call, pattern)),
    "jinja2.Environment().get_template": (call) => fileContents(call, joined(call, computed(call.node), call.arg(0))),
  }),
};
