import type { Loads } from "./loads/loads.ts";
import type { CallModel, Passing } from "../values/evaluation.ts";
import type { ToolHooks } from "./ui/tool-hooks.ts";
/** What the engine knows about one package. Each part is optional, and most entries have one. */
export interface Library {
  /** As its users know it, for messages. */
  name: string;
  /** What its functions return, by the path of the callee, such as `react#useMemo`. */
  returns?: Readonly<Record<string, CallModel>>;
  /** Where its functions pass on what they are given, and which callbacks they run, by the same paths. */
  passes?: Readonly<Record<string, Passing>>;
  /** How its views get results and call tools. */
  toolHooks?: ToolHooks;
  /** What it requests in a view. */
  loads?: Loads;
}
