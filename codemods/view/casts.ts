import {
  callTaking,
  codeOf,
  isAccess,
  nameOf,
  referentOf,
  scriptOf,
  ts,
  type Script,
  type TS,
} from "@bridgelint/core/syntax";

/** The type of `openai` in `{ openai?: Api }`, or in `Window & { openai?: Api }`. */
function memberTypeIn(type: TS.TypeNode, { ast }: Script): string | undefined {
  const parts = ts.isIntersectionTypeNode(type) ? [...type.types] : [type];
  const member = parts
    .filter(ts.isTypeLiteralNode)
    .flatMap(({ members }) => members.filter(ts.isPropertySignature))
    .find(({ name }) => nameOf(name) === "openai");
  if (!member?.type) return undefined;
  const written = ast.text.slice(member.type.pos, member.type.end).trim();
  return member.questionToken && written !== "any" ? `${written} | undefined` : written;
}

/** The type that a read had from a cast of `window`. */
export function castOf(read: TS.Node): string | undefined {
  if (!isAccess(read)) return undefined;
  let owner: TS.Node = read.expression;
  while (ts.isParenthesizedExpression(owner) || ts.isNonNullExpression(owner)) owner = owner.expression;
  if (ts.isIdentifier(owner)) return referentOf(owner) ? `typeof ${owner.text}.openai` : undefined;
  if (!ts.isAssertionExpression(owner) || owner.type.kind === ts.SyntaxKind.AnyKeyword) return "any";
  const { type } = owner;
  const whole = ts.isTypeReferenceNode(type) || ts.isTypeLiteralNode(type) ? codeOf(type) : `(${codeOf(type)})`;
  return memberTypeIn(type, scriptOf(read)) ?? `${whole}["openai"]`;
}

/** The host with that type, in parentheses where it is an operand. */
export function withCast(host: string, cast: string, read: TS.Node): string {
  const { parent } = read;
  const typed = cast === "any" ? `${host} as any` : `${host} as unknown as ${cast}`;
  const standsAlone =
    ts.isVariableDeclaration(parent) ||
    ts.isReturnStatement(parent) ||
    ts.isIfStatement(parent) ||
    ts.isParenthesizedExpression(parent) ||
    callTaking(read)?.call === parent;
  return standsAlone ? typed : `(${typed})`;
}
