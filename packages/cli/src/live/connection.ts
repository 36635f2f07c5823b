import { setTimeout as delay } from "node:timers/promises";
import { UsageError, type JsonObject } from "@bridgelint/core/model";
import {
  Client,
  ProtocolError,
  SdkHttpError,
  StreamableHTTPClientTransport,
  type StandardSchemaV1,
  type Transport,
} from "@modelcontextprotocol/client";
import manifest from "../../../../package.json" with { type: "json" };
import { printable } from "../terminal.ts";
import { CommandTransport } from "./command-transport.ts";
import type { HeaderMasker } from "./header-masker.ts";
import { describeFailure, isBrokenStream, isMalformed, isTimeout, quote, TOO_LONG } from "./failure.ts";
import { httpTransport, rpcErrorIn } from "./http-transport.ts";
import type { Settings } from "./settings.ts";

const CAPABILITIES = { extensions: { "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] } } };
const TERMINATE_MS = 1000;

/** The SDK's schemas would refuse, strip or fill in the very things that the rules look for. */
const AS_SENT: StandardSchemaV1<JsonObject> = {
  "~standard": { version: 1, vendor: "bridgelint", validate: (value) => ({ value: value as JsonObject }) },
};

/** A session with one server. */
export class Connection {
  #client!: Client;
  #transport!: CommandTransport | StreamableHTTPClientTransport;
  #step = "initialize";
  #streamError: Error | undefined;
  #lastResult: JsonObject | undefined;

  constructor(
    readonly settings: Settings,
    readonly cwd: string,
    readonly masker: HeaderMasker,
  ) {}

  /** Connects and does the work. Whatever goes wrong on the way becomes a message for the user. */
  async use<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    try {
      await this.#connect();
      return await work(this);
    } catch (error) {
      throw error instanceof UsageError ? error : new UsageError(this.#explain(error));
    }
  }

  offers(capability: "tools" | "resources"): boolean {
    return this.#client.getServerCapabilities()?.[capability] !== undefined;
  }

  async request(
    method: string,
    params: JsonObject,
    { about = "", timeout = this.settings.timeoutMs } = {},
  ): Promise<JsonObject> {
    this.#step = about ? `${method} for ${about}` : method;
    this.#lastResult = undefined;
    try {
      return await this.#client.request({ method, params }, AS_SENT, { timeout });
    } catch (error) {
      // From revision 2026-07-28 on, the SDK judges each result itself, whatever schema it is given.
      if (this.#lastResult && !isTimeout(error) && !(error instanceof ProtocolError)) return this.#lastResult;
      throw rpcErrorIn(error) ?? error;
    }
  }

  /** `initialize` goes first, since some servers exit or fall silent on any other opening. */
  async #connect(): Promise<void> {
    try {
      await this.#open("legacy");
    } catch (error) {
      const isRefused = error instanceof ProtocolError || (error instanceof SdkHttpError && error.status === 400);
      if (!isRefused) throw error;
      await this.close();
      await this.#open("auto");
    }
  }

  async #open(mode: "legacy" | "auto"): Promise<void> {
    const { address, timeoutMs } = this.settings;
    this.#transport =
      "command" in address
        ? new CommandTransport(address.command, this.cwd)
        : httpTransport(address.url, address.headers, timeoutMs, () => this.#abort(new UsageError(TOO_LONG)));
    this.#client = new Client(
      { name: "bridgelint", version: manifest.version },
      { capabilities: CAPABILITIES, versionNegotiation: { mode } },
    );
    // The SDK only logs these, and would go on waiting for an answer that cannot come.
    this.#client.onerror = (error) => {
      if (isMalformed(error) || isBrokenStream(error)) this.#abort(error);
    };
    await this.#client.connect(this.#transport, { timeout: timeoutMs });
    const transport: Transport = this.#transport;
    const deliver = transport.onmessage;
    transport.onmessage = (message) => {
      if ("result" in message) this.#lastResult = message.result;
      deliver?.(message);
    };
  }

  #abort(cause: Error): void {
    this.#streamError ??= cause;
    void this.#transport.close();
  }

  async close(): Promise<void> {
    const transport = this.#transport;
    if (transport instanceof StreamableHTTPClientTransport) {
      // A courtesy: the server drops an idle session by itself.
      const terminated = transport.terminateSession().catch(() => undefined);
      await Promise.race([terminated, delay(TERMINATE_MS, undefined, { ref: false })]);
    }
    await transport.close();
  }

  #explain(error: unknown): string {
    if (this.#streamError instanceof UsageError) return this.#streamError.message;
    const transport = this.#transport;
    const described = describeFailure(this.#streamError ?? error, this.#step, this.settings, this.masker);
    if (!(transport instanceof CommandTransport)) return described;
    const log = transport.log.split(/\r?\n/).filter((line) => line.trim());
    const unfinished = transport.unfinished.slice(0, 1000).trim();
    return [
      transport.failure ?? described,
      ...(unfinished ? [`Its stdout ends in ${quote(unfinished)}, without a line break.`] : []),
      ...(log.length > 0 ? ["Its stderr ends in:", ...log.slice(-12).map((line) => `  ${printable(line)}`)] : []),
    ].join("\n");
  }
}
