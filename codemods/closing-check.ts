import { findingsIn, hostOutlooks, targetOfProject } from "@bridgelint/api";
import {
  groupBy,
  isChatGptTwin,
  LEGACY_CSP_KEY,
  listFor,
  metasOf,
  placeKey,
  propertiesAt,
  targetOf,
  uniqueBy,
  type Finding,
  type HostName,
  type Place,
  type Project,
  type View,
} from "@bridgelint/core/model";
import { isBuilt } from "@bridgelint/core/syntax";
import { todoAt } from "./markers.ts";
import { Plan } from "./plan.ts";

export interface Leftover {
  place: Place;
  message: string;
  /** `--fix-unsafe` mends it, so it has no marker. */
  isFixable: boolean;
}

export interface ViewReport {
  name: string;
  /** The hosts by verdict, once the fixable leftovers are mended. */
  hosts: Map<"works" | "partly" | "fails" | "unknown", HostName[]>;
  leftovers: Leftover[];
}

const isFixable = ({ fixes: [fix] = [] }: Finding): boolean => fix?.grade === "safe" || fix?.grade === "unsafe";

/** Rules that are about the move to other hosts, although they cannot say that the view breaks. */
const ALSO_LEFT = ["no-empty-csp", "no-window-openai", "require-complete-check"];

/** A field that no tool sends was missing before too, so the migration does not mark it. */
const SAME_IN_CHATGPT = "no-missing-result-field";

type Problem = Omit<Leftover, "isFixable">;

/** Loads of URLs that are known only at run time, where the owner has never declared origins for ChatGPT either. */
function unknownOrigins({ requests, resources }: View): Problem[] {
  const hadCsp = resources.flatMap(metasOf).some((meta) => propertiesAt(meta, LEGACY_CSP_KEY).length > 0);
  // Where the same load has a URL that is known, --fix-unsafe declares its origin.
  const known = new Set(requests.filter(({ sentBy, url }) => sentBy && targetOf(url)).map(({ use }) => placeKey(use)));
  return (resources.length === 0 || hadCsp ? [] : requests)
    .filter(({ use }) => !known.has(placeKey(use)))
    .filter(
      ({ unknownReason, unknownSource, need }) =>
        unknownReason && unknownSource !== "deployment" && need !== "optional",
    )
    .map(({ use, kinds }) => ({
      place: use,
      message: `This URL is known only at run time, and hosts block what is not declared. Add its origins to ui.csp.${listFor(kinds[0]!)}.`,
    }));
}

/** Checks the migrated project, and marks what a person must still do for each view to work. */
export function checkResult(project: Project): { views: ViewReport[]; markers: Plan } {
  const target = targetOfProject(project);
  const { model } = target;
  // Build output is out of date until the next build.
  const isInSource = ({ place: { file } }: { place: Place }): boolean =>
    project.listed.has(file.path) && !isBuilt(file);
  const findings = findingsIn(target, {}).findings.filter(
    (one) => isInSource(one) && one.rule.name !== SAME_IN_CHATGPT,
  );
  const lasting = findings.filter((finding) => !isFixable(finding));
  const [lastingIn, fixableIn] = [hostOutlooks(model, lasting), hostOutlooks(model, findings.filter(isFixable))];
  const alsoLeft = groupBy(
    lasting.filter(({ rule }) => ALSO_LEFT.includes(rule.name)),
    ({ view, resource }) => view ?? resource?.view,
  );

  // A view that is meant for ChatGPT alone has nothing left to do.
  const portable = model.views.filter((view) => !isChatGptTwin(model, view));
  const views = portable.map((view): ViewReport => {
    const outlooks = lastingIn(view);
    const doubts = uniqueBy<Problem>(
      [...(alsoLeft.get(view) ?? []), ...unknownOrigins(view).filter(isInSource)],
      ({ place }) => placeKey(place),
    );
    const faults = outlooks.flatMap(({ verdict, reasons }) => (verdict === "unknown" ? [] : reasons));
    const fixable = fixableIn(view).flatMap(({ reasons }) => reasons.filter(({ rule }) => rule));
    const leftovers = [
      ...fixable.map(({ place, message }) => ({ place, message, isFixable: true })),
      ...[...faults, ...doubts].map(({ place, message }) => ({ place, message, isFixable: false })),
    ];
    const byVerdict = groupBy(outlooks, ({ verdict }) =>
      verdict === "works" && doubts.length > 0 ? "unknown" : verdict,
    );
    return {
      name: view.name,
      hosts: new Map(Array.from(byVerdict, ([verdict, hosts]) => [verdict, hosts.map(({ name }) => name)])),
      leftovers: uniqueBy(leftovers, ({ place, message }) => `${placeKey(place)} ${message}`),
    };
  });
  const markers = new Plan();
  // Views that share code share its faults, and each words them with its own name.
  const toMark = views.flatMap(({ leftovers }) => leftovers.filter((one) => !one.isFixable && isInSource(one)));
  for (const { place, message } of uniqueBy(toMark, ({ place }) => placeKey(place)))
    todoAt(markers, place, message, { unlessMarked: true });
  return { views, markers };
}
