// For codemods, which rewrite syntax.
export { bundlerConfigs, configEvaluator, hasBundler } from "./bundlers/configs.ts";
export { tsconfigAt } from "./bundlers/tsconfig.ts";
export { indentUnitAt } from "./edits/edits.ts";
export { emptyEntry, fileEntry, type ViewEntry } from "./facts/view-entry.ts";
export { isBuilt } from "./files/built.ts";
export { testScriptsIn } from "./files/discovery.ts";
export { tomlParser, yamlParser } from "./files/formats.ts";
export { mentionsBridge } from "./files/markers.ts";
export {
  declaredRange,
  dependencyVersion,
  isAtLeast,
  manifestIn,
  packageFolderOf,
  type Version,
} from "./files/packages.ts";
export { isPython } from "./files/python.ts";
export { importsOf, resolveImport } from "./files/resolve.ts";
export { specifiersIn } from "./files/specifiers.ts";
export { serverEvaluator } from "./libraries/libraries.ts";
export { filesInOtherLanguages } from "./other-languages/servers.ts";
export { pythonScript } from "./python/script.ts";
export { viewEntryOf } from "./server/server.ts";
export { loadCompiler, ts, type TS } from "./syntax/compiler.ts";
export { conditionsAt, isOnlyTested, type Condition } from "./syntax/conditions.ts";
export { parseDocument, parseDocumentFile, type Document } from "./syntax/document.ts";
export { scriptsIn } from "./syntax/file-scripts.ts";
export { attributeOf } from "./syntax/html.ts";
export * from "./syntax/nodes.ts";
export * from "./syntax/scope.ts";
export { bodyAround, codeOf, placeOf, releaseScript, Script, scriptOf } from "./syntax/script.ts";
export { type Source } from "./syntax/source.ts";
export { embed } from "./values/embedding.ts";
export { flowOf } from "./values/flow.ts";
export { elementReads, passingOf, setterSource } from "./values/passing.ts";
export { boundBy, importedReads, membersReadAt, pageReferences, readsOf, resolve } from "./values/references.ts";
export { isStringPiece, knownString } from "./values/strings.ts";
export { toData } from "./values/to-data.ts";
export { isExternal, optionsOf, type Value } from "./values/value.ts";
export { functionsAt } from "./view/bridges/evaluated.ts";
export { openaiDefinitions } from "./view/bridges/openai.ts";
export type { ViewCode } from "./view/code.ts";
export { openViewCode } from "./view/open-code.ts";
export { buildGraph } from "./view/graph.ts";
export { isServerCode } from "./view/location/file-roles.ts";
export { pagesIn } from "./view/location/unserved.ts";
