import { createProject } from "@bridgelint/testing";
import { expect, test } from "vitest";
import { isAllowedIn, networkOf } from "../../src/live/probe/addresses.ts";
import { get } from "../../src/live/probe/get.ts";
import { app } from "./app.js";
import { listen, listenScripted, listenSite, report, SCRIPTED, scripted } from "./harness.ts";

const script = (url: string) => `<script src="${url}"></script>`;

test("nothing is requested without --probe", async () => {
  const { origin, requests } = await listenSite({});
  await report(
    scripted(app({ markup: script(`${origin}/a.js`), csp: { resourceDomains: [origin] } })),
    "--server",
    SCRIPTED,
  );
  expect(requests).toEqual([]);
});

test("only declared scripts, styles and frames are requested, once and without credentials", async () => {
  const undeclared = await listenSite({});
  const { origin, requests } = await listenSite({
    "/moved.js": [302, { location: "/a.js", "set-cookie": "session=1" }],
    "/away.js": [302, { location: `${undeclared.origin}/b.js` }],
  });
  const markup = [
    ...["/moved.js", "/a.js", "/away.js", "/b.js?key=open-sesame"].map((path) => script(origin + path)),
    script(`${undeclared.origin}/a.js`),
    script(`${undeclared.origin}\\@${origin.replace("http://", "")}/c.js`),
    script(origin.replace("//", "//me:word@") + "/d.js"),
    `<link rel="stylesheet" href="${origin}/a.css"><img src="${origin}/a.png"><iframe src="${origin}/frame"></iframe>`,
    `<script type="importmap">{ "imports": { "lib/": "${origin}/lib/" } }</script>`,
    `<script>fetch("${origin}/api/delete");</script>`,
  ].join("\n");
  const server = await listenScripted(app({ markup, csp: { resourceDomains: [origin], connectDomains: [origin] } }));
  await report(createProject({}), "--url", server.origin, "--header", "Authorization: Bearer open-sesame", "--probe");

  expect(requests.map(({ url }) => url).sort()).toEqual(["/a.css", "/a.js", "/away.js", "/moved.js"]);
  for (const { headers } of requests)
    expect(Object.keys(headers).sort()).toEqual(["accept", "connection", "host", "user-agent"]);
  expect(undeclared.requests).toEqual([]);
});

test("a command that serves its own assets is still running when they are probed", async () => {
  const cwd = scripted(app({ markup: script("OWN_ORIGIN/a.js"), csp: { resourceDomains: ["OWN_ORIGIN"] } }));
  const { findings } = await report(cwd, "--server", SCRIPTED, "--probe");
  expect(findings).toMatchObject([{ rule: "no-unreachable-url", message: expect.stringContaining("answers 404") }]);
});

test("inspect probes too", async () => {
  const { origin } = await listenSite({});
  const cwd = scripted(app({ markup: script(`${origin}/a.js`), csp: { resourceDomains: [origin] } }));
  const { views } = await report(cwd, "inspect", "--server", SCRIPTED, "--probe");
  expect(views[0].probes).toMatchObject([{ url: `${origin}/a.js`, outcome: "404" }]);
});

test("a page that never answers is given up on", async () => {
  const { origin } = await listen(() => {});
  await expect(get(new URL(origin), "*/*", "private", 100)).rejects.toThrow("no answer in 0.1 s");
});

test("a public server cannot steer a probe to this machine", async () => {
  const { origin, requests } = await listenSite({});
  await expect(get(new URL(origin), "*/*", "public", 1000)).rejects.toThrow("not public");
  expect(requests).toEqual([]);
  expect(await networkOf({ url: new URL(origin), headers: [] })).toBe("private");
});

test.each([
  ["203.0.113.7", true, true],
  ["10.1.2.3", false, true],
  ["::1", false, true],
  ["::ffff:192.168.0.1", false, true],
  ["169.254.1.1", false, false],
  ["fe80::1", false, false],
])("%s is within a public server's reach: %s, and a private one's: %s", (address, ...expected) => {
  expect([isAllowedIn("public", address), isAllowedIn("private", address)]).toEqual(expected);
});
