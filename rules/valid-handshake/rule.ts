import {
  checkEach,
  hostsWithout,
  listed,
  PROTOCOL_VERSION,
  type Fault,
  type HandshakeFault,
  type Rule,
  type View,
} from "@bridgelint/core/model";
import { changeString } from "../shared/fixes.ts";
import { viewsWithOwnBridge } from "../shared/views.ts";
import { completeParams } from "./params.ts";

/** These say that something is missing, so all of the view's code must have been seen. */
const OMISSIONS = /^(never|legacy|expects|unanswered)-/;

export const validHandshake: Rule = {
  name: "valid-handshake",
  description: "Require a view to complete the handshake with its host, in the right order",
  severity: "error",
  fixes: ["safe", "suggestion"],
  check: checkEach(viewsWithOwnBridge, (model, view, report) => {
    // ChatGPT gives `window.openai` its data with no handshake.
    const isLegacyToo = view.openaiUses.length > 0;
    const affected = isLegacyToo ? hostsWithout(model.hosts, "providesWindowOpenai") : undefined;
    if (isLegacyToo && !affected) return;
    for (const fault of view.behaviour.handshake) {
      if (OMISSIONS.test(fault.kind) && !view.isComplete) continue;
      if (fault.kind === "legacy-message" && isLegacyToo) continue;
      // Only a resource shows that a page with no bridge is meant for a host.
      if (fault.kind === "expects-data" && view.resources.length === 0) continue;
      const { message, ...details } = describe(fault, view, affected?.titles ?? "the host");
      report({
        ...details,
        message: message[0]!.toUpperCase() + message.slice(1),
        place: fault.place,
        hosts: affected?.names,
        view,
      });
    }
  }),
};

const EXPECTED = {
  message: "waits for a message, which no host sends before the handshake",
  url: "reads its data from its URL, where a host puts none",
  placeholder: "has a placeholder that no host fills in",
};

function describe(fault: HandshakeFault, { name }: View, hosts: string): Omit<Fault, "place"> {
  const noData = `${name} gets no data from ${hosts}`;
  switch (fault.kind) {
    case "never-connects":
      return {
        subject: "connect",
        message: `This App is never connected, so ${noData}: call connect() once its handlers are set.`,
      };
    case "never-initializes":
      return {
        subject: "ui/initialize",
        message: `There is no handshake, so ${noData}: send ui/initialize, then ui/notifications/initialized.`,
      };
    case "never-confirms":
      return {
        subject: "ui/notifications/initialized",
        message: `The handshake is never completed, so ${noData}: send ui/notifications/initialized after the reply to ui/initialize.`,
      };
    case "bad-params": {
      const missing = listed(fault.missing);
      const hint =
        fault.params.properties.has("clientInfo") && fault.missing.includes("appInfo")
          ? "write appInfo for clientInfo"
          : "add what is missing";
      return {
        subject: fault.missing[0]!,
        message: `The handshake lacks ${missing}, so it is refused and ${noData}: ${hint}.`,
        fixes: completeParams(fault.params, fault.missing),
      };
    }
    case "unknown-version":
      return {
        subject: "protocolVersion",
        message: `"${fault.version.slice(0, 12)}" is not a version of MCP Apps, which known hosts overlook and others may refuse: write "${PROTOCOL_VERSION}".`,
        isHarmless: true,
        fixes: changeString(fault.place, fault.version, PROTOCOL_VERSION, "safe"),
      };
    case "unknown-method": {
      const { method, meant, isSent, place } = fault;
      const harm = isSent ? `this message has no effect in ${hosts}` : `it never comes from ${hosts}`;
      return {
        subject: method,
        message: `MCP Apps has no method ${method}, so ${harm}: ${meant ? `write ${meant}` : "use one of the protocol's"}.`,
        // An extra message does no harm; a misspelled one does.
        isHarmless: meant === undefined,
        fixes: meant ? changeString(place, method, meant, "suggestion") : [],
      };
    }
    case "legacy-message":
      return {
        subject: fault.type,
        message: `The "${fault.type}" message is from the old MCP-UI protocol, which standard hosts ignore: use App from @modelcontextprotocol/ext-apps, or turn on the mcpApps adapter of createUIResource.`,
      };
    case "late-handler":
      return {
        subject: fault.event,
        message: `The ${fault.event} handler is added after the handshake, so ${name} can miss the event and stay empty: add it ${fault.isFromHook ? "in the onAppCreated option of useApp" : "before connect()"}.`,
        related: fault.others.map((place) => ({ message: "This handler is late too.", place })),
      };
    case "expects-data":
      return {
        subject: "ui/initialize",
        message: `This view ${EXPECTED[fault.from]}, so it never shows the tool's data: connect an App from @modelcontextprotocol/ext-apps, or send ui/initialize, and take the data from the tool's result.`,
        // A template engine may stand between a file and the host.
        isHarmless: fault.isTemplateFile,
      };
    case "refused":
      return {
        subject: fault.key,
        message: `In the handshake, ${fault.problem}, so it is refused and ${noData}: correct that value.`,
      };
    case "undeclared-tools":
      return {
        subject: fault.member,
        message: `Without the tools capability, ${fault.member} throws here and the rest of the set-up does not run: add tools: {} to the app's capabilities.`,
      };
    case "unanswered-tools":
      return {
        subject: "tools",
        message: `The view declares tools and has none, so a host that asks for them gets an error: call app.registerTool, or remove tools from the capabilities.`,
        isHarmless: true,
      };
    case "early-request":
      return {
        subject: fault.method,
        message: `The call of ${fault.method} is made before the handshake ends, so it can fail or get no reply: await connect() first.`,
      };
  }
}
