import { groupBy } from "../../collections.ts";
import type { MessageFault } from "../../model/behaviour.ts";
import { at, isAbsent, scalarOf, type Data } from "../../model/data.ts";
import { COMPUTED } from "../../model/reasons.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { enclosingFunction, isCall } from "../../syntax/nodes.ts";
import { bodyAround, placeOf } from "../../syntax/script.ts";
import type { ViewCode } from "../code.ts";
import { isCalledOnApp } from "./app.ts";
import { argumentData, dataOf } from "./evaluated.ts";
import { appCalls, callsNamed, isOfOpenai } from "./host-calls.ts";
import { envelopesIn, type Envelope } from "./posted.ts";
import { sdkCreations } from "./sdk-creations.ts";
import { describeMismatch, mismatchOf, type Shape } from "./shapes.ts";
import { OPENAI_SIGNATURES, SIGNATURES, VIEW_STATE, type Signature } from "./signatures.ts";

/** A place that sends a message, and what is wrong with it, if anything. */
interface SentMessage {
  node: TS.Node;
  subject: string;
  fault: MessageFault | undefined;
}

function problemWith(data: Data, shape: Shape, whole: string, usualKey?: string): string | undefined {
  const mismatch = mismatchOf(data, shape);
  if (mismatch) return describeMismatch(mismatch, whole);
  // Unknown keys are dropped in silence, which matters where they carry all that was meant.
  const known = Object.keys(typeof shape === "object" && "fields" in shape ? shape.fields : {}).map((key) =>
    key.replace("?", ""),
  );
  const written =
    data.kind === "object" && !data.open
      ? [...data.properties.keys()].filter((key) => !PROTOCOL_KEYS.includes(key))
      : [];
  const dropped = written.find((key) => !known.includes(key));
  const isLost = usualKey
    ? !written.includes(usualKey)
    : known.length > 0 && !written.some((key) => known.includes(key));
  return dropped && isLost ? `${dropped} is not a parameter` : undefined;
}

function sdkMessages(code: ViewCode): SentMessage[] {
  if (sdkCreations(code).length === 0) return [];
  return [...SIGNATURES, VIEW_STATE].flatMap(({ members, params, example, harm, ...rest }) =>
    members.flatMap((subject) =>
      appCalls(code, subject)
        .filter((call) => code.isOwn(call) && code.runsInHost(call))
        .map((call): SentMessage => {
          const data = argumentData(code, call, 0);
          const isCleared = "isNullable" in rest && isAbsent(data);
          const problem = isCleared
            ? undefined
            : problemWith(data, params!, "its argument", "usualKey" in rest ? rest.usualKey : undefined);
          const isApp = (): boolean => subject === "callServerTool" || isCalledOnApp(code, call);
          const fault = problem && isApp() ? { problem, harm, remedy: `write ${subject}(${example})` } : undefined;
          return { node: call, subject, fault: fault && { kind: "sent", subject, place: placeOf(call), ...fault } };
        }),
    ),
  );
}

const openaiMessages = (code: ViewCode): SentMessage[] =>
  Object.entries(code.named("openai").length > 0 ? OPENAI_SIGNATURES : {}).flatMap(([name, { args, example, harm }]) =>
    callsNamed(
      code,
      name,
      (callee) => isOfOpenai(callee) && callee.kind === "unknown" && callee.path === `openai.${name}`,
    )
      .filter((call) => code.isOwn(call) && code.runsInHost(call))
      .map((call): SentMessage => {
        const subject = `window.openai.${name}`;
        const problem = args
          .map((shape, index) => {
            const data = argumentData(code, call, index);
            // Arguments may be left out, and `null` clears the state.
            const mayBeAbsent = index > 0 || name === "setWidgetState";
            return mayBeAbsent && isAbsent(data)
              ? undefined
              : problemWith(data, shape, `its ${["first", "second"][index]} argument`);
          })
          .find(Boolean);
        const remedy = `write ${name}(${example})`;
        return {
          node: call,
          subject,
          fault: problem
            ? { kind: "sent", subject, place: placeOf(call), problem, harm, remedy, isForChatGpt: true }
            : undefined,
        };
      }),
  );

const PROTOCOL_KEYS = ["_meta", "task"];
const ENVELOPE_KEYS = ["jsonrpc", "id", "method", "params"];

const AS_TEXT = ["the object is turned into a string", "post it without JSON.stringify"];

function envelopeProblem(message: Data, { isNotification }: Signature): [problem: string, remedy: string] | undefined {
  const [version, id] = [at(message, "jsonrpc"), at(message, "id")];
  if (isAbsent(version) || (version.kind === "scalar" && scalarOf(version) !== "2.0"))
    return ["it is not marked as JSON-RPC", 'add jsonrpc: "2.0"'];
  if (!isNotification && isAbsent(id)) return ["it has no id", "give each request an id of its own"];
  const isSure = message.kind === "object" && message.properties.get("id")?.optional === false && id.kind !== "either";
  if (isNotification && isSure && !isAbsent(id) && (id.kind !== "unknown" || id.reason === COMPUTED))
    return ["it has an id, which makes it a request", "send it without one"];
  const properties = message.kind === "object" ? [...message.properties.values()] : [];
  const extra = properties.find(({ key, optional }) => !optional && !ENVELOPE_KEYS.includes(key));
  return extra && [`JSON-RPC has no key ${extra.key}`, "remove it, or move it into params"];
}

function handWrittenMessage(
  code: ViewCode,
  { method: subject, name, message, isFinal, isText }: Envelope,
): SentMessage[] {
  const signature = SIGNATURES.find(({ method }) => method === subject);
  if (!signature) return [];
  const { params, example, harm, usualKey } = signature;
  const data = dataOf(code, name, () => message);
  const inParams = params && problemWith(at(data, "params"), params, "params", usualKey);
  const [problem, remedy] =
    (isText ? AS_TEXT : isFinal ? envelopeProblem(data, signature) : undefined) ??
    (inParams ? [inParams, `send params: ${example}`] : []);
  const fault = problem && remedy ? { problem, harm, remedy } : undefined;
  return [{ node: name, subject, fault: fault && { kind: "sent", subject, place: placeOf(name), ...fault } }];
}

/** Calls and messages that the SDK or the host refuses. */
export function findSentFaults(code: ViewCode): MessageFault[] {
  const messages = [
    ...sdkMessages(code),
    ...openaiMessages(code),
    ...envelopesIn(code).flatMap((one) => handWrittenMessage(code, one)),
  ];
  return [...groupBy(messages, ({ node }) => bodyAround(node)).values()].flatMap((all) =>
    all.flatMap((one) => (one.fault && !all.some((other) => makesUpFor(other, one)) ? one.fault : [])),
  );
}

/** A function may try several forms, for different hosts: one after another has failed, or by posting them all. */
function makesUpFor(right: SentMessage, wrong: SentMessage): boolean {
  if (right.fault || right.subject !== wrong.subject || !enclosingFunction(right.node)) return false;
  const isRetry = ({ node }: SentMessage): boolean => ts.findAncestor(node, ts.isCatchClause) !== undefined;
  return isRetry(right) || isRetry(wrong) || !isCall(right.node);
}
