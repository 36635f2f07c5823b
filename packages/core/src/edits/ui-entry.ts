export { indentUnitAt } from "./edits.ts";
