import { replace, textAt, type Fault, type HtmlFault, type Rule, type View } from "@bridgelint/core/model";
import { uniqueByPlace } from "../shared/duplicates.ts";
import { fixOf } from "../shared/fixes.ts";
import { hostedViews } from "../shared/views.ts";
import { bodyFaults, emptyTextFaults } from "./bodies.ts";

export const validViewHtml: Rule = {
  name: "valid-view-html",
  description: "Require a view's HTML to have content, and its inline scripts to parse",
  severity: "error",
  fixes: ["unsafe"],
  check(model, report) {
    const inPages = hostedViews(model).flatMap((view) => {
      // A framework, or code that was not found, may fill an empty page.
      const mayBeFilled = !view.isComplete || view.resources.some(({ framework }) => framework?.ownsBridge);
      return view.behaviour.html
        .filter(({ kind }) => kind !== "empty" || !mayBeFilled)
        .map((fault): Fault => ({ place: fault.place, subject: view.name, ...describe(fault, view), view }));
    });
    [...bodyFaults(model), ...uniqueByPlace(inPages), ...emptyTextFaults(model)].forEach(report);
  },
};

function describe(fault: HtmlFault, { name }: View): Pick<Fault, "message" | "fixes"> {
  if (fault.kind === "empty")
    return {
      message: `${name} has no content and no script, so the view is blank: serve the built page, or add its script.`,
    };
  if (fault.kind === "syntax")
    return { message: `A script of ${name} does not parse, so none of it runs: ${fault.problem.replace(/\.$/, "")}.` };
  if (fault.kind === "bare-import")
    return {
      message: `No bundler sees ${name}, and a browser cannot import ${fault.specifier} by name, so none of this script runs: bundle the page, or import a CDN's URL and add its origin to resourceDomains.`,
    };
  if (fault.kind === "not-built")
    return {
      message: `The build does not make ${fault.path}, so reading the view fails: read ${fault.made.join(" or ")} instead.`,
    };
  const { place } = fault;
  const tagName = /^<\\?\/(script)$/i.exec(textAt(place))?.[1];
  const edit = tagName ? replace(place, `<\\/${tagName}`) : undefined;
  return {
    message: `This closing tag ends a script of ${name} early, so none of it runs: the HTML must have <\\/script> here.`,
    fixes: fixOf("Escape the closing tag", "unsafe", edit),
  };
}
