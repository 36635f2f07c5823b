import { readdirSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { install } from "./install.ts";

const parsed = new Map();

/** What a strict compiler says of a project, with the real packages installed. */
export function typeErrorsIn(root: string) {
  const files = readdirSync(root, { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  install(root);
  const settings = {
    strict: true,
    noUnusedLocals: true,
    noUncheckedIndexedAccess: true,
    skipLibCheck: true,
    jsx: "react-jsx",
    module: "preserve",
    target: "es2022",
    types: ["node"],
    typeRoots: ["node_modules/@types"],
  };
  const { options } = ts.convertCompilerOptionsFromJson(settings, root);
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  // The libraries' declarations are the same for every fixture.
  host.getSourceFile = (file, ...rest) => parsed.get(file) ?? parsed.set(file, getSourceFile(file, ...rest)).get(file);
  const program = ts.createProgram(
    files.map((file) => path.join(root, file)),
    options,
    host,
  );
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host);
}
