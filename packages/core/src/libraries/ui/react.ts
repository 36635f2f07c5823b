import { ts } from "../../syntax/compiler.ts";
import { accessOn, callOf } from "../../syntax/nodes.ts";
import { box, callbackResult, identity } from "../../values/builtins/call.ts";
import type { CallModel, Passing } from "../../values/evaluation.ts";
import { reachOf } from "../../values/control.ts";
import { elementReads, setterValue, STORED } from "../../values/passing.ts";
import { array, computed, either, mapOptions } from "../../values/value.ts";
import type { Library } from "../library.ts";
import { exportedBy } from "./exported.ts";

/** State is its first value or anything given to the setter. */
const useState: CallModel = (call) => {
  const { ev, node, frame, arg, args } = call;
  const reads = elementReads(ev, node, "1").filter((read) => reachOf(ev, read, frame, undefined) !== "never");
  const later = reads.map((read) => {
    const given = callOf(read)?.arguments?.[0];
    return given
      ? mapOptions(ev.evaluate(given, frame), (option) => (option.kind === "function" ? computed(given) : option))
      : computed(read);
  });
  const first = mapOptions(arg(0), (option) => (option.kind === "function" ? callbackResult(call)! : option));
  return array([either([first, ...later], true), setterValue(node, "1", args)], node);
};

/** A context holds the `value` of any of its providers. */
const useContext: CallModel = ({ ev, node, arg }) =>
  mapOptions(arg(0), (context) => {
    if (context.kind !== "unknown" || context.of?.key !== "createContext") return computed(node);
    return ev.remember("context", context.node, computed(node), () => {
      const provided = ev.usesOf(context.node).flatMap((use) => {
        const tag = accessOn(use) ?? use;
        if (ts.isJsxOpeningLikeElement(tag.parent)) return ev.member(ev.evaluate(tag.parent.attributes), "value", tag);
        return tag === use ? [] : computed(tag);
      });
      return provided.length > 0 ? either(provided, true) : computed(node);
    });
  });

const RETURNS: Record<string, CallModel> = {
  useCallback: identity,
  useDeferredValue: identity,
  memo: identity,
  forwardRef: identity,
  useMemo: callbackResult,
  useState,
  useContext,
  useRef: box("current"),
};

const HOOKS: Record<string, Passing> = {
  useState: { argument: 0, callback: 0, under: ["0"], setter: "1" },
  useReducer: { argument: 1, callback: 0, under: ["0"], setter: "1", reducer: 0 },
  useRef: { argument: 0, under: ["current"] },
  useMemo: { callback: 0 },
  useCallback: { argument: 0 },
  useDeferredValue: { argument: 0 },
  useSyncExternalStore: { callback: 1 },
  createContext: { argument: 0, under: [STORED] },
  useContext: { readsStore: true },
  memo: { argument: 0 },
  forwardRef: { argument: 0 },
};

const ENTRY_POINTS = ["react#", "preact#", "preact/hooks#", "preact/compat#", "htm/preact#", "React."];

export const react: Library = {
  name: "React",
  returns: exportedBy(ENTRY_POINTS, RETURNS),
  passes: {
    ...exportedBy([...ENTRY_POINTS, "."], HOOKS),
    ...exportedBy(ENTRY_POINTS, { use: { readsStore: true }, createElement: { props: 1 }, h: { props: 1 } }),
    ...exportedBy(["react/jsx-runtime#", "."], { jsx: { props: 1 }, jsxs: { props: 1 } }),
  },
};
