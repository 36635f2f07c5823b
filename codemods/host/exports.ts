import {
  ADOPT_MOCK,
  GATE,
  GLOBALS_EVENT,
  HOST,
  NOTIFY,
  ON_TEARDOWN,
  OPTION,
  SUBSCRIBE,
  UNSUBSCRIBE,
  WHEN,
} from "./needs.ts";
import { lines, paragraphs, wants, type HostOptions } from "./template.ts";

export const exportedNames = (options: HostOptions): string[] => [
  HOST,
  ...[SUBSCRIBE, UNSUBSCRIBE, NOTIFY, WHEN, ADOPT_MOCK].filter((name) => wants(options, name)),
  ON_TEARDOWN,
];

/** The host takes the type that the project gave `window.openai`, so that its code checks as before. */
export function declaredTypes(options: HostOptions, fallback: string): string {
  return lines(
    `type Member<Owner, Key, Fallback> = Key extends keyof Owner ? Owner[Key] : Fallback;
/** The type that the project declares for the host's members, if it has one. */
type Declared = Member<typeof window, "openai", ${fallback}>;`,
    wants(options, SUBSCRIBE) &&
      `type Listener = (event: Member<WindowEventMap, "${GLOBALS_EVENT}", CustomEvent>) => unknown;`,
  );
}

export function types(options: HostOptions): string {
  const calls = wants(options, "callServerTool");
  return lines(
    "type Data = Record<string, any>;",
    wants(options, WHEN) && `type Stage = "context" | "toolInput" | "toolOutput";`,
    declaredTypes(options, "typeof host | undefined"),
    calls &&
      `type ToolCall = { name: string; arguments?: unknown };
type Calls<T> = T extends { callTool?: (...args: never[]) => infer Result }
  ? { callServerTool(params: ToolCall): Result }
  : Pick<typeof host, "callServerTool">;`,
    `type Host<T> = T extends object ? T & Omit<typeof host, keyof T${calls ? ` | "callServerTool"> & Calls<T>` : ">"} : T;`,
  );
}

function host(options: HostOptions, keyword: string): string {
  const own = wants(options, OPTION.legacyServer)
    ? "(isFramed ? (chatGpt ?? host) : undefined)"
    : "(isFramed ? host : undefined)";
  const value = options.isTyped ? `${own} as unknown as Host<Declared>` : own.slice(1, -1);
  return lines(
    `/** Undefined where there is no host: ${options.isModule ? "on a server, or " : ""}in a tab of its own. */`,
    `${keyword}${wants(options, OPTION.mock) ? "let" : "const"} ${HOST} = ${value};`,
  );
}

export const gate = `/** Holds a page back until the data that it reads while it mounts is there. */
export function ${GATE}«<Props extends object>»(what«: "toolInput" | "toolOutput"», Page«: ComponentType<Props>») {
  return function PageWithHostData(props«: Props») {
    const [isReady, setIsReady] = useState(false);
    useEffect(() => ${WHEN}(what, () => setIsReady(true)), [setIsReady]);
    return isReady ? createElement(Page, props) : null;
  };
}`;

export const gateImport = `import { createElement, useEffect, useState«, type ComponentType» } from "react";`;

export function exports(options: HostOptions): string {
  const keyword = options.isModule ? "export " : "";
  return paragraphs(
    host(options, keyword),
    wants(options, SUBSCRIBE) &&
      `/** The listener gets the members that changed in event.detail.globals. */
${keyword}function ${SUBSCRIBE}(listener«: Listener», options«?: AddEventListenerOptions | boolean») {
  changes.addEventListener("change", listener« as unknown as EventListener», options);
  hasSubscribers = true;
  setTimeout(deliver);
}`,
    wants(options, UNSUBSCRIBE) &&
      `${keyword}function ${UNSUBSCRIBE}(listener«: Listener», options«?: EventListenerOptions | boolean») {
  changes.removeEventListener("change", listener« as unknown as EventListener», options);
}`,
    wants(options, NOTIFY) &&
      `${keyword}function ${NOTIFY}(event«: Event») {
  return changes.dispatchEvent(new CustomEvent("change", { detail: «(»event« as CustomEvent)».detail }));
}`,
    wants(options, WHEN) &&
      `/** Runs start-up code once the page is there, and the host has sent that much or never will. */
${keyword}function ${WHEN}(stage«: Stage», start«: (event: Event) => unknown») {
  Promise.all([pageLoaded, arrivals[STAGES.indexOf(stage)]]).then(() => start(new Event("load")));
}`,
    wants(options, GATE) && gate,
    `/** The host waits for these before it removes the view. */
${keyword}const ${ON_TEARDOWN} = (release«: () => unknown») => void cleanUps.add(release);`,
  );
}
