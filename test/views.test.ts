import { inspect } from "@bridgelint/api";
import { createProject, server } from "@bridgelint/testing";
import { expect, test } from "vitest";

const BRIDGE = 'import { App } from "@modelcontextprotocol/ext-apps"; new App({}).connect();';
const page = (script) => `<main></main><script type="module" src="${script}"></script>`;
const reading = (path, before = "") => server({ html: `readFileSync(${path}, "utf8")`, before });

/** For each resource, the view files in which the bridge is created. */
function bridgeFiles(files) {
  const { resources, views } = inspect({ cwd: createProject(files) });
  return resources.map(({ uri }) =>
    views
      .find((view) => view.resources.includes(uri))
      ?.files.filter((file) => files[file] === BRIDGE)
      .join(),
  );
}

test.each(
  Object.entries({
    "by its folder, where several views share a file name": {
      "server.ts": reading('"dist/views/right/app.html"'),
      "src/views/right/app.html": page("./right.ts"),
      "src/views/right/right.ts": BRIDGE,
      "src/views/wrong/app.html": page("./wrong.ts"),
      "src/views/wrong/wrong.ts": BRIDGE,
    },
    "by what the page loads, not by its namesake": {
      "server.ts": reading('"dist/cart.html"'),
      "cart.html": page("/src/right.ts"),
      "src/cart.ts": BRIDGE,
      "src/right.ts": BRIDGE,
    },
    "whose build has a suffix in its name": {
      "server.ts": reading('"public/right-widget.html"'),
      "ui/right.ts": BRIDGE,
      "ui/wrong.ts": BRIDGE,
    },
    "beside a landing page": {
      "server.ts": reading('"dist/index.html"'),
      "site/index.html": "<h1>Welcome</h1>",
      "ui/index.html": page("./right.ts"),
      "ui/right.ts": BRIDGE,
    },
    "behind a list of candidate paths": {
      "server.ts": reading('["../dist/right.html", "dist/right.html"].find((path) => existsSync(path))'),
      "ui/right.html": page("./right.ts"),
      "ui/right.ts": BRIDGE,
      "ui/wrong.html": page("./wrong.ts"),
      "ui/wrong.ts": BRIDGE,
    },
    "behind a path that Deno's library joins": {
      "server.ts": reading('join(import.meta.dirname, "dist", "right.js")', 'import { join } from "jsr:@std/path";'),
      "ui/right.ts": BRIDGE,
      "ui/wrong.ts": BRIDGE,
    },
    "whose build the server pastes into a page": {
      "server.ts": server({ html: '`<script>${readFileSync("web/dist/right-4f2a.js", "utf8")}</script>`' }),
      "web/src/right.ts": BRIDGE,
      "web/src/wrong.ts": BRIDGE,
    },
    "whose build a page loads from where it is deployed": {
      "server.ts": server({ html: '`<script>import("https://app.example.com" + "/widgets/right.js")</script>`' }),
      "widgets/right.ts": BRIDGE,
      "widgets/wrong.ts": BRIDGE,
    },
    "from a worker's assets": {
      "server.ts": server({
        html: 'await (await env.ASSETS.fetch(new Request(new URL("/right.html", "https://assets.test")))).text()',
      }),
      "right.html": page("./right.ts"),
      "right.ts": BRIDGE,
      "wrong.ts": BRIDGE,
    },
    "as the only one, when the path says nothing": {
      "server.ts": server({ html: "await loadFromStorage()" }),
      "right.ts": BRIDGE,
    },
    "by its URI, when the path comes from a manifest": {
      "server.ts": reading("manifest.file").replaceAll("ui://app/view", "ui://app/right.html"),
      "ui/right.ts": BRIDGE,
      "ui/wrong.ts": BRIDGE,
    },
    "from the config": {
      "server.ts": server({ html: "await loadFromStorage()" }),
      "bridgelint.config.json": '{ "views": { "ui://app/view": "right.ts" } }',
      "right.ts": BRIDGE,
      "wrong.ts": BRIDGE,
    },
    "once, where compiled output lies beside the source": {
      "server.ts": reading('"right.html"'),
      "server.js": reading('"right.html"'),
      "right.html": page("./right.ts"),
      "right.ts": BRIDGE,
    },
  }),
)("finds a view %s", (_how, files) => {
  expect(bridgeFiles(files)).toEqual([expect.stringMatching(/^[\w/]*right\.ts$/)]);
});

test("keeps views apart whose URIs carry a build hash", () => {
  const source = `import { readFileSync } from "node:fs";
    const widgets = ["one", "two"].map((name) => ({ uri: process.env.PLAIN ? \`ui://app/\${name}\` : \`ui://app/\${name}?v=\${Date.now()}\`, text: readFileSync(\`dist/\${name}.html\`) }));
    const byUri = new Map(widgets.map((widget) => [widget.uri, widget]));
    server.setRequestHandler("resources/list", () => ({ resources: widgets.map(({ uri }) => ({ uri })) }));
    server.setRequestHandler("resources/read", ({ params }) => ({ contents: [byUri.get(params.uri)] }));`;
  expect(bridgeFiles({ "server.js": source, "one/index.ts": BRIDGE, "two/index.ts": BRIDGE })).toEqual([
    "one/index.ts",
    "two/index.ts",
  ]);
});

test("skips ignored files, tests and documentation, but reads what a resource names", () => {
  const files = {
    ".gitignore": "generated/\n*.old.ts\n",
    "ui/.gitignore": "!kept.old.ts\n",
    "server.ts": reading('"generated/page.html"'),
    "generated/page.html": "<script>window.openai.theme</script>",
    ...Object.fromEntries(
      [
        "ui/kept.old.ts",
        "ui/lost.old.ts",
        "ui/a.test.ts",
        "ui/a_test.ts",
        "docs/a.ts",
        "node_modules/a/a.js",
        "ui/docs/a.ts",
      ].map((name) => [name, BRIDGE]),
    ),
  };
  expect(
    inspect({ cwd: createProject(files) })
      .views.map(({ name }) => name)
      .sort(),
  ).toEqual(["generated/page.html", "ui/docs/a.ts", "ui/kept.old.ts"]);
});
