import { isBuiltin } from "node:module";
import { cached } from "../cached.ts";
import { LIMITS } from "../limits.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { LOG_METHODS } from "../syntax/logging.ts";
import { accessOn, callTaking, type CallNode } from "../syntax/nodes.ts";
import type { Evaluation } from "./evaluation.ts";
import { optionsOf, type Frame, type Unknown, type Single } from "./value.ts";

/** The methods of loggers and validators, which only read what they are given. */
const READS_ONLY = new RegExp(`[#.](${LOG_METHODS.join("|")}|(safeP|p)arse(Async)?|validate)$`);

/** The functions of Node and of the official SDKs leave their arguments as they are. */
function isOfDependency({ path = "", file }: Unknown): boolean {
  const name = /^([^#?]+)#/.exec(path)?.[1];
  if (name === undefined) return file !== undefined;
  return !isBuiltin(name) && !name.includes("@modelcontextprotocol/") && !READS_ONLY.test(path);
}

export const isExportOfDependency = (callee: Unknown): boolean =>
  isOfDependency(callee) && /^[^#]*(#\w*)?$/.test(callee.path ?? "");

/** The functions that a call may hand a value to, as far as a little work can tell. */
export const takersAt = (ev: Evaluation, call: CallNode, frame: Frame): readonly Single[] =>
  optionsOf(ev.budget.cap(() => ev.evaluate(call.expression, frame), LIMITS.conditionSteps.server));

/** The calls that give a dependency a value which the function goes on to return. It may have been filled in there. */
export function escapesBeforeReturn(ev: Evaluation, references: readonly TS.Node[], frame: Frame): CallNode[] {
  return (ev.realm.side === "view" ? [] : callsBeforeReturn(references)).filter((call) =>
    takersAt(ev, call, frame).some((callee) => callee.kind === "unknown" && isOfDependency(callee)),
  );
}

const isInReturn = (node: TS.Node): boolean => ts.isReturnStatement(ts.findAncestor(node, ts.isStatement) ?? node);

const callsBeforeReturn = cached((references: readonly TS.Node[]): CallNode[] =>
  references.some((node) => !accessOn(node) && !callTaking(node) && isInReturn(node))
    ? references.filter((node) => !isInReturn(node)).flatMap((node) => callTaking(node)?.call ?? [])
    : [],
);
