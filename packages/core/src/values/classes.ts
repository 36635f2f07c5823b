import { cached } from "../cached.ts";
import { getOrCreate, groupBy } from "../collections.ts";
import { LIMITS } from "../limits.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { descendants, hasModifier, isFunction, nameOf, unwrap } from "../syntax/nodes.ts";
import { argumentsOf } from "./arguments.ts";
import { instancesOf } from "./contexts.ts";
import type { Evaluation } from "./evaluation.ts";
import { enter, frameOf } from "./frames.ts";
import { applyWrites } from "./mutation.ts";
import { emptyDraft, type Draft } from "./objects.ts";
import {
  computed,
  either,
  literal,
  optionsOf,
  tooLarge,
  type ClassValue,
  type Frame,
  type Lazy,
  type Slot,
  type Value,
} from "./value.ts";
import { writesThrough } from "./writes.ts";

/** The method, function or field initialiser that decides what `this` is at a node. */
const thisOwner = (node: TS.Node): TS.Node | undefined =>
  ts.findAncestor(node.parent, (one) => (isFunction(one) && !ts.isArrowFunction(one)) || ts.isClassLike(one));

export function evaluateThis(ev: Evaluation, node: TS.Node, frame: Frame): Value {
  const owner = thisOwner(node);
  if (!owner) return computed(node);
  const self = frameOf(owner, frame)?.self;
  if (self) return self;
  const member = ts.isPropertyAssignment(owner.parent) ? owner.parent : owner;
  const holder = ts.isClassLike(owner) ? owner : member.parent;
  if (ts.isObjectLiteralExpression(holder) || hasModifier(owner, ts.SyntaxKind.StaticKeyword))
    return ev.evaluate(holder, frame);
  return ts.isClassLike(holder) ? either(instancesOf(ev, holder), true) : computed(node);
}

export const baseExpression = (node: TS.ClassLikeDeclaration): TS.Expression | undefined =>
  node.heritageClauses?.find((clause) => clause.token === ts.SyntaxKind.ExtendsKeyword)?.types[0]?.expression;

/** Each `this.name` in a class, by name. */
const fieldAccesses = cached((node: TS.ClassLikeDeclaration) =>
  groupBy(
    descendants(node, ts.isPropertyAccessExpression, true).filter((access) => {
      const owner = unwrap(access.expression).kind === ts.SyntaxKind.ThisKeyword ? thisOwner(access) : undefined;
      return owner === node || owner?.parent === node;
    }),
    (access) => access.name.text,
  ),
);

/** For older targets, compilers turn a field into `define(this, "name", value)` in the constructor. */
const loweredFields = cached((construction: TS.ConstructorDeclaration) =>
  descendants(construction, ts.isCallExpression).filter(
    ({ expression, arguments: [self, name] }) =>
      ts.isIdentifier(expression) && self?.kind === ts.SyntaxKind.ThisKeyword && name && ts.isStringLiteral(name),
  ),
);

const superCallIn = cached((construction: TS.ConstructorDeclaration) =>
  descendants(construction, ts.isCallExpression).find((call) => call.expression.kind === ts.SyntaxKind.SuperKeyword),
);

/** One class of an instance's chain, with the frames that its field initialisers and methods run in. */
interface Layer {
  node: TS.ClassLikeDeclaration;
  closure: Frame;
  construction: TS.ConstructorDeclaration | undefined;
  frameFor(owner: TS.Node): Frame;
}

