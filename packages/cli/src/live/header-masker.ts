import { isJsonObject, LIMITS, UsageError } from "@bridgelint/core/model";
import type { Header } from "./settings.ts";

/** These describe the request, and their values, such as `text/html`, occur in any server's answers. */
const DESCRIPTIVE = /^(accept(-\w+)?|content-type|user-agent|origin|referer|host|mcp-protocol-version)$/i;
const CREDENTIAL = /auth|cookie|key|token|secret|pass|session|signature/i;
/** A shorter value is an ordinary word, which a view's code may hold by chance. */
const MIN_LENGTH = { credential: 4, other: 8 };

/** The same length and punctuation, so that URLs stay valid and columns stay right. */
const masked = (secret: string): string => secret.replace(/[\p{L}\d]/gu, "x");

/** A server may repeat a value whole, or only the token after its scheme, or one cookie. */
function secretsIn([name, value]: Header): string[] {
  if (DESCRIPTIVE.test(name)) return [];
  const isCredential = CREDENTIAL.test(name);
  const token = value.replace(/^\w+ +|^https?:\/\//, "");
  const cookies = /^cookie$/i.test(name) ? value.split(";").map((cookie) => cookie.replace(/^[^=]*=/, "")) : [];
  const password = /^basic /i.test(value)
    ? [
        Buffer.from(token, "base64")
          .toString()
          .replace(/^[^:]*:/, ""),
      ]
    : [];
  return [
    ...[token].filter((secret) => secret.length >= (isCredential ? MIN_LENGTH.credential : MIN_LENGTH.other)),
    ...[...cookies, ...password].filter((secret) => secret.length >= MIN_LENGTH.other),
  ];
}

/** Takes header values out of whatever a server sends back, before any report can hold them. */
export class HeaderMasker {
  readonly #secrets: string[];
  readonly #values: string[];

  constructor(headers: readonly Header[]) {
    const spellings = headers
      .flatMap(secretsIn)
      .flatMap((secret) => [secret, encodeURIComponent(secret), JSON.stringify(secret).slice(1, -1)]);
    this.#secrets = [...new Set(spellings)].sort((one, other) => other.length - one.length);
    this.#values = headers.flatMap(([, value]) => [value, value.replace(/^\w+ +/, "")]);
  }

  /** For an error's text, which nothing analyses, so that even the shortest value can go. */
  message(text: string): string {
    const wholeWord = (value: string): RegExp => new RegExp(`(?<!\\w)${value.replace(/\W/g, "\\$&")}(?!\\w)`, "g");
    return this.#values.reduce((rest, value) => rest.replace(wholeWord(value), masked(value)), this.#text(text));
  }

  json<T>(value: T, depth = 0): T {
    if (depth > LIMITS.answerDepth)
      throw new UsageError(`The server's answer is over ${LIMITS.answerDepth} levels deep.`);
    if (typeof value === "string") return this.#text(value) as T;
    if (Array.isArray(value)) return value.map((item: unknown) => this.json(item, depth + 1)) as T;
    if (!isJsonObject(value)) return value;
    const entries = Object.entries(value).map(([key, item]) => [
      this.#text(key),
      key === "blob" && typeof item === "string" ? this.#blob(item) : this.json(item, depth + 1),
    ]);
    return Object.fromEntries(entries) as T;
  }

  /** Whether a value has been taken out of this text. */
  hasChanged(text: string): boolean {
    return this.#secrets.some((secret) => text.includes(masked(secret)));
  }

  #text(text: string): string {
    return this.#secrets.reduce((rest, secret) => rest.replaceAll(secret, () => masked(secret)), text);
  }

  #blob(base64: string): string {
    const bytes = Buffer.from(base64, "base64").toString("latin1");
    const hidden = this.#text(bytes);
    return hidden === bytes ? this.#text(base64) : Buffer.from(hidden, "latin1").toString("base64");
  }
}
