import { isJsonObject, LIMITS } from "@bridgelint/core/model";
import {
  deserializeMessage,
  serializeMessage,
  type JSONRPCMessage,
  type Transport,
} from "@modelcontextprotocol/client";
import { parse } from "jsonc-parser";
import { ProcessTree } from "./process-tree.ts";
import { quote, TOO_LONG } from "./failure.ts";

const KEPT_STDERR = 2000;
/** After the exit, its last output may still be in the pipes. */
const DRAIN_MS = 200;

/** Hand-written servers often reply to a notification. With no id the reply is invalid, and hosts pass over it. */
function isStrayReply(line: string): boolean {
  const message: unknown = parse(line);
  return isJsonObject(message) && message.jsonrpc === "2.0" && (message.id ?? null) === null;
}

/** MCP over a command's stdio. The SDK's own transport silently skips lines that are not MCP messages, and ends only the first process. */
export class CommandTransport implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** Why the connection broke. */
  failure: string | undefined;
  /** The end of what the server wrote to stderr. */
  log = "";
  /** Output after the last line break. */
  unfinished = "";
  #tree: ProcessTree | undefined;
  #closing: Promise<void> | undefined;

  constructor(
    readonly command: string,
    readonly cwd: string,
  ) {}

  start(): Promise<void> {
    this.#tree = new ProcessTree(this.command, this.cwd);
    const { child } = this.#tree;
    child.on("error", (error) => this.#fail(`The server could not be started: ${error.message}`));
    child.on("exit", (code, signal) => {
      const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
      setTimeout(() => this.#fail(`The server ${how} before it had answered.`), DRAIN_MS).unref();
      child.on("close", () => this.#fail(`The server ${how} before it had answered.`));
    });
    // A broken pipe is followed by the exit, which says more.
    child.stdin.on("error", () => undefined);
    child.stdout.setEncoding("utf8").on("data", (chunk: string) => this.#receive(chunk));
    child.stderr.setEncoding("utf8").on("data", (chunk: string) => (this.log = (this.log + chunk).slice(-KEPT_STDERR)));
    return Promise.resolve();
  }

  send(message: JSONRPCMessage): Promise<void> {
    this.#tree!.child.stdin.write(serializeMessage(message));
    return Promise.resolve();
  }

  close(): Promise<void> {
    return (this.#closing ??= Promise.resolve(this.#tree?.end()).then(() => this.onclose?.()));
  }

  #receive(chunk: string): void {
    if (this.#closing) return;
    const lines = chunk.split("\n");
    lines[0] = this.unfinished + lines[0];
    this.unfinished = lines.pop()!;
    if (this.unfinished.length > LIMITS.answerBytes) return this.#fail(TOO_LONG);
    // Trimming also drops the byte order mark that .NET may write.
    for (const line of lines.map((one) => one.trim()).filter(Boolean)) {
      let message: JSONRPCMessage;
      try {
        message = deserializeMessage(line);
      } catch {
        if (isStrayReply(line)) continue;
        return this.#fail(
          `The server printed ${quote(line)} to stdout, which is not an MCP message.\n` +
            "Log to stderr, and make sure that the command starts the server in stdio mode (with npm, add --silent).",
        );
      }
      this.onmessage?.(message);
    }
  }

  #fail(reason: string): void {
    if (this.#closing) return;
    this.failure = reason;
    void this.close();
  }
}
