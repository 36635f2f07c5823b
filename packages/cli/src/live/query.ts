import { isDeepStrictEqual } from "node:util";
import {
  isJsonObject,
  LIMITS,
  UsageError,
  viewUrisIn,
  type Answers,
  type JsonObject,
  type ReadAnswer,
} from "@bridgelint/core/model";
import { METHOD_NOT_FOUND, ProtocolError, SdkHttpError } from "@modelcontextprotocol/client";
import { closest } from "fastest-levenshtein";
import type { Connection } from "./connection.ts";
import { isTimeout, quote } from "./failure.ts";
import type { Call } from "./settings.ts";

/** For a method that the server may not have, since some hand-written ones never answer those. */
const OPTIONAL_TIMEOUT_MS = 3000;

/** Lists everything, reads each view, and calls the tools that the user named and no others. */
export async function queryServer(connection: Connection): Promise<Answers> {
  const { masker, settings } = connection;
  // Hand-written servers often have a method and leave out its capability.
  const tools = await listAll(connection, "tools/list", "tools", !connection.offers("tools"));
  const resources = await listAll(connection, "resources/list", "resources", !connection.offers("resources"));
  const answers: Answers = { tools, resources, resourceTemplates: [], reads: [], calls: [] };
  refuseUnlisted(settings.calls, tools, masker.json(answers).tools);

  for (const uri of viewUrisIn(answers)) answers.reads.push({ uri, answer: await read(connection, uri) });
  for (const call of settings.calls) {
    const result = await connection.request("tools/call", { ...call }, { about: call.name });
    answers.calls.push({ name: call.name, result });
  }
  answers.resourceTemplates = await listAll(connection, "resources/templates/list", "resourceTemplates", true);
  return masker.json(answers);
}

async function listAll(connection: Connection, method: string, key: string, isOptional: boolean): Promise<unknown[]> {
  const { timeoutMs } = connection.settings;
  const timeout = isOptional ? Math.min(timeoutMs, OPTIONAL_TIMEOUT_MS) : timeoutMs;
  let page = await connection.request(method, {}, { timeout }).catch((error: unknown): JsonObject => {
    const isRefused =
      error instanceof ProtocolError || (error instanceof SdkHttpError && [400, 404].includes(error.status));
    const isMissing = error instanceof ProtocolError && error.code === METHOD_NOT_FOUND;
    if (isMissing || (isOptional && (isRefused || isTimeout(error)))) return {};
    throw error;
  });
  const pages: unknown[][] = [];
  const cursors = new Set<unknown>();
  let cursor: unknown;
  while (cursors.size < LIMITS.listPages) {
    // Go writes an empty list as null.
    const items = page[key] ?? [];
    if (!Array.isArray(items)) throw new UsageError(`The server's answer to ${method} has no array in "${key}".`);
    // An empty cursor is a cursor like any other. Older servers mean the end by it, and then start again or refuse it.
    if (cursor === "" && pages.some((earlier) => isDeepStrictEqual(earlier, items))) return pages.flat();
    pages.push(items);
    cursor = page.nextCursor;
    if (cursor === undefined || cursor === null || (cursor === "" && cursors.has(cursor))) return pages.flat();
    if (cursors.has(cursor)) break;
    cursors.add(cursor);
    page = await connection.request(method, { cursor }).catch((error: unknown): JsonObject => {
      if (cursor === "" && error instanceof ProtocolError) return {};
      throw error;
    });
  }
  throw new UsageError(
    `The server's pages of ${method} do not end: it repeats a cursor, or has over ${LIMITS.listPages}.`,
  );
}

async function read(connection: Connection, uri: string): Promise<ReadAnswer> {
  try {
    return { result: await connection.request("resources/read", { uri }, { about: uri }) };
  } catch (error) {
    if (!(error instanceof ProtocolError)) throw error;
    return { error: { code: error.code, message: connection.masker.message(error.message) } };
  }
}

/** Checked before any call is made, so that a typo does not leave the work half done. */
function refuseUnlisted(calls: readonly Call[], tools: unknown[], printableTools: unknown[]): void {
  const namesOf = (list: unknown[]): string[] => list.filter(isJsonObject).map(({ name }) => String(name));
  const unlisted = calls.find(({ name }) => !namesOf(tools).includes(name));
  if (!unlisted) return;
  const names = namesOf(printableTools);
  const hint = names.length > 0 ? ` The nearest is ${quote(closest(unlisted.name, names))}.` : "";
  throw new UsageError(`--call names ${quote(unlisted.name)}, but the server lists no such tool.${hint}`);
}
