import { calleeName, nameOf, receiverOf, type CallNode } from "./nodes.ts";

/** The methods of the console that logging libraries have too. */
export const LOG_METHODS: readonly string[] = ["log", "info", "debug", "warn", "error", "trace"];

/** A call of the console or of a logger. It only reads its arguments, and shows the user nothing. */
export function isLogCall(call: CallNode): boolean {
  const receiver = receiverOf(call);
  return receiver !== undefined && (nameOf(receiver) === "console" || LOG_METHODS.includes(calleeName(call) ?? ""));
}
