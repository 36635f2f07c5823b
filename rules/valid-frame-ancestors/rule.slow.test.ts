import { launchChromium } from "@bridgelint/testing";
import { expect, onTestFinished, test } from "vitest";
import { listenSite, probe } from "../../packages/cli/test/live/harness.ts";

const CHATGPT = "https://chatgpt.com https://*.web-sandbox.oaiusercontent.com";
const policy = (...values: string[]) => ({ "content-security-policy": values });

/** By name: a page's headers, and the severity of its finding where ChatGPT is the target. */
const PAGES = {
  plain: [{}],
  listed: [policy(`default-src 'none'; Frame-Ancestors 'self' ${CHATGPT}`)],
  wider: [policy("frame-ancestors chatgpt.com *.oaiusercontent.com")],
  wildcard: [policy("frame-ancestors *")],
  "other-directive": [policy("default-src 'none'")],
  "report-only": [{ "content-security-policy-report-only": "frame-ancestors 'none'" }],
  overridden: [{ ...policy(`frame-ancestors ${CHATGPT}`), "x-frame-options": "DENY" }],
  "obsolete-option": [{ "x-frame-options": "ALLOW-FROM https://example.com" }],
  none: [policy("frame-ancestors 'none'"), "error"],
  empty: [policy("frame-ancestors"), "error"],
  self: [policy("frame-ancestors 'self'"), "error"],
  "other-site": [policy("frame-ancestors https://example.com"), "error"],
  "subdomains-only": [policy("frame-ancestors https://*.chatgpt.com https://*.oaiusercontent.com"), "error"],
  "second-policy": [policy("frame-ancestors *", "frame-ancestors https://example.com"), "error"],
  "same-origin": [{ "x-frame-options": "sameorigin" }, "error"],
  "no-sandbox": [policy("frame-ancestors https://chatgpt.com"), "warn"],
};
const FAULTY = Object.entries(PAGES).flatMap(([name, [, severity]]) => (severity ? [[name, severity]] : []));

const frames = (origin: string, names = Object.keys(PAGES)) =>
  names.map((name) => `<iframe src="${origin}/${name}"></iframe>`).join("\n");
const routes = Object.fromEntries(
  Object.entries(PAGES).map(([name, [headers]]) => [
    `/${name}`,
    [200, { "content-type": "text/html", ...headers }, "Hi"],
  ]),
);

test("reports the pages that the target host may not embed", async () => {
  const { origin } = await listenSite(routes);
  const { findings } = await probe("valid-frame-ancestors", origin, frames(origin), { hosts: ["chatgpt"] });
  expect(findings.map(({ subject, severity }) => [subject.replace(`${origin}/`, ""), severity])).toEqual(FAULTY);
});

test("names the hosts that are left out, and what to add", async () => {
  const { origin } = await listenSite(routes);
  const { findings } = await probe("valid-frame-ancestors", origin, frames(origin, ["listed"]));
  expect(findings[0].message).toBe(
    `The frame-ancestors of ${origin}/listed leave out Claude and VS Code (reportedly), where its frame stays empty: ` +
      "add https://claude.ai https://*.claudemcpcontent.com vscode-file: vscode-webview:.",
  );
});

test("Chromium refuses the same pages", async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const sandbox = "https://app.web-sandbox.oaiusercontent.com";
  // Every request is answered here, and none leaves the browser.
  await page.route("**", (route) => {
    const { origin, pathname } = new URL(route.request().url());
    const around = { "https://chatgpt.com": frames(sandbox, [""]), [sandbox]: frames("https://example.test") };
    const headers = Object.entries(routes[pathname]?.[1] ?? {}).map(([name, value]) => [name, String(value)]);
    return route.fulfill({
      contentType: "text/html",
      headers: Object.fromEntries(headers),
      body: around[origin] ?? "Hi",
    });
  });
  await page.goto("https://chatgpt.com/");
  const loaded = page.frames().map((frame) => frame.url().replace("https://example.test/", ""));
  expect(Object.keys(PAGES).filter((name) => !loaded.includes(name))).toEqual(FAULTY.map(([name]) => name));
});
