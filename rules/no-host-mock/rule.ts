import { hostsWith, type HostMock, type Rule } from "@bridgelint/core/model";
import { oncePerFile } from "../shared/duplicates.ts";
import { hostedViews } from "../shared/views.ts";

const OUTSIDE_HOST = "run it only outside a host, behind import.meta.env.DEV or window.parent === window";

const MOCKS: Record<HostMock["kind"], { subject: string; message: string }> = {
  global: {
    subject: "window.openai",
    message:
      "This sample data is written over ChatGPT's own window.openai, so users see it in place of their result: write it only where window.openai was missing at the start.",
  },
  event: {
    subject: "tool result",
    message: `The view sends itself a sample result in a real host too, so users see it in place of their own: ${OUTSIDE_HOST}.`,
  },
  timer: {
    subject: "sample data",
    message: `This sample data is shown in a real host too, so users may take it for their result: ${OUTSIDE_HOST}.`,
  },
  fallback: {
    subject: "fallback data",
    message:
      "This sample data stands in whenever the result is missing, as while the tool runs or after it fails, so users may take it for theirs: show a loading or empty state instead.",
  },
};

export const noHostMock: Rule = {
  name: "no-host-mock",
  description: "Disallow mock or sample data that replaces the real host's",
  severity: "warn",
  check(model, report) {
    const chatGpt = hostsWith(model.hosts, "providesWindowOpenai");
    for (const view of hostedViews(model)) {
      for (const { kind, place, related } of oncePerFile(view.behaviour.mocks, (mock) => mock.kind)) {
        if (kind === "global" && !chatGpt) continue;
        report({ ...MOCKS[kind], place, related, hosts: kind === "global" ? chatGpt?.names : undefined, view });
      }
    }
  },
};
