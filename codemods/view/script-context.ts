import { ts, type Script, type TS, type ViewCode } from "@bridgelint/core/syntax";
import type { HostNeeds } from "../host/needs.ts";
import type { Rename } from "../names.ts";
import type { Plan } from "../plan.ts";

/** What every script of a migration is rewritten with. */
export interface RewriteSettings {
  plan: Plan;
  rename: Rename;
  /** The `placeKey` of each call of `window.open` that a host blocks. */
  blockedOpens: ReadonlySet<string>;
  /** Those calls are to be rewritten. */
  sendsLinks: boolean;
}

/** A script, with the code that it is evaluated among. */
export interface ScriptInView {
  code: ViewCode;
  script: Script;
}

/** One script that is being rewritten, and what the rewriting has found in it. */
export interface ScriptContext extends RewriteSettings, ScriptInView {
  /**
   * How it reaches the host: by an import, by the names that its page's bridge declares, or by `window.mcpHost`,
   * which is there only once the bundle has run.
   */
  access: "import" | "page" | "window";
  /** It is in an attribute, where a quote cannot be written. */
  isAttribute: boolean;
  /** Direct calls may take their standard names. Not so where a `window.openai` can stand in for the host. */
  convertsCalls: boolean;
  needs: HostNeeds;
  /** The host module's names that it now uses. */
  uses: Set<string>;
  /** The expressions that read the global, and now read the host. */
  reads: TS.Node[];
  /** The member names that no longer stand in the code. */
  renamed: Set<TS.Node>;
  /** The listeners that are now subscribers. */
  subscribers: TS.Node[];
}

/** Records that the script uses one of the host module's names, and gives the name back. */
export function hostName(context: ScriptContext, name: string): string {
  context.uses.add(context.rename(name));
  context.needs.names.add(name);
  return context.rename(name);
}

/** A TypeScript module, or a component's script with that language. */
export function isTypedScript({ ast }: Script): boolean {
  const { scriptKind } = ast as unknown as { scriptKind: TS.ScriptKind };
  return scriptKind === ts.ScriptKind.TS || scriptKind === ts.ScriptKind.TSX;
}

export const allowsTypes = ({ script, isAttribute }: ScriptContext): boolean => !isAttribute && isTypedScript(script);
