import { tell } from "./terminal.ts";

export const EXIT = { clean: 0, faults: 1, unusable: 2 } as const;

/** Says in a few lines why the command could not go on. */
export function reportFailure(thrown: unknown): number {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  if (error.name === "UsageError") tell(error.message);
  else if (process.env.BRIDGELINT_DEBUG) tell(error.stack ?? error.message);
  else {
    const cause = "syscall" in error ? "" : " This is a fault in bridgelint, not in your app.";
    tell(
      `Stopped by ${error.name}: ${error.message.split("\n")[0]!.slice(0, 300)}\nSet BRIDGELINT_DEBUG=1 for the stack.${cause}`,
    );
  }
  return EXIT.unusable;
}
