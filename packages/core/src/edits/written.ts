export * from "./source-nodes.ts";
