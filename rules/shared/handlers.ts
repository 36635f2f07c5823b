import { indentUnit, indentAt, insertAfter, type Bridge, type Edit, type Fix, type View } from "@bridgelint/core/model";

/** The bridges whose handlers can all be seen. */
export const visibleBridges = ({ isComplete, bridges }: View): Bridge[] =>
  isComplete ? bridges.filter(({ escapes, isUnused }) => !escapes && !isUnused) : [];

export interface HandlerCode {
  /** The `App` property to assign. */
  property: string;
  /** The event to listen for instead, where the SDK prefers that. */
  event?: string;
  /** The JSON-RPC method, for a hand-written bridge. */
  method: string;
  body: string[];
  /** The message is a request, so it needs a reply. */
  replies: boolean;
}

/** A suggestion that adds a handler beside the bridge's creation. */
export function addHandler({ insertion, kind }: Bridge, title: string, code: HandlerCode, more: Edit[] = []): Fix[] {
  if (!insertion) return [];
  const { place, beside, app, needsCallback } = insertion;
  const nested = (lines: string[]): string[] => lines.map((line) => indentUnit(place.file) + line);
  const { property, event, method, body, replies } = code;
  const assignment = [
    event ? `${app}.addEventListener("${event}", () => {` : `${app}.${property} = ${replies ? "async " : ""}() => {`,
    ...nested([...body, ...(replies ? ["return {};"] : [])]),
    event ? "});" : "};",
  ];
  const listener = [
    'window.addEventListener("message", (event) => {',
    ...nested([
      `if (event.source !== window.parent || event.data?.method !== "${method}") return;`,
      ...body,
      ...(replies ? ['window.parent.postMessage({ jsonrpc: "2.0", id: event.data.id, result: {} }, "*");'] : []),
    ]),
    "});",
  ];
  const lines =
    kind === "hand-written"
      ? [...listener, ""]
      : needsCallback
        ? [",", "onAppCreated: (app) => {", ...nested(assignment), "}"]
        : ["", ...assignment];
  return [{ title, grade: "suggestion", edits: [...more, insertAfter(place, lines.join(`\n${indentAt(beside)}`))] }];
}
