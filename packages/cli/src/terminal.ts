import { styleText } from "node:util";
import { maskCredentials } from "@bridgelint/core/model";

/** Control codes, bidirectional overrides and lone surrogates. */
const UNPRINTABLE = /(?!\t)[\p{Cc}\p{Cs}\u2028-\u202E\u2066-\u2069\uFFFE\uFFFF]/gu;

/** Text from the project under check, made harmless for a terminal. Each character keeps its column. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, "\uFFFD");

/** JSON that is harmless too: `JSON.stringify` alone leaves some control codes as they are. */
export const printableJson = (value: unknown): string =>
  JSON.stringify(value, undefined, 2).replace(UNPRINTABLE, (character) =>
    character === "\n" ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

export const count = (number: number, singular: string, plural = `${singular}s`): string =>
  `${number} ${number === 1 ? singular : plural}`;

function wantsColour(): boolean {
  const { FORCE_COLOR, NO_COLOR } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return !["0", "false"].includes(FORCE_COLOR);
  return process.stdout.isTTY && process.stdout.hasColors();
}

export const paint = (format: Parameters<typeof styleText>[0], text: string): string =>
  wantsColour() ? styleText(format, text, { validateStream: false }) : text;

/** A remark for the user, apart from the report. */
export const tell = (message: string): void =>
  console.error(`bridgelint: ${maskCredentials(message).split("\n").map(printable).join("\n")}`);
