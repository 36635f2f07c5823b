import { getNodeValue, parseTree, printParseErrorCode, type Node, type ParseError } from "jsonc-parser";
import { absolute, relative } from "../files/paths.ts";
import type { SourceFile } from "../files/source-file.ts";
import { didYouMean } from "./nearest.ts";
import { UsageError } from "./usage-error.ts";

/** The part of JSON Schema that bridgelint's own files need. */
export interface Schema {
  type: "object" | "array" | "string" | "boolean" | "number";
  description?: string;
  default?: unknown;
  enum?: readonly (string | number)[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  required?: readonly string[];
  items?: Schema;
  minItems?: 1;
  minLength?: 1;
}

interface Mistake {
  offset: number;
  message: string;
}

/** Parses JSON, comments allowed, and throws an error that lists each way in which it departs from the schema. */
export function readJson(file: SourceFile, schema: Schema): unknown {
  const errors: ParseError[] = [];
  const tree = parseTree(file.text, errors, { allowTrailingComma: true });
  const mistakes = errors[0] ? [syntaxMistake(errors[0])] : mistakesIn(tree!, schema, []);
  if (mistakes.length === 0) return getNodeValue(tree!);
  const lines = mistakes.map(({ offset, message }) => {
    const { line, column } = file.position(offset);
    return `${relative(absolute(), file.path)}:${line}:${column}: ${message}`;
  });
  throw new UsageError(lines.join("\n"));
}

function syntaxMistake({ offset, error }: ParseError): Mistake {
  const words = printParseErrorCode(error).replace(/\B[A-Z]/g, " $&");
  return { offset, message: `This is not valid JSON: ${words.toLowerCase()}.` };
}

function mistakesIn(node: Node, schema: Schema, path: string[]): Mistake[] {
  const name = path.length > 0 ? JSON.stringify(path.join(".")) : "The file";
  const mistake = (message: string): Mistake[] => [{ offset: node.offset, message: `${name} ${message}` }];
  const children = node.children ?? [];
  if (schema.enum && !schema.enum.includes(node.value)) {
    const choices = schema.enum.map((choice) => JSON.stringify(choice));
    const hint = typeof node.value === "string" ? didYouMean(node.value, schema.enum.map(String)) : "";
    return mistake(`must be ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices)}.${hint}`);
  }
  if (node.type !== schema.type) return mistake(`must be ${/^[ao]/.test(schema.type) ? "an" : "a"} ${schema.type}.`);
  if ((schema.minItems && children.length === 0) || (schema.minLength && node.value === "")) {
    return mistake("must not be empty.");
  }
  if (schema.items) return children.flatMap((item) => mistakesIn(item, schema.items!, path));
  const missing = schema.required?.find((key) => !children.some((property) => property.children![0]!.value === key));
  if (missing) return mistake(`lacks "${missing}".`);
  return children.flatMap((property) => mistakesInProperty(property, schema, path));
}

function mistakesInProperty(property: Node, schema: Schema, path: string[]): Mistake[] {
  const { properties = {}, additionalProperties } = schema;
  const [{ value: key, offset }, value] = property.children as [Node, Node];
  const expected = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
  if (expected === undefined) return [];
  if (expected) return mistakesIn(value, expected, [...path, key]);
  const name = JSON.stringify([...path, key].join("."));
  return [{ offset, message: `${name} is not a known key.${didYouMean(key, Object.keys(properties))}` }];
}
