import type { ViewEntry } from "../facts/view-entry.ts";
import type { Project } from "../files/project.ts";
import { guessedBundles, landmarksIn } from "./bridges/bundles.ts";
import { reachInHost } from "./bridges/in-host.ts";
import { isInBundledSdk } from "./bridges/sdk-exports.ts";
import { ViewCode } from "./code.ts";
import { buildGraph, type Graph } from "./graph.ts";

export const openViewCode = (project: Project, entry: ViewEntry, graph: Graph = buildGraph(project, entry)): ViewCode =>
  new ViewCode(project, graph, entry, { guessedBundles, landmarksIn, reachInHost, isInBundledSdk });
