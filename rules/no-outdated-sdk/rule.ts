import { checkEach, SDK_PACKAGE, type Rule } from "@bridgelint/core/model";
import { oncePerPlace } from "../shared/duplicates.ts";

/** The version in a CDN's URL, such as `https://esm.sh/@modelcontextprotocol/ext-apps@0.4.0`. */
const OLD_RELEASE = new RegExp(`/${SDK_PACKAGE}@([\\^~]?0(?:\\.[\\w.-]*)?)(?:[/?]|$)`);

const problem = (version: string): string =>
  `ext-apps ${version} is from before the stable protocol, so it may refuse what today's hosts send, and leave the view empty`;

export const noOutdatedSdk: Rule = {
  name: "no-outdated-sdk",
  description: "Disallow a release of ext-apps from before the stable protocol",
  severity: "warn",
  check(model, reportEach) {
    const report = oncePerPlace(reportEach);
    for (const { range, major, place, view } of model.sdks ?? []) {
      if (major > 0) continue;
      report({ place, subject: SDK_PACKAGE, message: `${problem(range)}: install ${SDK_PACKAGE}@1 or later.`, view });
    }
    checkRequests(model, report);
  },
};

const checkRequests = checkEach(
  ({ views }) => views,
  (_model, view, report) => {
    for (const { url, place } of view.requests) {
      const version = OLD_RELEASE.exec(url)?.[1];
      if (version) report({ place, subject: SDK_PACKAGE, message: `${problem(version)}: load 1.0 or later.`, view });
    }
  },
);
