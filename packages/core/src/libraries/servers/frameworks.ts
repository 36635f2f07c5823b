import { declaredRange, packageFolderOf } from "../../files/packages.ts";
import { isComponent, isScript } from "../../files/paths.ts";
import type { Project } from "../../files/project.ts";
import type { SourceFile } from "../../files/source-file.ts";
import { specifiersIn } from "../../files/specifiers.ts";
import type { Framework } from "../../model/framework.ts";
import type { TS } from "../../syntax/compiler.ts";
import { callOf } from "../../syntax/nodes.ts";
import { scriptOf } from "../../syntax/script.ts";
import type { ServerRecogniser } from "../registration.ts";
import { SERVER_LIBRARIES } from "./index.ts";
import { isOfPackage, type FrameworkRecogniser } from "./recogniser.ts";

const RECOGNISERS = SERVER_LIBRARIES.flatMap(({ registers = [] }) => registers);

/** The frameworks that a file's package depends on. */
function declaredFor(project: Project, path: string): FrameworkRecogniser[] {
  return project.memo(`frameworks of ${packageFolderOf(project, path)}`, () =>
    RECOGNISERS.filter(({ packageName }) => declaredRange(project, path, packageName) !== undefined),
  );
}

function recognisersOf(project: Project, file: SourceFile): FrameworkRecogniser[] {
  const declared = declaredFor(project, file.path);
  const specifiers = specifiersIn(file);
  const isImported = ({ packageName }: FrameworkRecogniser): boolean =>
    specifiers.some((specifier) => specifier.includes(packageName) && isOfPackage(specifier, packageName));
  const candidates = RECOGNISERS.filter((one) => declared.includes(one) || isImported(one));
  return candidates.filter((one) => file.ask((version) => one.claims(version, project)));
}

/** Whether a framework may make a tool or a view of this file, by its place or its text. The file is not parsed. */
export const isFrameworkFile = (project: Project, file: SourceFile): boolean =>
  (isScript(file.path) || isComponent(file.path)) && recognisersOf(project, file).length > 0;

export const recogniseFrameworks: ServerRecogniser = (ev, script) => {
  const { project } = ev.realm;
  return recognisersOf(project, project.peek(script.path)!).flatMap(({ recognise }) => recognise(ev, script));
};

/** Whether an import is of a framework that has an entry, and so needs no guessing. */
export const isKnownFramework = (specifier: string): boolean =>
  RECOGNISERS.some(({ packageName }) => isOfPackage(specifier, packageName));

/** The framework of a running server, where a view's URI tells it. */
export const frameworkOfUri = (uri: string): Framework | undefined =>
  SERVER_LIBRARIES.find(({ generatedViews }) => generatedViews?.uri.test(uri))?.generatedViews?.framework;

const SERVER_MACROS = SERVER_LIBRARIES.flatMap(({ serverMacros = [] }) => serverMacros);

/** Whether a node of a view's component is left out of the view, since a framework runs it on the server. */
export function isInServerMacro(node: TS.Node): boolean {
  const script = scriptOf(node);
  if (!isComponent(script.path)) return false;
  const calls = SERVER_MACROS.flatMap((name) => script.named(name)).flatMap((name) => callOf(name) ?? []);
  return calls.some((call) => call.pos <= node.pos && node.end <= call.end);
}
