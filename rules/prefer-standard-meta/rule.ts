import { type Rule } from "@bridgelint/core/model";
import { uniqueByPlace } from "../shared/duplicates.ts";
import { resourceFaults } from "./resource.ts";
import { toolFaults } from "./tool.ts";

export const preferStandardMeta: Rule = {
  name: "prefer-standard-meta",
  description: "Require the standard form of each legacy metadata key and MIME type",
  severity: "warn",
  fixes: ["safe", "unsafe"],
  check(model, report) {
    // A helper writes a key once for many tools or resources.
    const faults = [...toolFaults(model), ...resourceFaults(model)];
    uniqueByPlace(faults).forEach(report);
  },
};
