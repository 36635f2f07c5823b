// What the rules say about a host's sandbox, tried in Chromium.
import { appWithBundle, appWithPage, CONNECTED, launchChromium, lint, SDK } from "@bridgelint/testing";
import { buildAllowAttribute } from "@modelcontextprotocol/ext-apps/app-bridge";
import { type Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";

const HOST = "https://chat.test";
const SANDBOX = "https://sandbox.test";
/** The spec's sample policy, for a view that declares one origin. */
const SPEC_POLICY =
  `default-src 'none'; script-src 'self' 'unsafe-inline' https://cdn.test; style-src 'self' 'unsafe-inline';
  img-src 'self' data:; font-src 'self'; connect-src 'self'`.replaceAll("\n", "");
const OPEN_POLICY = "default-src * data: blob: 'unsafe-inline' 'unsafe-eval'";

/** Answers the handshake, and gives the frame each height that the view reports. */
const HOST_SCRIPT = `window.heights = [];
addEventListener("message", ({ data, source }) => {
  const result = { protocolVersion: "2026-01-26", hostInfo: { name: "host", version: "1" }, hostCapabilities: {}, hostContext: {} };
  if (data.method === "ui/initialize") source.postMessage({ jsonrpc: "2.0", id: data.id, result }, "*");
  if (data.method !== "ui/notifications/size-changed") return;
  heights.push(data.params.height);
  document.querySelector("iframe").style.height = data.params.height + "px";
});`;

let browser: Browser;
beforeAll(async () => {
  // Without a device, Chromium says that there is none before it looks at the permission.
  browser = await launchChromium("--use-fake-device-for-media-stream");
});
afterAll(() => browser.close());

/** Shows a page as a host does. Every request is answered here. */
async function show(html: string, { flags = "", policy = SPEC_POLICY, allow = "" } = {}) {
  const context = await browser.newContext({ geolocation: { latitude: 1, longitude: 1 } });
  onTestFinished(() => context.close());
  await context.grantPermissions(["camera", "microphone", "geolocation", "clipboard-write", "clipboard-read"]);
  const frameTag = `<iframe src="${SANDBOX}/view" sandbox="allow-scripts allow-same-origin ${flags}" allow="${allow}"></iframe>`;
  const pages: Record<string, string> = {
    [`${HOST}/`]: `<script>${HOST_SCRIPT}</script>${frameTag}`,
    [`${SANDBOX}/view`]: html,
  };
  const requests: string[] = [];
  await context.route("**", (route) => {
    const url = route.request().url();
    requests.push(url);
    const headers: Record<string, string> = url.startsWith(SANDBOX) ? { "content-security-policy": policy } : {};
    return route.fulfill({ headers, contentType: "text/html; charset=utf-8", body: pages[url] ?? "" });
  });
  const page = await context.newPage();
  const events: string[] = [];
  page.on("dialog", (dialog) => (events.push("dialog"), void dialog.accept("typed")));
  page.on("popup", () => events.push("popup"));
  page.on("download", () => events.push("download"));
  page.on("console", (message) => events.push(message.text()));
  await page.goto(HOST);
  return { page, frame: page.frames()[1]!, events, requests };
}

/** A page whose button runs the code, since much is allowed only on a click. */
const pageFor = (code: string) =>
  appWithPage(`<button>Run</button><script>
    async function run() { ${code} }
    document.querySelector("button").onclick = () => (window.outcome = Promise.allSettled([run()]));
  </script>`);

async function run(code: string, options?: Parameters<typeof show>[1]) {
  const view = await show(pageFor(code)["view.html"], options);
  await view.frame.click("button");
  const outcome = await view.frame.evaluate(
    'outcome.then(([one]) => one.status === "fulfilled" ? String(one.value) : one.reason.name ?? one.reason)',
  );
  return { ...view, outcome };
}

const link = (settings: string) => `const link = document.createElement("a"); ${settings}; link.click();`;
const started = (worker: string) =>
  `const worker = ${worker}; return new Promise((resolve) => { worker.onmessage = () => resolve("ran"); worker.onerror = () => resolve("blocked"); });`;

describe("no-sandbox-blocked-api", () => {
  const expectReported = (code: string) => expect(lint("no-sandbox-blocked-api", pageFor(code))).toHaveLength(1);

  test.each([
    ['return alert("Saved");', "undefined", "allow-modals", "dialog"],
    ['return confirm("Sure?");', "false", "allow-modals", "dialog"],
    ['return prompt("Name?");', "null", "allow-modals", "dialog"],
    ['return window.open("https://site.test") !== null;', "false", "allow-popups", "popup"],
    [link('link.href = "https://site.test"; link.target = "_blank"'), "undefined", "allow-popups", "popup"],
    [link('link.href = "data:,1"; link.download = "data.csv"'), "undefined", "allow-downloads", "download"],
  ])("%s fails in silence", async (code, outcome, flag, event) => {
    expectReported(code);
    const blocked = await run(code);
    expect(blocked.outcome).toBe(outcome);
    await expect.poll(() => blocked.events.join(), { timeout: 20_000 }).toContain(flag);
    expect(blocked.events).not.toContain(event);
    const allowed = await run(code, { flags: flag });
    await expect.poll(() => allowed.events, { timeout: 20_000 }).toContain(event);
  });

  test("a plain link replaces the view", async () => {
    const files = appWithPage('<a href="https://site.test/terms">Terms</a>');
    expect(lint("no-sandbox-blocked-api", files)).toHaveLength(1);
    const { frame } = await show(files["view.html"]);
    await frame.click("a");
    await expect.poll(() => frame.url(), { timeout: 20_000 }).toBe("https://site.test/terms");
  });

  test("print() is ignored", async () => {
    expectReported("print();");
    const { events } = await run("print();");
    await expect.poll(() => events.join(), { timeout: 20_000 }).toContain("Ignored call to 'print()'");
  });

  test.each([
    'window.top.location.href = "https://site.test";',
    "return window.parent.document.title;",
    'return localStorage.getItem("tab");',
    'return sessionStorage.getItem("tab");',
    'new Worker("https://cdn.test/worker.js");',
  ])("%s throws under any policy", async (code) => {
    expectReported(code);
    expect((await run(code, { policy: OPEN_POLICY })).outcome).toBe("SecurityError");
  });

  test.each([
    ['return eval("1");', "EvalError", "1"],
    [
      'await import(URL.createObjectURL(new Blob([""], { type: "text/javascript" }))); return "ran";',
      "TypeError",
      "ran",
    ],
    ['return new Function("return 1")();', "EvalError", "1"],
    ['await WebAssembly.compile(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])); return "ran";', "CompileError", "ran"],
    [started('new Worker(URL.createObjectURL(new Blob(["postMessage(1)"])))'), "blocked", "ran"],
  ])("%s depends on the host's policy", async (code, underSpec, underOpen) => {
    expectReported(code);
    expect((await run(code)).outcome).toBe(underSpec);
    expect((await run(code, { policy: OPEN_POLICY })).outcome).toBe(underOpen);
  });
});

describe("the hosts' other limits", () => {
  test.each([
    ["img-src", 'new Image().src = URL.createObjectURL(new Blob([""]));'],
    ["font-src", 'new FontFace("Own", "url(data:font/woff2;base64,AAAA)").load().catch(() => {});'],
    ["allow-forms", 'document.body.appendChild(document.createElement("form")).requestSubmit();'],
  ])("%s", async (cause, code) => {
    const { events } = await run(code);
    await expect.poll(() => events.join(), { timeout: 20_000 }).toContain(cause);
  });
});

describe("require-permission", () => {
  const LOCATE = `return new Promise((resolve) =>
    navigator.geolocation.getCurrentPosition(() => resolve(), ({ code }) => resolve(code === 1 ? "NotAllowedError" : code)));`;

  test.each([
    ["camera", "await navigator.mediaDevices.getUserMedia({ video: true });"],
    ["microphone", "await navigator.mediaDevices.getUserMedia({ audio: true });"],
    ["geolocation", LOCATE],
    ["clipboardWrite", 'await navigator.clipboard.writeText("text");'],
  ])("%s is refused until it is declared", async (permission, code) => {
    expect(lint("require-permission", pageFor(code))).toMatchObject([{ subject: permission }]);
    expect((await run(code)).outcome).toBe("NotAllowedError");
    const { outcome } = await run(code, { allow: buildAllowAttribute({ [permission]: {} }) });
    expect(outcome).toBe("undefined");
  });

  test("speech recognition is refused without the microphone", async () => {
    const code = `const speech = new webkitSpeechRecognition(); speech.start();
      return new Promise((resolve) => (speech.onerror = ({ error }) => resolve(error)));`;
    expect(lint("require-permission", pageFor(code))).toMatchObject([{ subject: "microphone" }]);
    expect((await run(code)).outcome).toBe("not-allowed");
  });

  test("execCommand copies with no permission", async () => {
    const code = 'getSelection().selectAllChildren(document.body); return document.execCommand("copy");';
    expect((await run(code)).outcome).toBe("true");
  });
});

test("no-relative-url: each request goes to the sandbox's origin", async () => {
  const files = appWithPage('<img src="/logo.png"><script src="main.js"></script><script>fetch("/api/items")</script>');
  expect(lint("no-relative-url", files)).toHaveLength(3);
  const { requests } = await show(files["view.html"]);
  const expected = ["/logo.png", "/main.js", "/api/items"].map((path) => SANDBOX + path);
  await expect.poll(() => requests, { timeout: 20_000 }).toEqual(expect.arrayContaining(expected));
});

test("valid-view-html: a closing tag stops a script, and the fix lets it run", async () => {
  const files = appWithPage('<script>window.tag = "</script>";</script>');
  const fixed = lint("valid-view-html", files)[0]!.fixes[0]!.files;
  expect(await (await show(files["view.html"])).frame.evaluate("window.tag")).toBeUndefined();
  expect(await (await show(fixed["view.html"]!)).frame.evaluate("window.tag")).toBe("</script>");
});

describe("require-size-reporting, with the real SDK", () => {
  const heightsOf = async (html: string, isEnough: string) => {
    const { page } = await show(html);
    await page.waitForFunction(isEnough);
    return page.evaluate<number[]>("heights");
  };

  test("a body as tall as the viewport makes the frame grow without end", async () => {
    const files = appWithBundle(CONNECTED);
    const html = `${files["view.html"]}<style>body { min-height: 100vh }</style>`;
    expect(lint("require-size-reporting", { ...files, "view.html": html })).toHaveLength(1);
    const heights = await heightsOf(html, "heights.length > 10");
    expect(heights.at(-1)).toBeGreaterThan(heights[0]! + 100);
  });

  test.each([
    ["{ strict: true }", false],
    ["{ strict: true, autoResize: true }", true],
  ])("the options %s decide whether a size is sent", async (options, isSent) => {
    // The last message is a mark: whatever the SDK sends by itself comes before it.
    const files = appWithBundle(`${SDK}await new App({ name: "view", version: "1" }, {}, ${options}).connect();
      const method = ["ui", "notifications", "size-changed"].join("/");
      requestAnimationFrame(() => setTimeout(() => parent.postMessage({ method, params: { height: 999 } }, "*")));`);
    expect(lint("require-size-reporting", files)).toHaveLength(isSent ? 0 : 1);
    expect((await heightsOf(files["view.html"], "heights.includes(999)"))[0] !== 999).toBe(isSent);
  });
});
