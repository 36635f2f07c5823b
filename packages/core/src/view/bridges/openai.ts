import { uniqueBy } from "../../collections.ts";
import { placeKey } from "../../files/source-file.ts";
import type { OpenaiUse } from "../../model/bridges.ts";
import { isCaught } from "../../reach/failures.ts";
import { isInDevelopmentBranch } from "../../reach/reach.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { isOnlyTested, isTestedAt } from "../../syntax/conditions.ts";
import {
  accessOn,
  assignmentTo,
  calleeName,
  callTaking,
  contains,
  enclosingFunction,
  isAccess,
  isOperator,
} from "../../syntax/nodes.ts";
import { placeOf, scriptOf } from "../../syntax/script.ts";
import { membersReadAt } from "../../values/references.ts";
import { knownString } from "../../values/strings.ts";
import { optionsOf, type Single } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";

const isOpenai = (value: Single): boolean => value.kind === "unknown" && value.path === "openai";

/** A use with the syntax that the model leaves out. */
interface Found {
  node: TS.Node;
  members: string[];
  /** It only asks whether the global, or the member, is there. */
  isTest: boolean;
  isGuarded: boolean;
}

/** The assignments and calls that define the global, given the nodes that spell its name and those that read it. */
export const openaiDefinitions = (names: readonly TS.Node[], reads: readonly TS.Node[]): TS.Node[] => [
  ...reads.flatMap((read) => assignmentTo(read) ?? []),
  ...names
    .flatMap((name) => callTaking(name)?.call ?? [])
    .filter((call) => /^(defineProperty|stubGlobal)$/.test(calleeName(call) ?? "")),
];

export function findOpenaiUses(code: ViewCode): { openaiUses: OpenaiUse[]; definesOpenai: boolean } {
  const reads = code.globalReads("openai");
  const definitions = openaiDefinitions(code.named("openai"), reads);
  // What a mock reads while it installs itself is no use of the host.
  const installers = definitions.map(
    (node) => enclosingFunction(node) ?? ts.findAncestor(node, ({ parent }) => ts.isSourceFile(parent))!,
  );
  const updatesMock = (read: TS.Node): boolean =>
    assignmentTo(accessOn(read)) !== undefined && definitions.some((node) => scriptOf(node) === scriptOf(read));
  const isPartOfMock = (read: TS.Node): boolean =>
    definitions.some((definition) => contains(definition, read)) ||
    (installers.some((installer) => contains(installer, read)) && (isTested(read) || !code.runsInHost(read)));
  const found = reads
    .filter((read) => !isPartOfMock(read) && !updatesMock(read) && !isInDevelopmentBranch(code.project, read))
    .flatMap((read) => usesOf(code, read));
  const presenceTests = code.named("openai").flatMap(({ parent }): Found[] => {
    const isOnGlobal =
      isOperator(parent, ts.SyntaxKind.InKeyword) &&
      optionsOf(code.valueOf(parent.right)).some((option) => option.kind === "unknown" && option.path === "globalThis");
    return isOnGlobal && !installers.some((installer) => contains(installer, parent))
      ? [{ node: parent, members: [], isTest: true, isGuarded: true }]
      : [];
  });

  // A test says nothing new where the same script goes on to use the global.
  const using = new Set(found.filter(({ isTest }) => !isTest).map(({ node }) => scriptOf(node)));
  const uses = [...found, ...presenceTests].filter(({ node, isTest }) => !isTest || !using.has(scriptOf(node)));
  const openaiUses = uses.map(({ node, members, isGuarded }) => ({ place: placeOf(node), members, isGuarded }));
  return {
    openaiUses: uniqueBy(openaiUses, ({ place, members }) => `${placeKey(place)} ${members.join()}`),
    definesOpenai: definitions.some((definition) => code.reachWithout("openai").mayRun(definition)),
  };
}

function usesOf(code: ViewCode, read: TS.Node): Found[] {
  const uses = code.usesOf(read, "window.openai", isOpenai);
  const found = uses
    .filter((use) => !isReceiverArgument(use))
    .flatMap((use): Found[] => {
      const members = membersReadAt(code.ev, use);
      // A use in another file is reported where the global is read, which is what has to change.
      const here = (node: TS.Node): TS.Node => (scriptOf(node).path === scriptOf(read).path ? node : read);
      if (members.length === 0) return [{ node: here(use), members: [], isTest: isTested(use), isGuarded: true }];
      return members.map(({ key, node }) => ({
        node: here(node),
        members: key === undefined ? computedKeys(code, node) : [key],
        isTest: isTested(node) && isMethodLike(key),
        isGuarded: isGuarded(code, use, node) || code.isFeatureTested(read, "openai"),
      }));
    });
  return found.length > 0 ? found : [{ node: read, members: [], isTest: false, isGuarded: true }];
}

/** The `a` in `method.call(a, …)`, which compilers make of `a.method?.(…)`. */
function isReceiverArgument(use: TS.Node): boolean {
  const argument = callTaking(use);
  return argument?.index === 0 && /^(call|apply|bind)$/.test(calleeName(argument.call) ?? "");
}

/** Testing a method asks whether it exists. Testing a data member, such as `toolOutput`, is reading it. */
const isMethodLike = (key = ""): boolean => /^(call|send|open|request|set|notify|upload|select|get)[A-Z]/.test(key);

function computedKeys(code: ViewCode, node: TS.Node): string[] {
  const keys = ts.isElementAccessExpression(node) ? optionsOf(code.valueOf(node.argumentExpression)) : [];
  return [...new Set(keys.flatMap((key) => knownString(key) ?? []))].sort();
}

/** A hook's dependency list and the `in` operator count as tests here too. */
const isTested = (node: TS.Node): boolean =>
  isOnlyTested(node, ({ parent }) =>
    ts.isArrayLiteralExpression(parent)
      ? callTaking(parent) !== undefined
      : isOperator(parent, ts.SyntaxKind.InKeyword),
  );

/** The member cannot throw in a host that lacks the global. */
function isGuarded(code: ViewCode, use: TS.Node, member: TS.Node): boolean {
  if ((isAccess(member) && member.questionDotToken) || isTestedAt(member, use) || isCaught(code.ev, member))
    return true;
  const without = code.reachWithout("openai");
  const object = ts.isObjectBindingPattern(use) ? use.parent.initializer : use;
  return !without.mayRun(member) || (object !== undefined && without.holds(object) === true);
}
