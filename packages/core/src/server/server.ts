import type { ViewEntry } from "../facts/view-entry.ts";
import type { Project } from "../files/project.ts";
import type { Resource } from "../model/model.ts";
import { readerByCaller } from "./shared-wrappers.ts";
import { sourceReaderOf, type FileReader } from "./source-reader.ts";

export const serverIn = (project: Project, path: string): FileReader =>
  project.memo(`server ${path}`, () => readerByCaller(project, path) ?? sourceReaderOf(project, path));

/** Where the code of the view that a resource serves starts. */
export const viewEntryOf = (project: Project, { server, key }: Pick<Resource, "server" | "key">): ViewEntry =>
  serverIn(project, server).viewEntryOf(key);
