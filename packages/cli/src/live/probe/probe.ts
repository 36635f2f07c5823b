import {
  getOrCreate,
  HOLE,
  isLoginPage,
  mayRequest,
  probeTargetsIn,
  shown,
  uniqueBy,
  type Model,
  type Probe,
  type ProbeOutcome,
  type ProbeTarget,
  type Unresolved,
} from "@bridgelint/core/model";
import type { HeaderMasker } from "../header-masker.ts";
import type { Network } from "./addresses.ts";
import { get, type Reply } from "./get.ts";

const CONCURRENCY = 6;
/** As many as browsers follow. */
const MAX_REDIRECTS = 20;
const REDIRECTS = [301, 302, 303, 307, 308];
/** Any other failure may be temporary, or be meant for bots alone. */
const CONCLUSIVE_FAILURES = [401, 403, 404, 410];

export interface ProbeSettings {
  timeoutMs: number;
  network: Network;
  masker: HeaderMasker;
}

/** Requests what the views load. A URL that gives no conclusive answer is unresolved, and neither a fault nor a pass. */
export async function probeViews(
  model: Model,
  { timeoutMs, network, masker }: ProbeSettings,
): Promise<{ probes: Probe[]; unresolved: Unresolved[] }> {
  const replies = new Map<string, Promise<Reply>>();
  const probeOne = async (target: ProbeTarget): Promise<Probe | Unresolved> => {
    const { url, kinds, place } = target.request;
    const subject = shown(url).replace(/(?<=\/\/)[^/]*@|[?#].*/gs, "");
    const accept = kinds[0] === "frame" ? "text/html,*/*;q=0.8" : "*/*";
    const getOnce = (one: URL): Promise<Reply> =>
      getOrCreate(replies, `${accept} ${one.href}`, () => get(one, accept, network, timeoutMs));
    try {
      if (url.includes(HOLE)) throw new Error("it is known only in part");
      if (masker.hasChanged(url)) throw new Error("it holds the value of a header");
      return { ...target, subject, outcome: masker.json(await follow(target, getOnce)) };
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      return { kind: "url", reason: `${subject} was not probed: ${code ?? message}.`, place };
    }
  };

  const pending = probeTargetsIn(model).entries();
  const results: (Probe | Unresolved)[] = [];
  const work = async (): Promise<void> => {
    for (const [index, target] of pending) results[index] = await probeOne(target);
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, work));
  const unresolved = results.filter((result) => "reason" in result);
  return {
    probes: results.filter((result) => "outcome" in result),
    unresolved: uniqueBy(unresolved, ({ reason }) => reason),
  };
}

async function follow(target: ProbeTarget, getOnce: (url: URL) => Promise<Reply>): Promise<ProbeOutcome> {
  let url = new URL(target.request.url.replace(/^\/\//, "https://"));
  if (!mayRequest(target, url, false)) throw new Error("a browser would send it to an origin that is not declared");
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const { status, headers, mediaType, html } = await getOnce(url);
    if (REDIRECTS.includes(status) && headers.location) {
      url = new URL(headers.location, url);
      if (mayRequest(target, url, true)) continue;
      return { kind: "undeclared-redirect", origin: url.origin === "null" ? url.protocol : url.origin };
    }
    if (status >= 300 && !CONCLUSIVE_FAILURES.includes(status)) throw new Error(`it answers ${status}`);
    return {
      kind: "response",
      status,
      mediaType,
      isLoginPage: isLoginPage(html),
      policies: String(headers["content-security-policy"] ?? ""),
      frameOptions: String(headers["x-frame-options"] ?? ""),
    };
  }
  return { kind: "redirect-loop" };
}
