import { accessNamedBy, assignmentTo } from "../../syntax/nodes.ts";
import { isExternal } from "../../values/value.ts";
import { ViewCode } from "../code.ts";
import { loadAt, type Load } from "./load.ts";

/** PDF.js imports its worker from this URL, in the page itself where a worker cannot start. */
export const loadsByPdfJs = (code: ViewCode): Load[] =>
  code.named("workerSrc").flatMap((name) => {
    const access = accessNamedBy(name);
    const assignment = assignmentTo(access);
    const isOption = assignment && isExternal(code.valueOf(access!.expression), /pdf.*GlobalWorkerOptions$/i);
    return isOption
      ? loadAt(code, assignment, assignment.right, "script").map((load) => ({ ...load, isAfterBase: true }))
      : [];
  });
