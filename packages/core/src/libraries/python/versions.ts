import { cached } from "../../cached.ts";
import { tomlParser } from "../../files/formats.ts";
import type { Version } from "../../files/packages.ts";
import { foldersAround } from "../../files/paths.ts";
import type { Project } from "../../files/project.ts";
import { startOf, type SourceFile } from "../../files/source-file.ts";
import type { Unresolved } from "../../model/model.ts";

const LOCK_FILES = ["uv.lock", "poetry.lock", "pdm.lock"];
export const NEWEST: Version = [Infinity, Infinity];

interface Manifest {
  project?: { dependencies?: string[]; "optional-dependencies"?: Record<string, string[]> };
  tool?: { poetry?: { dependencies?: Record<string, string | { version?: string }> } };
}

/** Nothing for a file that does not parse. */
const parseToml = cached((file: SourceFile): Manifest | null => {
  try {
    return tomlParser().parse(file.text) as Manifest;
  } catch {
    return null;
  }
});

/** A server's manifests that do not parse. Its libraries are then taken for the newest, which may hide a fault. */
export const unparsedManifests = (project: Project, server: string): Unresolved[] =>
  foldersAround(server, project.root)
    .map((folder) => `${folder}/pyproject.toml`)
    .flatMap((path) => (project.isFile(path) && project.file(path)) || [])
    .filter((file) => /mcp/i.test(file.text) && !parseToml(file))
    .map((file) => ({
      kind: "file",
      reason: "It is not valid TOML, so the versions of the server's libraries are not known.",
      place: startOf(file),
    }));

/** A lock file is too long to be worth parsing, and every tool that writes one puts the version after the name. */
const lockedVersion = (text: string, name: string): string | undefined =>
  new RegExp(`^name = "${name}"\\s+version = "([^"]*)"`, "m").exec(text)?.[1];

/** What follows the name in a requirement such as `fastmcp[apps]>=2.13,<3 ; python_version > "3.9"`. */
const constraintIn = (requirements: readonly unknown[], name: string): string | undefined =>
  requirements
    .map((line) => /^\s*([\w.-]+)\s*(?:\[[^\]]*\])?([^;#@]*)/.exec(String(line)))
    .find((match) => match?.[1]!.toLowerCase() === name)?.[2];

/** The newest version that a constraint allows, in pip's or Poetry's syntax. */
function newestAllowed(constraint: string): Version {
  const bounds = [...constraint.matchAll(/([<>=!~^]*)\s*(\d+)(?:\.(\d+))?(?:\.(\d+))?[\w.*]*/g)].map(
    ([, operator, first, second, third]): Version => {
      const [major, minor] = [Number(first), Number(second ?? Infinity)];
      if (/^[>!]/.test(operator!)) return NEWEST;
      if (operator === "^" || (operator === "~=" && !third)) return [major, Infinity];
      if (operator !== "<" || Number(third ?? 0) > 0) return [major, minor];
      return minor > 0 && second ? [major, minor - 1] : [major - 1, Infinity];
    },
  );
  return bounds.toSorted((one, other) => one[0] - other[0] || one[1] - other[1])[0] ?? NEWEST;
}

/** The locked version of a dependency, else the newest that the nearest requirements allow. */
export function pythonDependency(project: Project, path: string, name: string): Version | undefined {
  const folders = foldersAround(path, project.root);
  const read = (folder: string, base: string): SourceFile[] => {
    const file = project.isFile(`${folder}/${base}`) ? project.file(`${folder}/${base}`) : undefined;
    return file?.text.toLowerCase().includes(name) ? [file] : [];
  };
  const constraints = folders.flatMap((folder) => [
    ...LOCK_FILES.flatMap((base) => read(folder, base)).map(({ text }) => lockedVersion(text, name)),
    ...read(folder, "requirements.txt").map(({ text }) => constraintIn(text.split(/[\r\n]/), name)),
    ...read(folder, "pyproject.toml").map((file) => {
      const { project: own, tool } = parseToml(file) ?? {};
      const poetry = tool?.poetry?.dependencies?.[name];
      const listed = [own?.dependencies ?? [], Object.values(own?.["optional-dependencies"] ?? {})].flat(2);
      return constraintIn(listed, name) ?? (typeof poetry === "object" ? poetry.version : poetry);
    }),
  ]);
  // A script may list its own dependencies in a comment.
  const [, header = ""] = /^# \/\/\/ script\s([^]*?)^# \/\/\/$/m.exec(project.file(path)?.text ?? "") ?? [];
  const inline = constraintIn(header.match(/(?<=["'])\w[^"']*/g) ?? [], name);
  const declared = [inline, ...constraints].filter((one) => typeof one === "string").map(newestAllowed);
  // A workspace locks at its root what a member only bounds from below.
  return declared.find(([, minor]) => minor !== Infinity) ?? declared[0];
}
