import type { HostNeeds } from "./needs.ts";

export interface HostOptions extends HostNeeds {
  /** The name that the view gives the host. */
  appName: string;
  /** The major version of ext-apps to build on. Without one, the code speaks JSON-RPC itself. */
  sdk?: 1 | 2;
  /** A module, or else statements for a classic script. */
  isModule: boolean;
  isTyped: boolean;
}

export const wants = ({ names }: HostNeeds, ...any: string[]): boolean => any.some((name) => names.has(name));

type Piece = string | false | undefined;

/** Templates put what only TypeScript has between « and ». */
export const forLanguage = (code: string, isTyped: boolean): string =>
  code.replace(/\u00ab([^\u00bb]*)\u00bb/g, isTyped ? "$1" : "");

export const lines = (...pieces: Piece[]): string => pieces.filter(Boolean).join("\n");

export const paragraphs = (...pieces: Piece[]): string => pieces.filter(Boolean).join("\n\n");

export const indented = (code: string, indent = "  "): string => code.replace(/^(?=.)/gm, indent);

export const exportKeyword = ({ isModule }: HostOptions): string => (isModule ? "export " : "");
