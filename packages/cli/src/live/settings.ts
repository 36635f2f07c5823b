import type { Options } from "@bridgelint/api";
import { isJsonObject, UsageError, type JsonObject } from "@bridgelint/core/model";
import { DEFAULT_TIMEOUT_SECONDS, type LiveOptions } from "./options.ts";

export type Header = [name: string, value: string];
export type Address = { command: string } | { url: URL; headers: Header[] };

export interface Call {
  name: string;
  arguments: JsonObject;
}

export interface Settings {
  address: Address;
  calls: Call[];
  probe: boolean;
  timeoutMs: number;
}

const MAX_TIMEOUT_SECONDS = 3600;

/** Nothing if no server is named. No message repeats a header, or a stray argument that may be part of one. */
export function settingsFrom(options: Options & LiveOptions): Settings | undefined {
  const { server, url, header, call = [], probe = false, timeout = DEFAULT_TIMEOUT_SECONDS, paths = [] } = options;
  if (header && url === undefined) throw new UsageError("--header needs --url.");
  if (server === undefined && url === undefined) {
    const stray = (["call", "probe", "timeout"] as const).find((name) => options[name]);
    if (stray) throw new UsageError(`--${stray} needs --server or --url.`);
    return undefined;
  }
  if ([server ?? [], url ?? []].flat().length > 1) throw new UsageError("Name one server, with --server or --url.");
  if (paths.some((path) => path !== ".")) {
    throw new UsageError("A running server is checked without paths. Put its command, and each header, in quotes.");
  }
  if (!(timeout > 0 && timeout <= MAX_TIMEOUT_SECONDS))
    throw new UsageError(`--timeout takes a number of seconds, up to ${MAX_TIMEOUT_SECONDS}.`);
  if (server?.trim() === "") throw new UsageError("--server takes the command that starts the server.");
  const address = server ? { command: server } : { url: parseUrl(url!), headers: (header ?? []).map(parseHeader) };
  return { address, calls: call.map(parseCall), probe, timeoutMs: timeout * 1000 };
}

function parseUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new UsageError("--url takes an http or https URL, such as http://localhost:3000/mcp.");
  if (url.username || url.password)
    throw new UsageError('--url cannot hold a password: pass --header "Authorization: Basic …" instead.');
  return url;
}

function parseHeader(text: string, index: number): Header {
  const [, name, value] = /^([\w!#$%&'*+.^`|~-]+):[ \t]*([!-~\x80-\xFF][\t -~\x80-\xFF]*)$/.exec(text.trim()) ?? [];
  if (!name || !value)
    throw new UsageError(`--header takes "Name: value" on one line, which header ${index + 1} is not.`);
  return [name, value];
}

function parseCall(text: string): Call {
  const [, name = "", json = "{}"] = /^([^=]*)(?:=(.*))?$/s.exec(text)!;
  const mistake = new UsageError(`--call takes a tool's name and a JSON object, such as 'search={"query":"tea"}'.`);
  let parsed: unknown;
  try {
    parsed = JSON.parse(json);
  } catch {
    throw mistake;
  }
  if (name.trim() === "" || !isJsonObject(parsed)) throw mistake;
  return { name: name.trim(), arguments: parsed };
}
