import type { Rule } from "@bridgelint/core/model";
import { oncePerPlace } from "../shared/duplicates.ts";
import { resourceFaults } from "./resource.ts";
import { toolFaults } from "./tool.ts";

export const validUiMeta: Rule = {
  name: "valid-ui-meta",
  description: "Require UI metadata to have the keys, shapes and position that hosts read",
  severity: "error",
  fixes: ["safe", "unsafe", "suggestion"],
  check(model, report) {
    const faults = [
      ...model.tools.flatMap((tool) => toolFaults(model, tool)),
      ...model.resources.flatMap((resource) =>
        resourceFaults(model, resource).map((fault) => ({ ...fault, resource })),
      ),
    ];
    faults.forEach(oncePerPlace(report));
  },
};
