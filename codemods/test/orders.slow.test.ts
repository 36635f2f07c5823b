import { inspect } from "@bridgelint/api";
import { expect, test } from "vitest";
import { TRANSFORMS } from "../transform-names.ts";
import { copyFixture } from "./install.ts";
import { migrateIn } from "./migrate.ts";

/** A part has the fewest signs of a legacy app to go by when it runs last. */
const ORDERS = TRANSFORMS.map((last) => [...TRANSFORMS.filter((part) => part !== last).reverse(), last]);

/** What hosts get. The order of the keys in the code follows that of the parts. */
function servedBy(cwd: string) {
  const { tools, resources, views } = inspect({ cwd });
  return {
    tools: tools.map(({ name, resourceUri, visibility }) => ({ name, resourceUri, visibility })),
    resources: resources.map(({ uri, csp }) => ({ uri, csp })),
    views: views.map(({ bridges, hosts }) => ({ bridges, verdicts: hosts.map(({ verdict }) => verdict) })),
  };
}

test.each(["classic-script", "next-page", "shared-helper", "template-literal"])(
  "the parts migrate %s alike in any order",
  async (name) => {
    const expected = servedBy((await migrateIn(copyFixture(name))).root);
    for (const order of ORDERS) {
      const root = copyFixture(name);
      for (const part of order) await migrateIn(root, { only: [part] });
      expect(servedBy(root), order.join()).toEqual(expected);
    }
  },
);
