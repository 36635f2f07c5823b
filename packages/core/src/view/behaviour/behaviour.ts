import type { Behaviour } from "../../model/behaviour.ts";
import type { ViewCode } from "../code.ts";
import { findAnchorUses } from "./anchors.ts";
import { findExposedVariables } from "./environment.ts";
import { findHandshakeFaults } from "./handshake.ts";
import { findAppCapabilities, findDisplayRequests, findUncheckedFeatures } from "./host-support.ts";
import { findHtmlFaults } from "./html.ts";
import { findPermissionUses } from "./permissions.ts";
import { findPublicPaths } from "./public-files.ts";
import { findSandboxUses } from "./sandbox.ts";
import { findConnectionFaults } from "./sdk-connection.ts";
import { findSecrets } from "./secrets.ts";
import { findSizingFaults } from "./sizing.ts";
import { mentionsTeardown } from "./teardown.ts";
import { findToolCalls } from "./tool-calls.ts";
import { findUncertainCode, hostsViews } from "./uncertain.ts";

export function findBehaviour(code: ViewCode): Behaviour {
  const handshake = [...findConnectionFaults(code), ...findHandshakeFaults(code)];
  return {
    secrets: findSecrets(code),
    exposedVariables: findExposedVariables(code),
    toolCalls: findToolCalls(code),
    handshake,
    html: findHtmlFaults(code),
    sizing: findSizingFaults(code, handshake),
    sandboxUses: [...findSandboxUses(code), ...findAnchorUses(code)],
    permissionUses: findPermissionUses(code),
    uncheckedFeatures: findUncheckedFeatures(code),
    displayRequests: findDisplayRequests(code),
    appCapabilities: findAppCapabilities(code),
    uncertainCode: findUncertainCode(code),
    hostsViews: hostsViews(code),
    mentionsTeardown: mentionsTeardown(code),
    publicPaths: findPublicPaths(code),
  };
}
