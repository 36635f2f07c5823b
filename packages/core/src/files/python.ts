import { cached } from "../cached.ts";
import type { SourceFile } from "./source-file.ts";

export const isPython = (path: string): boolean => path.endsWith(".py");

/** Marks the specifier of a Python module, as in `python:app.views` and `python:..views`. */
export const PYTHON_SCHEME = "python:";

/** The specifier of what `from module import name` means, if that is a module too. */
export const submodule = (module: string, name: string): string => `${module}${module.endsWith(".") ? "" : "."}${name}`;

const IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]*)?\bimport\b[ \t]*(\([^)]{0,20000}|(?:\\\r?\n|.)*)/gm;

/** What a Python file may import, by a text search. */
export const pythonSpecifiersIn = cached(({ text }: SourceFile): string[] => {
  const modules = [...text.matchAll(IMPORT)].flatMap(([, from, list]) => {
    const names = list!.replace(/#.*|\bas\s+\w+/g, "").match(/[\w.]+/g) ?? [];
    return from ? [from, ...names.map((name) => submodule(from, name))] : names;
  });
  return [...new Set(modules)].map((module) => PYTHON_SCHEME + module);
});

/** Says that a Python file may register tools or resources. */
export const mayRegisterInPython = cached(
  ({ text }: SourceFile): boolean =>
    /\.(?:(?:add_)?tool|(?:add_(?:html_)?)?resource)\s*\(|@[\w.]*\b(?:tool|resource)\b|\b(?:list_tools|read_resource)\s*\(|\bon_(?:list_tools|read_resource)\b|request_handlers|\b_tool_manager\b|\bpartial\(\s*[\w.]+\.(?:tool|resource)\b|\.add_resource_fn\(|["'](?:tools\/list|resources\/read)["']/.test(
      text,
    ) ||
    (/\b(?:FastMCP|MCPServer)\(/.test(text) && /\btools\s*=/.test(text)),
);

/** Says that a Python server has something to do with views, in words that JavaScript does not use. */
export const mentionsUiInPython = (file: SourceFile): boolean =>
  isPython(file.path) &&
  /\bAppConfig\(\s*resource_uri\b|\b(?:fastmcp|mcp\.server)(?:\.server)?\.apps\b/.test(file.text);
