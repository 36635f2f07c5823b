import { LIMITS } from "../../../limits.ts";
import { ts, type TS } from "../../../syntax/compiler.ts";
import { nameOf } from "../../../syntax/nodes.ts";
import { baseExpression, instantiate } from "../../../values/classes.ts";
import type { BuiltinCall, Evaluation } from "../../../values/evaluation.ts";
import { enter } from "../../../values/frames.ts";
import type { Draft } from "../../../values/objects.ts";
import { knownString } from "../../../values/strings.ts";
import {
  computed,
  either,
  isNullish,
  type ClassValue,
  type Lazy,
  type Unknown,
  type Value,
} from "../../../values/value.ts";
import { argument, namedArguments } from "./arguments.ts";
import { environment, importedPath } from "./imports.ts";
import type { Instance } from "./objects.ts";

export interface Field {
  name: string;
  node: TS.PropertyDeclaration;
  /** Absent for an attribute with no annotation, such as a member of an enum. */
  type?: Lazy;
  initial?: Lazy;
}

interface ClassShape {
  kind: "dataclass" | "model" | "settings" | "typed-dict" | "enum" | "plain";
  /** Those of its bases first. */
  fields: Field[];
}

const KINDS = new Map<string | undefined, ClassShape["kind"]>([
  ["pydantic.BaseModel", "model"],
  ["pydantic.BaseSettings", "settings"],
  ["pydantic_settings.BaseSettings", "settings"],
  ["typing.TypedDict", "typed-dict"],
  ["typing.NamedTuple", "dataclass"],
  ...["Enum", "StrEnum", "IntEnum"].map((name) => [`enum.${name}`, "enum"] as const),
]);

/** A class and those of the project that it extends, and what the last of them extends. */
function lineageOf(ev: Evaluation, type: ClassValue): { classes: ClassValue[]; base: Value | undefined } {
  const classes: ClassValue[] = [];
  let base: Value | undefined = type;
  while (base?.kind === "class" && classes.length < LIMITS.callDepth) {
    classes.push(base);
    const written = baseExpression(base.node);
    base = written && ev.evaluate(written, base.closure);
  }
  return { classes, base };
}

export function shapeOf(ev: Evaluation, type: ClassValue): ClassShape {
  const { classes, base } = lineageOf(ev, type);
  const fields = new Map<string, Field>();
  for (const { node: declaration, closure } of classes.toReversed()) {
    const frame = enter(declaration, closure, { self: type });
    const lazily = (node: TS.Node | undefined): Lazy | undefined =>
      node && ev.lazy(node, () => ev.evaluate(node, frame));
    for (const node of declaration.members.filter(ts.isPropertyDeclaration)) {
      const name = nameOf(node.name)!;
      const annotation = lazily(ts.getDecorators(node)?.[0]?.expression) ?? fields.get(name)?.type;
      fields.set(name, { name, node, type: annotation, initial: lazily(node.initializer) });
    }
  }
  const isDataclass = classes.some(({ node, closure }) =>
    ts
      .getDecorators(node)
      ?.some(({ expression }) =>
        /\.(dataclass|define)(\(\))?$/.test(importedPath(ev.evaluate(expression, closure)) ?? ""),
      ),
  );
  return { kind: KINDS.get(importedPath(base)) ?? (isDataclass ? "dataclass" : "plain"), fields: [...fields.values()] };
}

/** The call of `Field` or `field`, if a value is one. */
export const fieldOptions = (value: Value | undefined): Unknown | undefined =>
  /^(pydantic\.Field|dataclasses\.field|attrs?\.field)\(\)$/.test(importedPath(value) ?? "")
    ? (value as Unknown)
    : undefined;

export const dataFields = ({ fields }: ClassShape): Field[] =>
  fields.filter(({ name, type }) => type && !/^(_|model_config$)/.test(name));

function defaultOf(ev: Evaluation, { initial, node }: Field): Value {
  const value = initial?.() ?? computed(node);
  const options = fieldOptions(value);
  if (!options) return value;
  const factory = argument(options.args, -1, "default_factory");
  return factory
    ? ev.invoke(factory, [], node)
    : ev.member(namedArguments(options.args, ["default"], node), "default", node);
}

export const camelCase = (name: string): string =>
  name.replace(/(?<=[a-z\d])_([a-z])/g, (_all, letter: string) => letter.toUpperCase());

/** A field's name in JSON; nothing if a function that is not known makes it. */
export function aliasOf({ fields }: ClassShape, { name, initial }: Field): string | undefined {
  const options = fieldOptions(initial?.())?.args;
  const alias = argument(options, -1, "serialization_alias") ?? argument(options, -1, "alias");
  if (alias) return knownString(alias);
  const config = fields.find((one) => one.name === "model_config")?.initial?.();
  const generator = config?.kind === "object" ? config.slots.get("alias_generator")?.get() : undefined;
  if (!generator) return name;
  return importedPath(generator)?.endsWith(".to_camel") ? camelCase(name) : undefined;
}

export function callClass(type: ClassValue, { ev, args, node }: BuiltinCall): Value {
  const shape = shapeOf(ev, type);
  const fields = dataFields(shape);
  if (shape.kind === "enum") return args[0]?.() ?? computed(node);
  if (shape.kind === "typed-dict") return namedArguments(args, [], node);
  const self = instantiate(ev, type, args, node);
  if (self.kind !== "object") return self;
  const instance = Object.assign(self as Draft, { type }) as Draft & Instance;
  if (shape.kind === "plain") return instance;

  const given = namedArguments(
    args,
    fields.map(({ name }) => name),
    node,
  );
  const aliases = new Map(
    fields.map((field) => [field.name, shape.kind === "model" ? aliasOf(shape, field) : field.name]),
  );
  for (const field of fields) {
    const slot = given.slots.get(field.name) ?? given.slots.get(aliases.get(field.name) ?? "");
    const declared = instance.slots.get(field.name)!;
    const otherwise = (): Value => {
      // What the class's own methods assign is part of the declared value.
      const value = fieldOptions(field.initial?.()) ? defaultOf(ev, field) : declared.get();
      if (shape.kind !== "settings") return given.open ? either([value, computed(node)], true) : value;
      const setting = ev.member(environment(node), field.name.toUpperCase(), node);
      return setting.kind === "unknown" && !isNullish(value) ? either([setting, value]) : setting;
    };
    const get = slot?.optional ? () => either([slot.get(), otherwise()]) : (slot?.get ?? otherwise);
    instance.slots.set(field.name, { get: ev.lazy(node, get), node: slot?.node ?? field.node });
  }
  const named = [...aliases].filter((entry): entry is [string, string] => entry[1] !== undefined);
  return Object.assign(instance, { fields: new Map(named), open: named.length < aliases.size, base: undefined });
}

/** An attribute or a method that is read from the class itself. */
export function classAttribute(ev: Evaluation, type: ClassValue, key: string, node: TS.Node): Value {
  for (const { node: declaration, closure } of lineageOf(ev, type).classes) {
    const member = declaration.members.findLast((one) => nameOf(one.name) === key);
    if (member && ts.isMethodDeclaration(member)) return { kind: "function", node: member, closure, self: type };
    if (!member || !ts.isPropertyDeclaration(member)) continue;
    const value = member.initializer && ev.evaluate(member.initializer, enter(declaration, closure, { self: type }));
    // An attribute that starts as `None` is filled in later.
    return value && !isNullish(value) ? value : computed(node);
  }
  return computed(node);
}
