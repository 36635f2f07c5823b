import type { Unresolved } from "../model/model.ts";
import type { Script } from "./script.ts";

export const syntaxErrors = (scripts: Iterable<Script>): Unresolved[] =>
  [...scripts].flatMap(({ problem, source }) =>
    problem
      ? {
          kind: "file",
          reason: `The script does not parse, so it was checked only in part. ${problem.message}`,
          place: source.place(problem.offset, problem.offset),
        }
      : [],
  );
