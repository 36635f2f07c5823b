import type { RuleMeta } from "../config/schema.ts";
import type { Edit } from "../edits/edits.ts";
import type { Place } from "../files/source-file.ts";
import type { HostName } from "../hosts/hosts.ts";
import type { Model, Resource, View } from "../model/model.ts";

export interface Fix {
  /** Says what it does, as a command: "Add https://api.example.com to connectDomains". */
  title: string;
  /** A safe fix is applied by `--fix`, an unsafe one by `--fix-unsafe`; a suggestion needs a person. */
  grade: "safe" | "unsafe" | "suggestion";
  edits: Edit[];
}

export interface Related {
  message: string;
  place: Place;
}

export interface Fault {
  place: Place;
  /** What it is about, stable when lines move. */
  subject: string;
  /** What the user will see break, and what to write where. */
  message: string;
  /** It rests on what third parties report of a host, so it is never more than a warning. */
  isOnlyReported?: boolean;
  /** It is wrong, but not certain to break the app, so it is never more than a warning. */
  isHarmless?: boolean;
  /** The hosts in which it breaks the app, if not all. */
  hosts?: HostName[];
  related?: Related[];
  /** Where else, and under which other names, it could be reported. A baseline's entry for one of them covers it. */
  aliases?: Pick<Fault, "place" | "subject">[];
  fixes?: Fix[];
  /** What it belongs to, for a front end that cannot show it in its own file. */
  view?: View;
  resource?: Resource;
}

export interface Rule extends RuleMeta {
  /** It judges what only a running server shows, so ESLint does not have it. */
  needsServer?: boolean;
  /** The grades of fix that it can offer. */
  fixes?: Fix["grade"][];
  check(model: Model, report: (fault: Fault) => void): void;
}

export interface Finding extends Fault {
  rule: Rule;
  /** For a running server: where it is in the answers, if `place` is in the project's own file. Baselines go by this. */
  answerPlace?: Place;
}

export const isWarningOnly = ({ isOnlyReported = false, isHarmless = false }: Fault): boolean =>
  isOnlyReported || isHarmless;
