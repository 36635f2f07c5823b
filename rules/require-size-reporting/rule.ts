import {
  addEntry,
  hostsWithout,
  replace,
  type Fault,
  type Model,
  type Rule,
  type SizingFault,
  type View,
} from "@bridgelint/core/model";
import { uniqueByPlace } from "../shared/duplicates.ts";
import { fixOf } from "../shared/fixes.ts";
import { viewsWithOwnBridge } from "../shared/views.ts";

export const requireSizeReporting: Rule = {
  name: "require-size-reporting",
  description: "Require a view to tell its host how tall its content is",
  severity: "warn",
  fixes: ["safe", "suggestion"],
  check(model, report) {
    const views = viewsWithOwnBridge(model).filter(({ isComplete }) => isComplete);
    const faults = views.flatMap((view) =>
      view.behaviour.sizing.flatMap((fault): Fault[] => {
        const details = describe(model, view, fault);
        return details ? [{ ...details, place: fault.place, subject: view.name, view }] : [];
      }),
    );
    // Several views may share a stylesheet, a component or a bridge.
    uniqueByPlace(faults).forEach(report);
  },
};

function describe(model: Model, view: View, fault: SizingFault): Omit<Fault, "place" | "subject"> | undefined {
  if (fault.kind === "viewport-height") {
    return {
      message: `${fault.selector} has ${fault.declaration} while the frame follows the page's height, so the frame of ${view.name} never fits its content, and any margin makes it grow without end: remove it, or turn autoResize off and send a fixed height.`,
      fixes: fixOf(`Remove ${fault.declaration}`, "suggestion", replace(fault.place, "")),
    };
  }
  if (fault.kind === "turned-off") {
    const { options } = fault;
    const isHere = options.isLiteral && options.place.start === fault.place.start;
    return {
      message: `Options without autoResize turn it off, so ${view.name} is cut off at the host's default height: add autoResize: true.`,
      fixes: isHere ? fixOf("Add autoResize: true", "safe", addEntry(options.place, "autoResize: true")) : [],
    };
  }
  const tellsChatgpt = view.openaiUses.some(({ members }) => members.includes("notifyIntrinsicHeight"));
  const affected = tellsChatgpt ? hostsWithout(model.hosts, "providesWindowOpenai") : undefined;
  if (tellsChatgpt && !affected) return undefined;
  return {
    message: `${view.name} never reports its size, so it is cut off at the default height of ${affected?.titles ?? "the host"}: send ui/notifications/size-changed from a ResizeObserver.`,
    hosts: affected?.names,
  };
}
