import { identity } from "../../values/builtins/call.ts";
import type { BuiltinCall, CallModel, Passing } from "../../values/evaluation.ts";
import { RETURNED, STORED } from "../../values/passing.ts";
import { computed, either, mapOptions, type Lazy, type Unknown, type Value } from "../../values/value.ts";
import type { Library } from "../library.ts";
import { exportedBy } from "./exported.ts";

/** The `set` and `get` that a store gives the function that makes its state. */
const accessorsOf = (store: Unknown): Lazy[] =>
  ["setState", "getState"].map((key) => () => ({ ...computed(store.node), key, of: store }));

/** Only the actions of a store are known, since `set` may change anything else. */
function stateOf({ ev, node }: BuiltinCall, store: Unknown | undefined): Value {
  if (!store?.args?.[0]) return computed(node);
  return either([ev.invoke(store.args[0](), accessorsOf(store), node), computed(node)], true);
}

/** `create<State>()(…)` is written for the types alone. */
const create: CallModel = ({ args, callee }) => (args.length === 0 ? callee : undefined);

const useStore: CallModel = (call) => {
  const { ev, node, frame, args, arg, callee } = call;
  const state = (): Value => stateOf(call, callee);
  return args.length > 0 ? ev.invoke(arg(0), [state], node, frame) : state();
};

const CREATES_STORE: Passing = {
  callback: 0,
  under: [STORED],
  setter: "setState",
  runs: { callback: 0, with: ({ node, args }) => accessorsOf({ ...computed(node), args }) },
};

const MIDDLEWARE = ["zustand/middleware#persist", "zustand/middleware#devtools", "zustand/middleware/immer#immer"];
const CREATORS = ["zustand#create", "zustand#createStore", "zustand/vanilla#createStore"];

export const zustand: Library = {
  name: "Zustand",
  returns: {
    ...exportedBy(CREATORS, { "": create, "()": useStore, "().getState": (call) => stateOf(call, call.callee?.of) }),
    ...exportedBy(MIDDLEWARE, { "": identity }),
  },
  passes: { ...exportedBy(CREATORS, { "": CREATES_STORE }), ...exportedBy(MIDDLEWARE, { "": { argument: 0 } }) },
};

export const solid: Library = {
  name: "Solid",
  passes: exportedBy(["solid-js#"], {
    createSignal: { argument: 0, under: ["0", RETURNED], setter: "1" },
    createMemo: { callback: 0, under: [RETURNED] },
  }),
};

export const signals: Library = {
  name: "Preact Signals",
  passes: exportedBy(["@preact/signals#", "@preact/signals-react#", "@preact/signals-core#"], {
    signal: { argument: 0, under: ["value"] },
    useSignal: { argument: 0, under: ["value"] },
    computed: { callback: 0, under: ["value"] },
    useComputed: { callback: 0, under: ["value"] },
  }),
};

/** A key may be given as a function that returns it. */
const swrKey = ({ ev, arg, node, frame }: BuiltinCall): Value =>
  mapOptions(arg(0), (key) =>
    key.kind === "function" ? ev.invoke(key, [() => computed(node), () => computed(node)], node, frame) : key,
  );

export const swr: Library = {
  name: "SWR",
  passes: exportedBy<Passing>(["swr#", "swr/immutable#", "swr/infinite#", "swr/mutation#"], {
    "": { callback: 1, under: ["data"], runs: { callback: 1, with: (call) => [() => swrKey(call)] } },
  }),
};

export const tanstackQuery: Library = {
  name: "TanStack Query",
  passes: exportedBy(["@tanstack/react-query#"], {
    useQuery: { callback: 0, under: ["data"] },
    useSuspenseQuery: { callback: 0, under: ["data"] },
    useMutation: { callback: 0, under: ["data"] },
  }),
};

export const jotai: Library = {
  name: "Jotai",
  passes: exportedBy(["jotai#"], {
    atom: { argument: 0, under: [STORED] },
    useAtom: { readsStore: true, under: ["0"], setter: "1" },
    useAtomValue: { readsStore: true },
    useSetAtom: { readsStore: true, setter: "" },
  }),
};

export const nanostores: Library = {
  name: "Nano Stores",
  passes: {
    "nanostores#atom": { argument: 0, under: [STORED], setter: "set" },
    ...exportedBy(["@nanostores/react#", "@nanostores/preact#"], { useStore: { readsStore: true } }),
  },
};
