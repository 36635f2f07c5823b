import type { Model, Project, View } from "@bridgelint/core/model";
import type { HostNeeds } from "../host/needs.ts";
import type { Page } from "./pages.ts";
import type { RewriteSettings } from "./script-context.ts";

/** What a bundled view's host is built on: ext-apps where it fits, or nothing. */
export type BridgeKind = "sdk" | "inline";

/** What the steps that migrate a project's views share. */
export interface ViewMigration extends RewriteSettings {
  bridge: BridgeKind;
  project: Project;
  model: Model;
  pages: readonly Page[];
  /** The pages that get the inline bridge. */
  pageNeeds: Map<Page, HostNeeds>;
  /** The files of views that have a standard bridge already, or are meant for ChatGPT alone. */
  kept: ReadonlySet<string>;
  /** The script files that reach the browser as they are written. */
  raw: ReadonlySet<string>;
  convertsCalls: boolean;
  freshNeeds(): HostNeeds;
  /** Whether a view is served in ChatGPT's dialect, and so needs a bridge even if it reads nothing. */
  isLegacy(view: View): boolean;
}
