import { uniqueBy } from "../../collections.ts";
import { placeKey, type Place } from "../../files/source-file.ts";
import { LIMITS } from "../../limits.ts";
import type { ToolArguments } from "../../model/contract.ts";
import { oneOf, unknownData, type Data, type Property } from "../../model/data.ts";
import { COMPUTED } from "../../model/reasons.ts";
import { ts } from "../../syntax/compiler.ts";
import { placeOf } from "../../syntax/script.ts";
import { contextsOf } from "../../values/contexts.ts";
import type { Evaluation } from "../../values/evaluation.ts";
import { HOLE, knownString } from "../../values/strings.ts";
import { toData } from "../../values/to-data.ts";
import { optionsOf, type Frame, type Lazy, type Single, type Value } from "../../values/value.ts";
import { toolCallSites, type ToolCallSite } from "../bridges/tool-calls.ts";
import type { ViewCode } from "../code.ts";

export const findToolArguments = (code: ViewCode): ToolArguments[] =>
  uniqueBy(
    toolCallSites(code).flatMap((site) => argumentsAt(code, site)),
    ({ tool, place }) => `${tool} ${placeKey(place)}`,
  );

/** A wrapper's callers are taken one by one, so that each name goes with its own arguments. */
function argumentsAt({ ev }: ViewCode, { node, nameIn, argumentsIn }: ToolCallSite): ToolArguments[] {
  const isSingle = (frame: Frame): boolean => nameIn(frame).kind === "string" && argumentsIn(frame).kind === "object";
  return ev
    .ask(() => contextsOf(ev, node, ev.root, LIMITS.wrapperDepth, isSingle))
    .flatMap((frame) => {
      const [name, given] = ev.ask(() => [nameIn(frame), argumentsIn(frame)]);
      // What a wrapper fills in for its callers is not written where the mistake is.
      const isWritten =
        given.kind === "object" && !ts.isParameter(given.node.parent) && !ts.isBinaryExpression(given.node.parent);
      return optionsOf(name).flatMap((option) => {
        const tool = knownString(option);
        const isNamedHere = ts.isCallExpression(option.node.parent);
        const place = placeOf(isWritten ? given.node : isNamedHere ? option.node.parent : node);
        return tool === undefined ? [] : { tool, given: plainData(ev, given, place, LIMITS.wrapperDepth), place };
      });
    });
}

/** Data that keeps no hold on the view's code. Only literals can be judged, so what takes long is left unknown. */
function plainData(ev: Evaluation, value: Value, near: Place, depth: number): Data {
  const inner = (get: Lazy, place: Place): Data =>
    plainData(ev, ev.ask(get, LIMITS.conditionSteps.view), place, depth - 1);
  const variantOf = (one: Single): Data => {
    const place = placeOf(one.node);
    const data = one.kind === "object" || one.kind === "literal" ? toData(ev, one, place) : undefined;
    if (data?.kind === "scalar") return data;
    if (one.kind === "string") {
      const text = knownString(one);
      return text === undefined
        ? { kind: "pattern", pattern: HOLE, isFromEnvironment: false, place }
        : { kind: "scalar", value: text, place };
    }
    if (depth > 0 && one.kind === "array" && ev.spend(one.items.length)) {
      return {
        kind: "array",
        items: one.items.map((item) => inner(() => item, place)),
        open: one.open,
        isLiteral: false,
        place,
      };
    }
    if (depth === 0 || one.kind !== "object" || data?.kind !== "object" || !ts.isObjectLiteralExpression(one.node))
      return unknownData(COMPUTED, place);
    const properties = Array.from(
      data.properties.values(),
      ({ key, optional, place, keyPlace, valuePlace }): [string, Property] => [
        key,
        { key, optional, place, keyPlace, valuePlace, value: inner(one.slots.get(key)!.get, valuePlace) },
      ],
    );
    return { ...data, properties: new Map(properties) };
  };
  return oneOf(optionsOf(value).map(variantOf), near);
}
