import { ts } from "ts-morph";

/** Fields that every node is given for the binder, the checker or the emitter. Unset, they read as empty too. */
const UNUSED_FIELDS = new Set([
  ...["id", "original", "emitNode", "modifierFlagsCache", "transformFlags"],
  ...["jsDoc", "localSymbol", "nextContainer", "flowNode", "endFlowNode", "returnFlowNode"],
]);

const NODE_MAKERS = new Set(["createNodeFactory", "NodeObject", "TokenOrIdentifierObject"]);

/** Set from the first name `await` in a file on. */
const SWITCH = "tracksTransformFlags";

function fieldSetBy(statement) {
  const { left, right } = ts.isExpressionStatement(statement) ? statement.expression : {};
  const isEmpty = right && (ts.isVoidExpression(right) || right.text === "0");
  return left && ts.isPropertyAccessExpression(left) ? { name: left.name.text, isEmpty } : undefined;
}

const calleeOf = (statement) => (ts.isExpressionStatement(statement) ? statement.expression.expression?.text : "");

/** What takes a statement's place, if anything does. */
function replacementOf(statement, file) {
  const field = fieldSetBy(statement);
  if (field?.isEmpty && UNUSED_FIELDS.has(field.name)) return ";";
  if (field?.name !== "transformFlags" && calleeOf(statement) !== "aggregateChildrenFlags") return undefined;
  const code = statement.getText(file);
  const marksAwait = code.includes(`|= ${ts.TransformFlags.ContainsPossibleTopLevelAwait}`);
  return marksAwait ? `{ ${SWITCH} = true; ${code} }` : `{ if (${SWITCH}) ${code} }`;
}

/**
 * The compiler's code without the bookkeeping that its parser does for later phases, which is a fifth of parsing and of
 * the trees. The parser itself reads one transform flag, to find `await` at the top of a module. A node is made after its
 * children, so the flags are worked out only once that name has been seen.
 */
export function withLeanParser(code) {
  const file = ts.createSourceFile("compiler.js", code, ts.ScriptTarget.Latest);
  let [result, offset] = [`var ${SWITCH} = false;`, 0];
  const replace = (start, end, text) => {
    result += code.slice(offset, start) + text;
    offset = end;
  };
  const visit = (node, makesNodes) => {
    if (ts.isFunctionDeclaration(node) && node.name.text === "initializeState")
      replace(node.body.statements.pos, node.body.statements.pos, `${SWITCH} = false;`);
    // `({ a: await b })` is first tried as parameters, where `await` is a name. The nodes of a failed try are dropped.
    if (ts.isFunctionDeclaration(node) && node.name.text === "tryParse") {
      const attempt = node.body.statements[0].expression.getText(file);
      const body = `const was = ${SWITCH}, result = ${attempt}; if (!result) ${SWITCH} = was; return result;`;
      return replace(node.body.statements.pos, node.body.statements.end, body);
    }
    const replacement = makesNodes && replacementOf(node, file);
    if (replacement) replace(node.getStart(file), node.end, replacement);
    else ts.forEachChild(node, (child) => visit(child, makesNodes || NODE_MAKERS.has(node.name?.text)));
  };
  visit(file, false);
  return result + code.slice(offset);
}
