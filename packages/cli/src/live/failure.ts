import { excerpt, LIMITS, maskCredentials } from "@bridgelint/core/model";
import {
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  UnsupportedProtocolVersionError,
} from "@modelcontextprotocol/client";
import { printable } from "../terminal.ts";
import type { HeaderMasker } from "./header-masker.ts";
import type { Settings } from "./settings.ts";

export const TOO_LONG = `The server sent a message of over ${LIMITS.answerBytes / 1e6} MB.`;

export const quote = (text: string): string => `"${printable(excerpt(maskCredentials(text)))}"`;

export const isMalformed = (error: unknown): boolean =>
  error instanceof SyntaxError ||
  (error instanceof Error && error.name === "ZodError") ||
  (error instanceof SdkError && error.code === SdkErrorCode.InvalidResult);

export const isBrokenStream = (error: unknown): boolean =>
  error instanceof Error && error.message.startsWith("SSE stream disconnected");

export const isTimeout = (error: unknown): boolean =>
  error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout;

/** Says why a request got no usable answer. `step` is the request, such as `tools/list`. */
export function describeFailure(error: unknown, step: string, settings: Settings, masker: HeaderMasker): string {
  const { address, timeoutMs } = settings;
  // The path and query of an endpoint may hold a key.
  const server = "url" in address ? `The server at ${address.url.origin}` : "The server";
  const quoteSafely = (text: string): string => quote(masker.message(text));
  const request = printable(masker.json(step));

  if (error instanceof SdkHttpError) {
    const hasHeaders = "headers" in address && address.headers.length > 0;
    return `${server} answered ${request} with HTTP ${error.status}. ${adviceFor(error.status, hasHeaders) ?? quoteSafely(error.message)}`;
  }
  if (error instanceof UnsupportedProtocolVersionError)
    return `${server} speaks only the protocol revisions ${quoteSafely(error.supported.join(", "))}. bridgelint knows those up to 2026-07-28, which requires an answer to server/discover.`;
  if (error instanceof ProtocolError) return `${server} refused ${request}: ${quoteSafely(error.message)}`;
  if (isBrokenStream(error)) return `${server} hung up while it was answering ${request}.`;
  if (isTimeout(error))
    return `${server} did not answer ${request} within ${timeoutMs / 1000} s. If it is only slow, raise --timeout.`;
  // The messages of parsers quote a piece of the input, which may be a piece of a header.
  if (isMalformed(error)) return `${server} answered ${request} with something that is not an MCP message.`;
  if (error instanceof SdkError && error.code === SdkErrorCode.ClientHttpUnexpectedContent)
    return `${server} answered ${request} with something that is not an MCP message: ${quoteSafely(error.message)} Is --url its MCP endpoint?`;
  if (error instanceof TypeError && error.cause instanceof Error) {
    const { message, code } = error.cause as NodeJS.ErrnoException;
    return `${server} could not be reached: ${quoteSafely(message || (code ?? error.message))}`;
  }
  return `${server} gave no usable answer to ${request}: ${quoteSafely(error instanceof Error ? error.message : String(error))}`;
}

function adviceFor(status: number, hasHeaders: boolean): string | undefined {
  if (status === 401 || status === 403) {
    return hasHeaders
      ? "It did not accept the headers that were given."
      : 'If it needs a login, pass --header "Authorization: Bearer $TOKEN".';
  }
  return status === 404 || status === 405
    ? "Is --url its Streamable HTTP endpoint? That often ends in /mcp."
    : undefined;
}
