import { connection, sdkImports, sizesItself } from "./connection.ts";
import { declaredTypes, exportedNames, exports, gate, gateImport, types } from "./exports.ts";
import { withStandardMethods } from "./methods.ts";
import { ADOPT_MOCK, GATE, HOST, NOTIFY, ON_TEARDOWN, OPTION, SUBSCRIBE, UNSUBSCRIBE, WHEN } from "./needs.ts";
import { standIns } from "./stand-ins.ts";
import { hasState, hostObject, updaters } from "./state.ts";
import { forLanguage, indented, lines, paragraphs, wants, type HostOptions } from "./template.ts";

const ALLOW_ANY = "/* eslint-disable @typescript-eslint/no-explicit-any, @typescript-eslint/no-unused-vars */";
const PURPOSE = "// Connects the view to its MCP Apps host, and keeps what the host has sent.";

function completed(options: HostOptions): HostOptions {
  const names = withStandardMethods(options.names);
  if (wants(options, UNSUBSCRIBE, NOTIFY)) names.add(SUBSCRIBE);
  if (wants(options, GATE)) names.add(WHEN);
  if (wants(options, "requestDisplayMode")) names.add("displayMode");
  if (wants(options, ADOPT_MOCK)) names.add(OPTION.mock);
  return { ...options, names };
}

function pageLoaded(options: HostOptions): string {
  const [isLoaded, event] = wants(options, OPTION.load)
    ? [`document.readyState === "complete"`, `window.addEventListener("load"`]
    : [`document.readyState !== "loading"`, `document.addEventListener("DOMContentLoaded"`];
  return `const pageLoaded = new Promise«<void>»((resolve) => {
  if (${options.isModule ? "!isBrowser || " : ""}${isLoaded}) resolve();
  else ${event}, () => resolve());
});`;
}

function environment(options: HostOptions): string {
  const usesChatGpt = hasState(options) || options.borrowed.size > 0 || wants(options, OPTION.legacyServer);
  return lines(
    // Only a module can be loaded by a server.
    options.isModule && `const isBrowser = typeof window !== "undefined";`,
    `const isFramed = ${options.isModule ? "isBrowser && " : ""}window.parent !== window;`,
    usesChatGpt && "const chatGpt = isFramed ? «(»window« as Data)».openai : undefined;",
    `const cleanUps = new Set«<() => unknown>»();
const cleanUp = () => Promise.allSettled(Array.from(cleanUps, async (release) => release()));`,
    sizesItself(options) && "let stopAutoResize = () => {};",
    (wants(options, WHEN) || !options.sdk) && pageLoaded(options),
  );
}

const ARRIVALS = `// A stage that arrives also ends the wait for those before it.
const STAGES = ["context", "toolInput", "toolOutput"];
const endWaits«: (() => void)[]» = [];
const arrivals = STAGES.map(() => new Promise«<void>»((resolve) => endWaits.push(resolve)));
const arrive = (stage«: Stage») => endWaits.slice(0, STAGES.indexOf(stage) + 1).forEach((end) => end());`;

function start(options: HostOptions): string {
  const isLegacy = wants(options, OPTION.legacyServer);
  const hasHost = isLegacy ? "isFramed && !chatGpt" : "isFramed";
  const isAwaited = wants(options, WHEN) || hostObject(options).includes("connected");
  return lines(
    isLegacy && "// ChatGPT's own API serves the view there, until the server declares the standard metadata too.",
    isAwaited ? `const connected = ${hasHost} ? connect() : Promise.resolve();` : `if (${hasHost}) connect();`,
    wants(options, WHEN) &&
      `// A frame's parent may be no host at all, and the page must still start.
const giveUp = setTimeout(() => arrive("toolOutput"), ${hasHost} ? 10000 : 0);
connected.then(() => {
  if (${hasHost}) clearTimeout(giveUp);
  arrive("context");
});`,
  );
}

const body = (options: HostOptions): string =>
  paragraphs(
    environment(options),
    hostObject(options),
    exports(options),
    wants(options, WHEN) && ARRIVALS,
    updaters(options),
    connection(options),
    start(options),
    standIns(options),
  );

const GLOBAL = `«declare global {
  interface Window {
    ${HOST}: Host<Declared>;
  }
}

»// For handler attributes and inline scripts, which cannot import.
if (isBrowser) window.${HOST} = ${HOST};`;

/** The module that bundled code imports. */
export function hostModule(given: HostOptions): string {
  const options = completed(given);
  const code = paragraphs(
    lines(PURPOSE, options.isTyped && ALLOW_ANY, sdkImports(options), wants(options, GATE) && gateImport),
    options.isTyped && types(options),
    body(options),
    wants(options, OPTION.global) && GLOBAL,
  );
  return `${forLanguage(code, options.isTyped)}\n`;
}

/** The classic script for a page with no build step. It has no backslash, backtick or dollar sign to escape. */
export function hostScript(
  given: Pick<HostOptions, "names" | "borrowed" | "appName">,
  { mayRepeat = false } = {},
): string {
  const options = completed({ ...given, isModule: false, isTyped: false });
  const names = `{ ${exportedNames(options).join(", ")} }`;
  const existing = mayRepeat ? `window.${ON_TEARDOWN} ? window : ` : "";
  const statements = paragraphs(body(options), `return ${names};`);
  const code = `${PURPOSE}\nvar ${names} = ${existing}(() => {\n${indented(statements)}\n})();`;
  return forLanguage(code, false);
}

/** For bundled code whose page has the classic script, since a view may connect only once. */
export function moduleOverScript(given: HostOptions): string {
  const options = completed(given);
  const signatures = new Map([
    [HOST, "Declared"],
    [SUBSCRIBE, "(listener: Listener, options?: AddEventListenerOptions | boolean) => void"],
    [UNSUBSCRIBE, "(listener: Listener, options?: EventListenerOptions | boolean) => void"],
    [NOTIFY, "(event: Event) => boolean"],
    [WHEN, `(what: "context" | "toolInput" | "toolOutput", start: (event: Event) => unknown) => void`],
    [ADOPT_MOCK, "() => void"],
    [ON_TEARDOWN, "(release: () => unknown) => void"],
  ]);
  const names = exportedNames(options);
  const members = names.map((name) => `  ${name}: ${signatures.get(name)};`).join("\n");
  const code = paragraphs(
    lines(
      "// The page's inline script holds the connection to the MCP Apps host.",
      options.isTyped && ALLOW_ANY,
      wants(options, GATE) && gateImport,
    ),
    options.isTyped && declaredTypes(options, "any"),
    `export const { ${names.join(", ")} } = globalThis« as unknown as {\n${members}\n}»;`,
    wants(options, GATE) && gate,
  );
  return `${forLanguage(code, options.isTyped)}\n`;
}
