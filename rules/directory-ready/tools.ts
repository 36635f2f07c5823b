import {
  at,
  isAbsent,
  listed,
  propertiesAt,
  scalarOf,
  stringsOf,
  type Data,
  type Fault,
  type HostName,
  type Tool,
} from "@bridgelint/core/model";

const STATUS_KEYS = ["openai/toolInvocation/invoking", "openai/toolInvocation/invoked"];
const FILE_FIELDS = ["download_url", "file_id", "mime_type", "file_name"];
const REQUIRED_FILE_FIELDS = ["download_url", "file_id"];
/** For a tool's name in Claude, and a status text in ChatGPT. */
const MAX_LENGTH = 64;

export const toolFaults = (tool: Tool, hosts: HostName[]): Fault[] => [
  ...(hosts.includes("claude") ? longName(tool) : []),
  ...(hosts.includes("chatgpt") ? [...longStatus(tool), ...fileParams(tool)] : []),
];

function longName({ name, place }: Tool): Fault[] {
  if (name.length <= MAX_LENGTH) return [];
  const message = `Claude's directory allows ${MAX_LENGTH} characters in a tool's name, and this has ${name.length}: shorten it.`;
  return [{ place, subject: `${name} name`, message, hosts: ["claude"] }];
}

const longStatus = ({ meta }: Tool): Fault[] =>
  STATUS_KEYS.flatMap((key) => propertiesAt(meta, key)).flatMap(({ key, value, valuePlace }): Fault[] => {
    const text = scalarOf(value);
    const length = typeof text === "string" ? [...text].length : 0;
    if (length <= MAX_LENGTH) return [];
    const message = `ChatGPT allows ${MAX_LENGTH} characters in ${key}, and this has ${length}: shorten it.`;
    return [{ place: valuePlace, subject: key, message, hosts: ["chatgpt"] }];
  });

/** Only a JSON Schema is judged, not one that a library builds. */
function isFaultyFile(field: Data): boolean {
  const schema = scalarOf(at(field, "type")) === "array" ? at(field, "items") : field;
  if (scalarOf(at(schema, "type")) === undefined) return false;
  const required = isAbsent(at(schema, "required")) ? [] : stringsOf(at(schema, "required"));
  return (
    FILE_FIELDS.some((key) => isAbsent(at(schema, "properties", key))) ||
    (required !== undefined && required.toSorted().join() !== REQUIRED_FILE_FIELDS.join())
  );
}

const fileParams = ({ name, meta, definition }: Tool): Fault[] =>
  (stringsOf(at(meta, "openai/fileParams")) ?? [])
    .flatMap((field) => propertiesAt(definition, "inputSchema", "properties", field))
    .filter(({ value }) => isFaultyFile(value))
    .map(({ key, keyPlace }) => ({
      place: keyPlace,
      subject: `${name} ${key}`,
      message: `ChatGPT's directory refuses the file parameter ${key}: declare ${listed(FILE_FIELDS)}, and require exactly ${listed(REQUIRED_FILE_FIELDS)}.`,
      hosts: ["chatgpt"],
    }));
