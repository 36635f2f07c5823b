import { ts, type TS } from "../../syntax/compiler.ts";
import { enclosingFunction, type CallNode } from "../../syntax/nodes.ts";
import { argumentsOf } from "../../values/arguments.ts";
import { enter } from "../../values/frames.ts";
import { knownString } from "../../values/strings.ts";
import { optionsOf, type Frame, type Single, type Value } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import type { Path, Source } from "./path.ts";
import type { Trace } from "./trace.ts";

/** The result of the tool that a call names. */
export function sourceNamedBy(code: ViewCode, call: TS.Node, nameIn: (frame: Frame) => Value): Source {
  const names = optionsOf(code.ev.ask(() => nameIn(code.ev.root))).map(knownString);
  const tools = names.length > 0 && names.every((name) => name !== undefined) ? [...new Set(names)] : "any";
  const isWrapped = (tools === "any" || tools.length > 1) && enclosingFunction(call) !== undefined;
  return { tools, wrapped: isWrapped ? { call, nameIn } : undefined };
}

/** A wrapper that is told the tool's name gives each caller that tool's result. */
export function forCaller(trace: Trace, call: CallNode, path: Path): Path {
  const { code } = trace;
  const { ev } = code;
  const { wrapped } = path.source;
  const wrapperIn = (frame: Frame): Single | undefined =>
    optionsOf(ev.evaluate(call.expression, frame)).find(
      (one) => one.kind === "function" && ts.findAncestor(wrapped?.call, (around) => around === one.node),
    );
  if (!wrapped || !wrapperIn(ev.root)) return path;
  const nameIn = (frame: Frame): Value => {
    const wrapper = wrapperIn(frame);
    if (wrapper?.kind !== "function") return wrapped.nameIn(ev.root);
    return wrapped.nameIn(
      enter(wrapper.node, wrapper.closure, { args: argumentsOf(ev, call, frame), self: wrapper.self }),
    );
  };
  return ev.remember(`path ${path.id}`, call, path, () =>
    trace.pathFrom(sourceNamedBy(code, call, nameIn), path.keys, path.readers),
  );
}
