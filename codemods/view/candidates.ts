import { groupBy, isComponent, isScript, type Project, type SourceFile } from "@bridgelint/core/model";
import { isBuilt, mentionsBridge, packageFolderOf, scriptsIn } from "@bridgelint/core/syntax";
import { GLOBALS_EVENT } from "../host/needs.ts";
import { holdsGeneratedHost } from "../legacy.ts";
import { listensForGlobals } from "./events.ts";
import { codeOfFiles } from "./groups.ts";
import { isOnlyMock, mayDefineOpenai } from "./mocks.ts";

/** `NAME = "openai:set_globals"`, with or without a type, or the same as a property. Sought from its end, which is rare. */
const EVENT_CONSTANT = new RegExp(
  `${GLOBALS_EVENT}(?<=(\\w+)\\s*(?::\\s*\\w+\\s*)?[=:]\\s*["'\`]${GLOBALS_EVENT})`,
  "g",
);

const eventNamesIn = ({ text }: SourceFile): string[] => Array.from(text.matchAll(EVENT_CONSTANT), ([, name]) => name!);

/** The files that may read the global or listen for its event, by their text. */
export function candidateFiles(project: Project, isTaken: (path: string) => boolean): string[] {
  const files = [...project.listed]
    .filter((path) => (isScript(path) || isComponent(path)) && !isTaken(path))
    .flatMap((path) => project.peek(path) ?? [])
    .filter((file) => !isBuilt(file) && !holdsGeneratedHost(file));
  const eventNames = ["openai:", ...files.flatMap(eventNamesIn)];
  const listens = ({ text }: SourceFile): boolean =>
    /EventListener|dispatchEvent/.test(text) && eventNames.some((name) => text.includes(name));
  const reads = (file: SourceFile): boolean =>
    (mentionsBridge(file) && file.text.includes("openai")) || /window\??\.(oai|webplus)\b/.test(file.text);
  const paths = files.filter((file) => reads(file) || listens(file)).map(({ path }) => path);
  const packages = [...groupBy(paths, (path) => packageFolderOf(project, path)).values()];
  return packages.filter((inPackage) => !inPackage.every((path) => holdsOnlyMock(project, path))).flat();
}

/** Whether a file only installs a mock, which is no reason to give its view a host. */
function holdsOnlyMock(project: Project, path: string): boolean {
  const file = project.peek(path)!;
  if (!mayDefineOpenai(file)) return false;
  const code = codeOfFiles(project, [path]);
  return scriptsIn(file).every((script) => isOnlyMock({ script, code }) && !listensForGlobals({ script, code }));
}
