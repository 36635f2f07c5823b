import { checkEach, hostsWith, type HostTrait, type Rule, type SandboxUse } from "@bridgelint/core/model";
import { oncePerFile } from "../shared/duplicates.ts";
import { hostedViews } from "../shared/views.ts";

interface Block {
  /** Absent where the browser does it, in any host. */
  trait?: HostTrait;
  harm(api: string): string;
  remedy: string;
}

const DIALOG_HARMS: Record<string, string> = {
  confirm: "confirm() shows nothing and always gives false",
  prompt: "prompt() shows nothing and always gives null",
};

const BLOCKS: Record<SandboxUse["kind"], Block> = {
  dialog: {
    trait: "blocksDialogs",
    harm: (api) => DIALOG_HARMS[api] ?? `${api}() shows nothing`,
    remedy: "show it in the page instead",
  },
  popup: {
    trait: "blocksPopups",
    harm: (api) => `${api === "window.open" ? "window.open()" : `A link with ${api}`} opens nothing`,
    remedy: "call app.openLink({ url })",
  },
  download: {
    trait: "blocksDownloads",
    harm: () => "A download link saves nothing",
    remedy: "call app.downloadFile({ contents })",
  },
  parent: {
    harm: (api) =>
      `${api.startsWith("target") ? `A link with ${api}` : api} cannot reach the chat's page, which has another origin`,
    remedy: "call app.openLink({ url }) to leave, or app.getHostContext() to learn about the host",
  },
  navigation: {
    harm: (api) =>
      `${api === "location" ? "Setting location" : "A link with no click handler"} loads its URL in the view's own frame, so the view is replaced by that page or an error`,
    remedy: "call app.openLink({ url })",
  },
  form: {
    harm: () => "A form with an action is either blocked or replaces the view with the answer",
    remedy: "call app.callServerTool from its button's click handler",
  },
  storage: {
    harm: (api) => `${api} throws where the browser blocks third-party storage, as in a private window`,
    remedy: "wrap it in try/catch, or keep the state with app.setViewState() or on the server",
  },
  eval: { trait: "blocksEval", harm: (api) => `${api}() throws`, remedy: "ship the code itself, or run it in a tool" },
  wasm: {
    trait: "blocksWasm",
    harm: (api) => `${api}() fails`,
    remedy: "catch that and fall back, or do the work in a tool",
  },
  "blob-script": {
    // The same directive of the policy decides both.
    trait: "blocksBlobWorkers",
    harm: (api) => `A script from a ${api} URL does not load`,
    remedy: "put the code in the view itself",
  },
  "blob-worker": {
    trait: "blocksBlobWorkers",
    harm: () => "A worker from a blob does not start",
    remedy: "fall back to the main thread, or do the work in a tool",
  },
  "remote-worker": {
    harm: () => "A worker from another origin throws, whatever the CSP says",
    remedy: "run the script on the main thread, or do the work in a tool",
  },
};

const NEEDS: Partial<Record<SandboxUse["kind"], string>> = {
  eval: "eval",
  wasm: "WebAssembly",
  "blob-worker": "a worker from a blob",
};

export const noSandboxBlockedApi: Rule = {
  name: "no-sandbox-blocked-api",
  description: "Disallow browser features that a host's sandbox takes away",
  severity: "warn",
  check: checkEach(hostedViews, (model, view, report) => {
    for (const { kind, api, library, place, related } of oncePerFile(view.behaviour.sandboxUses, (use) => use.api)) {
      const { trait, harm, remedy } = BLOCKS[kind];
      const affected = trait && hostsWith(model.hosts, trait);
      if (trait && !affected) continue;
      report({
        place,
        subject: api,
        message: library
          ? `${library} needs ${NEEDS[kind]}, which is blocked in ${affected?.titles}, so it may not start there: check for the failure and show something else, or use a library that does without.`
          : `${harm(api)}${affected ? ` in ${affected.titles}` : ""}: ${remedy}.`,
        related,
        hosts: affected?.names,
        isOnlyReported: affected?.isOnlyReported,
        view,
      });
    }
  }),
};
