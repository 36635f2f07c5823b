import type { Behaviour } from "../model/behaviour.ts";
import type { ViewCode } from "./code.ts";
import { findContract } from "./data/contract.ts";
import { findAnchorUses } from "./sandbox/anchors.ts";
import { findExposedVariables } from "./secrets/environment.ts";
import { findHandshakeFaults } from "./bridges/handshake.ts";
import { findAppCapabilities, findDisplayRequests, findUncheckedFeatures } from "./bridges/host-support.ts";
import { findHtmlFaults } from "./location/page-faults.ts";
import { findPermissionUses } from "./sandbox/permissions.ts";
import { findSandboxUses } from "./sandbox/sandbox.ts";
import { findConnectionFaults } from "./bridges/sdk-connection.ts";
import { findSecrets } from "./secrets/secrets.ts";
import { findThemeFault } from "./layout/theme.ts";
import { findSizingFaults } from "./layout/sizing.ts";
import { findNameFaults } from "./bridges/name-faults.ts";
import { findCallsFromPartialInput } from "./bridges/partial-input.ts";
import { findOpenaiReadFaults } from "./bridges/openai-reads.ts";
import { findReadFaults } from "./bridges/read-faults.ts";
import { findSentFaults } from "./bridges/sent-faults.ts";
import { findHostMocks } from "./mocks/mocks.ts";
import { findToolCalls } from "./bridges/tool-calls.ts";

export const hostsViews = (code: ViewCode): boolean =>
  code.ownNamed("AppBridge", "AppRenderer", "srcdoc", "srcDoc", "contentWindow").length > 0;

export function findBehaviour(code: ViewCode): Behaviour {
  const handshake = [...findConnectionFaults(code), ...findHandshakeFaults(code)];
  return {
    secrets: findSecrets(code),
    exposedVariables: findExposedVariables(code),
    toolCalls: findToolCalls(code),
    contract: findContract(code),
    handshake,
    messageFaults: [
      ...findSentFaults(code),
      ...findReadFaults(code),
      ...findOpenaiReadFaults(code),
      ...findNameFaults(code),
    ],
    mocks: findHostMocks(code),
    callsFromPartialInput: findCallsFromPartialInput(code),
    html: findHtmlFaults(code),
    theme: findThemeFault(code),
    sizing: findSizingFaults(code, handshake),
    sandboxUses: [...findSandboxUses(code), ...findAnchorUses(code)],
    permissionUses: findPermissionUses(code),
    uncheckedFeatures: findUncheckedFeatures(code),
    displayRequests: findDisplayRequests(code),
    appCapabilities: findAppCapabilities(code),
    hostsViews: hostsViews(code),
    mentionsTeardown: code.named("useTeardown", "onteardown", "setRequestHandler", "fallbackRequestHandler").length > 0,
  };
}
