import { ts, type TS } from "../../syntax/compiler.ts";
import { exitOf, presentIf } from "../../syntax/conditions.ts";
import type { Element } from "../../syntax/html.ts";
import { isLogCall } from "../../syntax/logging.ts";
import {
  accessNamedBy,
  assignmentTo,
  calleeName,
  contains,
  descendants,
  enclosingFunction,
  isAccess,
  isAssignment,
  isCall,
  isFunction,
  isOperator,
  keyOf,
  unwrap,
  type CallNode,
} from "../../syntax/nodes.ts";
import { isStringPiece } from "../../values/strings.ts";
import { functionsAt } from "../bridges/evaluated.ts";
import { sdkCreations } from "../bridges/sdk-creations.ts";
import { hookCalls } from "../bridges/tool-calls.ts";
import type { ViewCode } from "../code.ts";
import type { Path } from "./path.ts";
import type { Trace } from "./trace.ts";

/** How a page tells its reader, in words or by a class, that more is to come. */
const SAYS_WAIT =
  /\b(loading|waiting|fetching|connecting|spinner|skeleton|animate-(spin|pulse)|progressbar)\b|\w(\u2026|\.\.\.)\s*(<|$)/i;

const isText = (node: TS.Node): node is TS.LiteralLikeNode => ts.isJsxText(node) || isStringPiece(node);
const isLogged = (node: TS.Node): boolean =>
  ts.findAncestor(node, (one) => ts.isCallExpression(one) && isLogCall(one)) !== undefined;

/** The texts in a piece of code, and in the components that it shows. */
function textsIn(code: ViewCode, branch: TS.Node): TS.LiteralLikeNode[] {
  const within = <T extends TS.Node>(root: TS.Node, test: (node: TS.Node) => node is T): T[] =>
    [root, ...descendants(root, test, true)].filter(test);
  const components = within(branch, ts.isJsxOpeningLikeElement).flatMap(({ tagName }) => functionsAt(code, tagName));
  return [branch, ...components].flatMap((root) => within(root, isText)).filter((text) => !isLogged(text));
}

/** The branch that runs while `node` is missing, if it is tested for that. */
function branchWithout(node: TS.Node): TS.Node | undefined {
  const choice = ts.findAncestor(
    node.parent,
    (one) =>
      !ts.isExpression(one) ||
      ts.isConditionalExpression(one) ||
      (isOperator(one, ts.SyntaxKind.AmpersandAmpersandToken) && ts.isJsxExpression(one.parent)),
  );
  if (!choice) return undefined;
  const [test, ifTrue, ifFalse] = ts.isIfStatement(choice)
    ? [choice.expression, choice.thenStatement, choice.elseStatement]
    : ts.isConditionalExpression(choice)
      ? [choice.condition, choice.whenTrue, choice.whenFalse]
      : ts.isBinaryExpression(choice)
        ? [choice.left, choice.right]
        : [];
  const showsPresent = (holds: boolean): boolean => !!test && presentIf({ test, holds }).includes(node);
  return showsPresent(true) ? ifFalse : showsPresent(false) ? ifTrue : undefined;
}

/** `return null`, in a component that has nothing else to show before it. */
function rendersNothing(code: ViewCode, branch: TS.Node): boolean {
  const exit = exitOf(branch);
  const fn = exit && enclosingFunction(exit);
  if (!fn || !ts.isReturnStatement(exit) || exit.expression?.kind !== ts.SyntaxKind.NullKeyword) return false;
  const elements = descendants(fn, ts.isJsxOpeningLikeElement);
  // Only the component that gets the result is the whole view. Another may be a part that is left out.
  const isRoot = [...sdkCreations(code), ...hookCalls(code).map(({ call }) => call)].some((call) => contains(fn, call));
  return isRoot && elements.length > 0 && elements.every(({ pos }) => pos > exit.pos);
}

/** The page has no text or control, and its scripts draw nothing until they are called back. */
function startsBlank({ graph }: ViewCode): boolean {
  const isEmpty = ({ tag, content }: Element): boolean =>
    /^(script|style|title|meta|link)$/.test(tag) ||
    (/^(html|head|body|div|main|section|ul|p|pre|h\d)$/.test(tag) && !content.text.split("<", 1)[0]!.trim());
  const mayDraw = (node: TS.Node): node is TS.Node =>
    (ts.isExpressionStatement(node) &&
      isCall(unwrap(node.expression)) &&
      !/^(connect|addEventListener|observe|postMessage)$/.test(
        calleeName(unwrap(node.expression) as CallNode) ?? "",
      )) ||
    (isAssignment(node) && isAccess(node.left) && /^(text|inner)/.test(keyOf(node.left) ?? ""));
  return (
    graph.documents.length > 0 &&
    graph.documents.every(({ elements }) => elements.every(isEmpty)) &&
    graph.scripts.every(
      ({ ast }) => descendants(ast, mayDraw).length + descendants(ast, ts.isJsxOpeningLikeElement, true).length === 0,
    )
  );
}

/** Whether the view says that it is waiting wherever it finds no `structuredContent`. */
export function waitsWithoutData({ code, holders }: Trace): boolean {
  const isData = ({ source, keys }: Path): boolean =>
    source.tools === "opening" && keys[0] === "structuredContent" && keys.length < 3;
  const nodes = holders.all.filter(({ paths }) => paths.some(isData)).map(({ node }) => node);
  return nodes.some((node) => {
    const branch = branchWithout(node);
    return (
      branch !== undefined &&
      (rendersNothing(code, branch) || textsIn(code, branch).some(({ text }) => SAYS_WAIT.test(text)))
    );
  });
}

/** Whether the view says that it is waiting before any result has come. */
export function startsWaiting(code: ViewCode): boolean {
  // A view that draws from the tool's input has something to show by the time that the result comes.
  const onInput = code.ownNamed("ontoolinput").flatMap((name) => assignmentTo(accessNamedBy(name))?.right ?? []);
  const textsOnInput = onInput.flatMap((handler) => textsIn(code, handler));
  if (textsOnInput.some(({ text }) => SAYS_WAIT.test(text))) return true;
  const readsInput = (handler: TS.Node): boolean =>
    isFunction(handler) &&
    handler.parameters.length > 0 &&
    descendants(handler, ts.isCallExpression).some((call) => !isLogged(call));
  if (onInput.map(unwrap).some(readsInput)) return false;
  const inMarkup = code.graph.documents
    .flatMap(({ elements }) => elements)
    .filter(
      ({ tag, attributes }) =>
        !/^(script|style|title|html|head|body|input|textarea|img)$/.test(tag) && !attributes.has("hidden"),
    )
    .some(({ attributes, content }) =>
      SAYS_WAIT.test(`${attributes.get("class")?.value} ${content.text.split("<", 1)[0]}`),
    );
  return (
    inMarkup ||
    startsBlank(code) ||
    code.graph.scripts.some(({ ast }) => descendants(ast, isText, true).some((text) => isShownFirst(code, text)))
  );
}

/** It is written when the script starts, or by a component's early return. */
function isShownFirst(code: ViewCode, text: TS.LiteralLikeNode): boolean {
  if (!SAYS_WAIT.test(text.text) || isLogged(text) || !code.isOwn(text)) return false;
  const fn = enclosingFunction(text);
  const statement = ts.findAncestor(text, ts.isStatement);
  if (!fn) return statement !== undefined && ts.isExpressionStatement(statement);
  const isEarly = statement && ts.isReturnStatement(statement) && statement.parent !== fn.body;
  return isEarly === true && ts.findAncestor(text, ts.isJsxElement) !== undefined;
}