/** The classes of an instance, the base first. A base from outside the project is noted on `self`. */
function layersOf(ev: Evaluation, type: ClassValue, args: readonly Lazy[], self: Draft): Layer[] {
  const layers: Layer[] = [];
  let current: Value | undefined = type;
  let given = args;
  while (current?.kind === "class" && layers.length < LIMITS.callDepth) {
    const { node: declaration, closure }: ClassValue = current;
    const construction = declaration.members.filter(ts.isConstructorDeclaration).find((member) => member.body);
    const frames = new Map<TS.Node, Frame>(
      construction && [[construction, enter(construction, closure, { args: given, self })]],
    );
    const frameFor = (owner: TS.Node): Frame => getOrCreate(frames, owner, () => enter(owner, closure, { self }));
    layers.unshift({ node: declaration, closure, construction, frameFor });

    const base = baseExpression(declaration);
    const superCall = base && construction && superCallIn(construction);
    if (superCall) given = argumentsOf(ev, superCall, frameFor(construction));
    current = base && optionsOf(ev.evaluate(base, closure)).find((option) => option.kind !== "literal");
    if (current && current.kind !== "class") self.open = true;
    if (current?.kind === "unknown")
      self.base = { ...current, path: current.path && `${current.path}()`, of: current, args: given, node: self.node };
  }
  return layers;
}

/** The fields and methods that an instance's classes declare, with their first values. */
function declaredMembers(ev: Evaluation, layers: readonly Layer[], self: Value): Map<string, Slot> {
  const declared = new Map<string, Slot>();
  for (const { node: declaration, closure, construction, frameFor } of layers) {
    for (const parameter of construction?.parameters.filter((one) => one.modifiers) ?? []) {
      declared.set(nameOf(parameter.name)!, {
        node: parameter,
        get: () => ev.evaluate(parameter.name, frameFor(construction!)),
      });
    }
    for (const call of construction ? loweredFields(construction) : []) {
      const [, name, value] = call.arguments;
      const get = (): Value => (value ? ev.evaluate(value, frameFor(construction!)) : literal(undefined, call));
      declared.set(nameOf(name)!, { node: call, get });
    }
    for (const member of declaration.members) {
      const name = nameOf(member.name);
      if (name === undefined || hasModifier(member, ts.SyntaxKind.StaticKeyword)) continue;
      if (ts.isPropertyDeclaration(member)) {
        const { initializer } = member;
        const get = (): Value =>
          initializer ? ev.evaluate(initializer, frameFor(declaration)) : literal(undefined, member);
        if (initializer || (!declared.has(name) && !hasModifier(member, ts.SyntaxKind.AbstractKeyword)))
          declared.set(name, { node: member, get });
      } else if (isFunction(member) && member.body && !ts.isSetAccessor(member)) {
        const method: Value = { kind: "function", node: member, closure, self };
        declared.set(name, {
          node: member,
          get: () => (ts.isGetAccessor(member) ? ev.invoke(method, [], member) : method),
        });
      }
    }
  }
  return declared;
}

/** Always the same list, so that what is worked out from it is kept. */
const alone = cached((access: TS.Node): TS.Node[] => [access]);

export function instantiate(ev: Evaluation, type: ClassValue, args: readonly Lazy[], node: TS.Node): Value {
  const self = emptyDraft(node);
  const layers = layersOf(ev, type, args, self);
  if (!ev.spend(layers.reduce((size, layer) => size + layer.node.members.length, 0))) return tooLarge(node);
  self.classes = layers.map((layer) => layer.node);
  const declared = declaredMembers(ev, layers, self);
  const accessed = layers.flatMap((layer) => [...fieldAccesses(layer.node).keys()]);
  for (const name of new Set([...declared.keys(), ...accessed])) {
    const field = declared.get(name);
    if (!field && self.base) continue;
    const get = ev.lazy(node, () => {
      const writes = layers.flatMap(({ node: declaration, construction, frameFor }) =>
        (fieldAccesses(declaration).get(name) ?? []).flatMap((access) => {
          const owner = thisOwner(access)!;
          return writesThrough(
            ev,
            alone(access),
            frameFor(owner),
            owner === construction ? construction.body : undefined,
            1,
          );
        }),
      );
      const initial = field?.get() ?? (writes.length > 0 ? literal(undefined, node) : computed(node));
      return applyWrites(ev, initial, writes);
    });
    self.slots.set(name, { get, node: field?.node ?? node });
  }
  return self;
}
