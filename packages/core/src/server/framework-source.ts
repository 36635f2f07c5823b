import { manifestIn, packageFolderOf } from "../files/packages.ts";
import type { Project } from "../files/project.ts";
import { SourceFile } from "../files/source-file.ts";
import { specifiersIn } from "../files/specifiers.ts";
import { isKnownFramework } from "../libraries/servers/frameworks.ts";

/** In a framework's own repository, the code with which it registers its users' tools is no app's. */
export function isFrameworkSource(project: Project, file: SourceFile): boolean {
  const name = manifestIn(project, packageFolderOf(project, file.path))?.name;
  return typeof name === "string" && isKnownFramework(name) && !specifiersIn(file).some(isKnownFramework);
}
