import { ts, type TS } from "../../syntax/compiler.ts";
import {
  assignmentTo,
  calleeName,
  callTaking,
  isAccess,
  keyOf,
  nameOf,
  wholeString,
  wrapped,
} from "../../syntax/nodes.ts";
import { scriptOf } from "../../syntax/script.ts";
import type { Source } from "../../syntax/source.ts";
import { embed } from "../../values/embedding.ts";
import { flowOf } from "../../values/flow.ts";
import { isStringPiece, literalParts, operandsOf } from "../../values/strings.ts";
import { isExternal, type Part, type Value } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import type { Load } from "./load.ts";
import { loadsInFragment } from "./markup.ts";

const LOADING_MARKUP = /<(?:img|script|link|iframe|video|audio|source|track|image|base)[\s>]|url\(|@import/i;
/** Methods of strings, lists and regular expressions. A function of the app's own is followed, whatever its name. */
const COMPARES = /^(includes|indexOf|startsWith|test)$/;
/** The paths of functions that never render their argument. */
const TAKES_TEXT =
  /^(console\.\w+|Blob|\w*Error|RegExp|escape-html#)$|[#.](writeText|createTextNode|sendMessage|sendLog|escape)$/;

/** A class, since V8 keeps what an object literal's getter refers to, here a whole view, until a full collection. */
class LazyHole {
  constructor(
    readonly node: TS.Node,
    private readonly compute: () => Value,
  ) {}

  get hole(): Value {
    return this.compute();
  }
}

/** A string as text to be parsed. Its holes are evaluated only if a URL turns out to have one. */
export function embedString(code: ViewCode, whole: TS.Node): Source {
  const partsIn = (node: TS.Node): Part[] => {
    if (isStringPiece(node)) return literalParts(node);
    const operands = operandsOf(node);
    if (operands.length > 1) return operands.flatMap(partsIn);
    return [
      new LazyHole(
        node,
        code.ev.lazy(node, () => code.ev.evaluate(node)),
      ),
    ];
  };
  return embed(partsIn(whole), scriptOf(whole).path);
}

/** Whether a string is only displayed, logged, compared or sent away at this use. */
function isKeptAsText(code: ViewCode, use: TS.Node): boolean {
  const node = wrapped(use);
  const call = callTaking(node)?.call;
  if (call) return COMPARES.test(calleeName(call) ?? "") || isExternal(code.valueOf(call.expression), TAKES_TEXT);
  return (
    ts.isJsxExpression(node) &&
    ts.isJsxElement(node.parent) &&
    !/^(style|script)$/.test(nameOf(node.parent.openingElement.tagName) ?? "")
  );
}

function staysText(code: ViewCode, whole: TS.Node): boolean {
  const { parent } = wrapped(whole);
  const target =
    ts.isBinaryExpression(parent) && assignmentTo(parent.left) && isAccess(parent.left)
      ? keyOf(parent.left)
      : undefined;
  if (target === "innerHTML" || target === "outerHTML") return false;
  if (target === "value" || target === "placeholder" || target === "innerText") return true;
  // `textContent` is how a style element gets its rules.
  if (target === "textContent") return /^\s*</.test(embedString(code, whole).text);
  if (ts.isJsxAttribute(parent)) return !/^(style|class|className|srcDoc)$/.test(nameOf(parent.name) ?? "");
  const { uses, isPartial } = code.ev.ask(() => flowOf(code.ev, whole));
  return !isPartial && uses.every((use) => isKeptAsText(code, use));
}

/** HTML and CSS that scripts hold in strings. */
export function loadsInStrings(code: ViewCode): Load[] {
  const wholes = new Set(
    code.graph.scripts.flatMap((script) =>
      script.markup.filter(({ text }) => LOADING_MARKUP.test(text)).map(wholeString),
    ),
  );
  return [...wholes].flatMap((whole) => {
    const loads = loadsInFragment(code, embedString(code, whole));
    return loads.length === 0 || staysText(code, whole) ? [] : loads.map((load) => ({ ...load, node: whole }));
  });
}
