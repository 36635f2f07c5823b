import http, { type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import https from "node:https";
import { addressesOf, isAllowedIn, type Network } from "./addresses.ts";

/** Enough of a page to hold its login form. */
const MAX_BYTES = 1_000_000;

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  mediaType: string;
  /** The start of the body, if it is HTML. */
  html: string;
}

/** One GET with no credentials, which follows no redirect. */
export async function get(url: URL, accept: string, network: Network, timeoutMs: number): Promise<Reply> {
  if (url.username || url.password) throw new Error("it holds a password");
  const addresses = await addressesOf(url);
  if (!addresses.every(({ address }) => isAllowedIn(network, address))) throw new Error("its address is not public");

  const signal = AbortSignal.timeout(Math.ceil(timeoutMs));
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const options: http.RequestOptions = {
      headers: { accept, "user-agent": "Mozilla/5.0 (compatible; bridgelint)" },
      agent: false,
      signal,
      // The addresses that were checked, since a second look-up could give others.
      lookup: (_name, { all }, found) =>
        all ? found(null, addresses) : found(null, addresses[0]!.address, addresses[0]!.family),
    };
    (url.protocol === "https:" ? https : http)
      .get(url, options, resolve)
      .on("error", (error) => reject(signal.aborted ? new Error(`it gave no answer in ${timeoutMs / 1000} s`) : error));
  });

  const mediaType = (response.headers["content-type"] ?? "").replace(/;.*/s, "").trim().toLowerCase();
  let html = "";
  if (mediaType === "text/html") {
    for await (const chunk of response.setEncoding("latin1")) if ((html += chunk).length > MAX_BYTES) break;
  }
  response.destroy();
  return { status: response.statusCode!, headers: response.headers, mediaType, html };
}
