import { posix } from "node:path";
import { createScanner } from "jsonc-parser";
import { csvParser, yamlParser } from "../files/formats.ts";
import type { SourceFile } from "../files/source-file.ts";

/** A string in a file, with the keys that lead to it. */
type Field = [keys: readonly string[], text: string];

/** A scanner takes any number of documents, so it reads JSON Lines too. */
function* fieldsInJson(text: string): Generator<Field> {
  const scanner = createScanner(text, true);
  const keys: string[] = [];
  let string: string | undefined;
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const first = text[scanner.getTokenOffset()];
    if (string !== undefined && first === ":") keys[keys.length - 1] = string;
    else if (string !== undefined) yield [keys, string];
    if (first === "{") keys.push("");
    if (first === "}") keys.pop();
    string = first === '"' ? scanner.getTokenValue() : undefined;
  }
}

function* fieldsInTable(text: string): Generator<Field> {
  const [names = [], ...rows] = csvParser().parse<string[]>(text, { skipEmptyLines: true }).data;
  for (const row of rows) for (const [column, cell] of row.entries()) yield [[names[column]?.trim() ?? ""], cell];
}

/** Events leave aliases and custom tags alone. In a mapping, keys and values take turns. */
function* fieldsInYaml(text: string): Generator<Field> {
  const { parseEvents, getScalarValue, EVENT_ID } = yamlParser();
  const open: { isMapping: boolean; isAtValue: boolean; key: string }[] = [];
  for (const event of parseEvents(text, {})) {
    if (event.type === EVENT_ID.POP) open.pop();
    const around = open.at(-1);
    if (event.type === EVENT_ID.SCALAR && around?.isMapping && !around.isAtValue)
      around.key = getScalarValue(text, event);
    else if (event.type === EVENT_ID.SCALAR)
      yield [open.filter(({ isMapping }) => isMapping).map(({ key }) => key), getScalarValue(text, event)];
    const endsNode = event.type === EVENT_ID.POP || event.type === EVENT_ID.SCALAR || event.type === EVENT_ID.ALIAS;
    if (!endsNode) open.push({ isMapping: event.type === EVENT_ID.MAPPING, isAtValue: false, key: "" });
    else if (around) around.isAtValue = !around.isAtValue;
  }
}

/** The strings in a JSON, CSV or YAML file. One that does not parse has none, and its URLs stay unresolved. */
export function* fieldsIn({ path, text }: SourceFile): Generator<Field> {
  const read = /json/i.test(posix.extname(path)) ? fieldsInJson : /sv$/i.test(path) ? fieldsInTable : fieldsInYaml;
  try {
    yield* read(text);
  } catch (error) {
    if ((error as Error).name !== "YAMLException") throw error;
  }
}
