import { cached } from "../cached.ts";
import type { ToolRegistration } from "../libraries/registration.ts";
import type { UncheckedInput } from "../model/model.ts";
import { branchFor } from "../syntax/branches.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { isOnlyTested } from "../syntax/conditions.ts";
import { isLogCall } from "../syntax/logging.ts";
import {
  calleeName,
  callOf,
  callTaking,
  descendants,
  enclosingFunction,
  isAccess,
  keyOf,
  accessOn,
  isEquality,
  isOperator,
  wrapped,
} from "../syntax/nodes.ts";
import { isReference, namedWithin } from "../syntax/scope.ts";
import { placeOf } from "../syntax/script.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { flowOf, parametersOf } from "../values/flow.ts";
import { membersReadAt, readsOf, type MemberRead } from "../values/references.ts";
import { knownString } from "../values/strings.ts";
import { isExternal, isNullish, optionsOf, type Lazy, type Single, type Value } from "../values/value.ts";

/** What the SDKs and FastMCP pass first to the handler of a tool that has no schema. */
const CONTEXT_KEYS = new Set([
  ...["signal", "authInfo", "sessionId", "_meta", "requestId", "requestInfo", "sendNotification", "sendRequest"],
  ...["taskId", "taskStore", "taskRequestedTtl", "closeSSEStream", "closeStandaloneSSEStream"],
  ...["mcpReq", "http", "task", "client", "session", "log"],
]);
const ACCEPTS_ANYTHING = /^zod[\w/-]*#(z\.)?(any|unknown)\(\)(\.(optional|nullable|nullish|describe)\(\))*$/;
/** The language's conversions, and the methods through which schemas are applied. */
const CONVERTS =
  /^(String|Number|Boolean|BigInt|parseInt|parseFloat)$|^assert\b|[.#]((safeP|p)arse(Async)?|validate|assert)$/;

const isArguments = (value: Single): boolean =>
  value.kind === "unknown" && (value.key === "arguments" || value.path === "?arguments");

/** A call checks its argument if it converts it, or if its answer decides something. */
function isCheck(ev: Evaluation, use: TS.Node): boolean {
  const { parent } = wrapped(use);
  const taker = callTaking(use)?.call;
  if (taker) return isExternal(ev.evaluate(taker.expression), CONVERTS) || isOnlyTested(taker);
  const isAgainstLiteral = isEquality(parent) && [parent.left, parent.right].some(ts.isStringLiteralLike);
  return (
    isAgainstLiteral ||
    ts.isTypeOfExpression(parent) ||
    ts.isSwitchStatement(parent) ||
    isOperator(parent, ts.SyntaxKind.InstanceOfKeyword, ts.SyntaxKind.InKeyword)
  );
}

/** The members that are read from an object, and where it goes to code that is not followed and may validate it. */
function membersOf(ev: Evaluation, holders: readonly TS.Node[]): { members: MemberRead[]; lostAt?: TS.Node } {
  const members: MemberRead[] = [];
  for (const holder of holders) {
    const { uses, isPartial } = ts.isObjectBindingPattern(holder)
      ? { uses: [holder], isPartial: false }
      : flowOf(ev, holder);
    const passed = uses.filter(
      (use) => !isLogged(use) && (callTaking(use) || ts.isSpreadAssignment(wrapped(use).parent)),
    );
    if (passed.some((use) => isCheck(ev, use))) return { members: [] };
    if (isPartial || passed.length > 0) return { members: [], lostAt: passed[0] ?? holder };
    members.push(...uses.flatMap((use) => membersReadAt(ev, use)));
  }
  const computedRead = members.find(({ key }) => key === undefined);
  return computedRead ? { members: [], lostAt: computedRead.node } : { members };
}

/** It goes to a logger, or into JSON. */
function isLogged(use: TS.Node): boolean {
  const taker = callTaking(use)?.call;
  return !!taker && (isLogCall(taker) || calleeName(taker) === "stringify");
}

/** The first member that is used, unless any is checked: code that checks by hand is left to its author. */
function firstUnchecked(ev: Evaluation, members: readonly MemberRead[]): MemberRead | undefined {
  const flows = members.map((member) => ({ member, uses: member.reads.flatMap((read) => flowOf(ev, read).uses) }));
  const isCheckedBelow = (use: TS.Node): boolean => {
    const access = accessOn(use);
    return isCheck(ev, use) || (access !== undefined && isCheckedBelow(callOf(access) ?? access));
  };
  if (flows.some(({ uses }) => uses.some(isCheckedBelow))) return undefined;
  return flows.find(({ uses }) => uses.some((use) => !isLogged(use)))?.member;
}

const found = (member: MemberRead | undefined, cause: UncheckedInput["cause"]): UncheckedInput | undefined =>
  member && { argument: member.key!, place: placeOf(member.node), cause };

const notFollowed = (node: TS.Node | undefined): UncheckedInput | undefined =>
  node && { argument: "its arguments", place: placeOf(node), cause: "not-followed" };

/** The SDK and the frameworks validate with the tool's schema, and then call its own handler. */
function inHandler(ev: Evaluation, handler: Value, schemaOf: Lazy): UncheckedInput | undefined {
  const parameter = handler.kind === "function" ? parametersOf(handler.node)[0] : undefined;
  if (!parameter || parameter.dotDotDotToken) return undefined;
  const { members } = membersOf(ev, ts.isIdentifier(parameter.name) ? readsOf(ev, parameter) : [parameter.name]);
  if (members.length === 0) return undefined;
  const schema = schemaOf();
  const ownMembers = members.filter(({ key }) => !CONTEXT_KEYS.has(key!));
  if (isNullish(schema)) return found(firstUnchecked(ev, ownMembers), "no-schema");

  const isObjectSchema = schema.kind === "unknown" && /[.#]object\(\)$/.test(schema.path ?? "");
  const shape = isObjectSchema ? schema.args?.[0]?.() : schema;
  const acceptsAnything = ({ key }: MemberRead): boolean => {
    const slot = shape?.kind === "object" ? shape.slots.get(key!) : undefined;
    return slot !== undefined && isExternal(slot.get(), ACCEPTS_ANYTHING);
  };
  // A value that is only stored or passed on may really be anything.
  const isLookedInto = ({ reads }: MemberRead): boolean => membersOf(ev, reads).members.length > 0;
  return found(firstUnchecked(ev, members.filter(acceptsAnything).filter(isLookedInto)), "any");
}

/** The expressions in a piece of code that may hold a call's arguments. */
const readsIn = cached((root: TS.Node): TS.Node[] =>
  descendants(
    root,
    (node): node is TS.Node => isReference(node) || (isAccess(node) && keyOf(node) === "arguments"),
    true,
  ),
);

const holdsArguments = (ev: Evaluation, node: TS.Node): boolean => optionsOf(ev.evaluate(node)).some(isArguments);

/** A low-level server lists a JSON Schema, which nothing applies, and branches on the tool's name. */
function inDispatcher(ev: Evaluation, name: string, server: string): UncheckedInput | undefined {
  const branches = ev.realm
    .scriptsOf(server)
    .flatMap((script) => script.named(name).filter(ts.isStringLiteralLike))
    .flatMap((literal) => branchFor(literal) ?? [])
    .filter((branch) => !ts.isExpression(branch) && !ts.isFunctionLike(branch));
  const reads = branches.flatMap((branch) => {
    const dispatcher = enclosingFunction(branch);
    if (!dispatcher || mayValidateFirst(ev, dispatcher, branch)) return { members: [], lostAt: branch };
    return membersOf(
      ev,
      readsIn(branch).filter((node) => holdsArguments(ev, node)),
    );
  });
  const member = firstUnchecked(
    ev,
    reads.flatMap(({ members }) => members),
  );
  return found(member, "not-enforced") ?? notFollowed(reads.find(({ lostAt }) => lostAt)?.lostAt);
}

/** Whether the arguments pass a call on their way to the branch, as they do where one validator serves all tools. */
function mayValidateFirst(ev: Evaluation, dispatcher: TS.Node, branch: TS.Node): boolean {
  const isInOtherBranch = (node: TS.Node): boolean =>
    ts.findAncestor(node, (one) => {
      if (one.pos <= branch.pos && branch.end <= one.end) return "quit";
      const test = ts.isIfStatement(one.parent) && one.parent.thenStatement === one ? one.parent.expression : undefined;
      return ts.isCaseClause(one) || (test !== undefined && isEquality(test) && ts.isStringLiteralLike(test.right));
    }) !== undefined;
  const isPassed = (node: TS.Node): boolean => {
    const operand = wrapped(node);
    const isDefaulted = isOperator(operand.parent, ts.SyntaxKind.QuestionQuestionToken, ts.SyntaxKind.BarBarToken);
    return isDefaulted ? isPassed(operand.parent) : callTaking(node) !== undefined && !isLogged(node);
  };
  // A dispatcher that is handed the bare arguments may get them validated.
  if (!namedWithin(dispatcher, "arguments").some(ts.isIdentifier)) return true;
  return readsIn(dispatcher).some(
    (node) => node.end <= branch.pos && isPassed(node) && !isInOtherBranch(node) && holdsArguments(ev, node),
  );
}

export function uncheckedInputOf(
  ev: Evaluation,
  { name, site, definition, handler }: ToolRegistration,
  server: string,
): UncheckedInput | undefined {
  const orCutShort = (input: UncheckedInput | undefined): UncheckedInput | undefined =>
    input ?? (ev.isExhausted ? notFollowed(site) : undefined);
  if (handler) return orCutShort(inHandler(ev, handler, () => ev.member(definition, "inputSchema", site)));
  const known = knownString(name);
  return known === undefined ? undefined : orCutShort(inDispatcher(ev, known, server));
}
