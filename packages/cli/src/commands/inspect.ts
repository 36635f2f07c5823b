import { check, toInspection } from "@bridgelint/api";
import { EXIT } from "../exit.ts";
import { targetsFor, type LiveOptions } from "../live/targets.ts";
import { exitForNoApp } from "../no-app.ts";
import { formatTree } from "../reporters/tree.ts";
import { printableJson } from "../terminal.ts";

export interface InspectOptions extends LiveOptions {
  paths: string[];
  format: "pretty" | "json";
  allowEmpty: boolean;
}

export async function inspectCommand(options: InspectOptions): Promise<number> {
  const { format, allowEmpty } = options;
  const targets = await targetsFor(options);
  const inspection = toInspection(options, targets);
  const { tools, resources, views } = inspection;
  const hasApp = resources.length + views.length > 0 || tools.some(({ resourceUri }) => resourceUri);
  if (!hasApp && !allowEmpty) return exitForNoApp(check({ ...options, baseline: false }, targets));
  console.log(format === "json" ? printableJson(inspection) : formatTree(inspection));
  return EXIT.clean;
}
