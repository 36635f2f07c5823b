import { isBuilt } from "../../files/built.ts";
import type { HandshakeFault, SizingFault } from "../../model/behaviour.ts";
import { at, scalarOf, type Data } from "../../model/data.ts";
import { ts } from "../../syntax/compiler.ts";
import type { CallNode } from "../../syntax/nodes.ts";
import { placeOf } from "../../syntax/script.ts";
import { toData } from "../../values/to-data.ts";
import { isExternal, optionsOf } from "../../values/value.ts";
import { mayUse } from "../bridges/handshake.ts";
import { messagesSent } from "../bridges/host-calls.ts";
import { INITIALIZE, SIZE_CHANGED } from "../bridges/protocol.ts";
import { sdkCreations } from "../bridges/sdk-creations.ts";
import { isInBundledSdk } from "../bridges/sdk-exports.ts";
import type { ViewCode } from "../code.ts";
import { listUnknownRoot } from "./roots.ts";
import { findViewportClass } from "./viewport-classes.ts";
import { findInlineViewportHeight, findViewportHeight, SETS_VIEWPORT_HEIGHT } from "./viewport-height.ts";

export function findSizingFaults(code: ViewCode, handshake: readonly HandshakeFault[]): SizingFault[] {
  const creations = sdkCreations(code).filter((creation) => code.runsInHost(creation));
  if (creations.length === 0) {
    const [initialize] = messagesSent(code, INITIALIZE, "INITIALIZE_METHOD");
    const isMisspelled = handshake.some((fault) => fault.kind === "unknown-method" && /size/i.test(fault.method));
    return initialize && !isMisspelled && !mayUse(code, SIZE_CHANGED, "SIZE_CHANGED_METHOD")
      ? [{ kind: "never-reports", place: placeOf(initialize.method) }]
      : [];
  }

  const reportsByHand =
    code.ownNamed("sendSizeChanged", "setupSizeChangedNotifications", "useAutoResize").length > 0 ||
    mayUse(code, SIZE_CHANGED, "SIZE_CHANGED_METHOD");
  const settings = creations.map((creation) => ({ creation, options: optionsFor(code, creation) }));
  const turnedOff = settings.flatMap(({ creation, options }): SizingFault[] =>
    ts.isNewExpression(creation) && options?.kind === "object" && !options.open && !options.properties.has("autoResize")
      ? [{ kind: "turned-off", options, place: placeOf(creation.arguments![2]!) }]
      : [],
  );
  const resizesItself = settings.every(({ creation, options }) => {
    if (!options) return isPlainApp(code, creation);
    const isDefault = !ts.isNewExpression(creation) && options.kind === "object" && !options.open;
    return scalarOf(at(options, "autoResize")) === true || (isDefault && !options.properties.has("autoResize"));
  });
  const heights = resizesItself
    ? [...findViewportHeight(code), ...findInlineViewportHeight(code), ...findViewportClass(code)]
    : [];
  if (resizesItself && heights.length === 0 && mentionsViewportHeight(code)) listUnknownRoot(code);
  return [...(reportsByHand ? [] : turnedOff), ...heights.slice(0, 1)];
}

const NAMES_VIEWPORT_HEIGHT = /(?<!max-)h-(screen|[dsl]vh)\b|["'`]100[dsl]?vh/;

/** Some element is given the viewport's height, by a class, a rule for a class or an id, or its `style`. */
const mentionsViewportHeight = (code: ViewCode): boolean =>
  code.graph.scripts.some((script) =>
    script.search((source) => !isBuilt(source) && NAMES_VIEWPORT_HEIGHT.test(source.text)),
  ) || code.graph.stylesheets.some(({ text }) => SETS_VIEWPORT_HEIGHT.test(text));

/** The options of `new App(info, capabilities, options)` or `useApp(options)`. */
function optionsFor(code: ViewCode, creation: CallNode): Data | undefined {
  const node = creation.arguments?.[ts.isNewExpression(creation) ? 2 : 0];
  if (!node || (ts.isNewExpression(creation) && !isPlainApp(code, creation))) return undefined;
  return code.ev.ask(() => toData(code.ev, code.ev.evaluate(node), placeOf(node)));
}

/** A subclass may pass other options on. */
function isPlainApp(code: ViewCode, creation: CallNode): boolean {
  const callee = code.valueOf(creation.expression);
  return isExternal(callee, /App$/) || optionsOf(callee).some(({ node }) => isInBundledSdk(code, node));
}
