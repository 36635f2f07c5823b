import { check, inspect } from "@bridgelint/api";
import { appWithBundle, appWithScript, createProject, server } from "@bridgelint/testing";
import { describe, expect, test } from "vitest";

const BRIDGE = 'import { App } from "@modelcontextprotocol/ext-apps"; new App({}).connect();';
const page = (script) => `<main></main><script type="module" src="${script}"></script>`;
const reading = (path, before = "") => server({ html: `readFileSync(${path}, "utf8")`, before });
const modelOf = (files) => inspect({ cwd: createProject(files) });
const reasons = (files) => check({ cwd: createProject(files) }).unresolved.map(({ reason }) => reason);
const servedFiles = (files) => modelOf(files).views.flatMap((view) => (view.resources.length > 0 ? view.files : []));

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

describe("a build whose name is not its source's", () => {
  const sources = { "ui/right.ts": BRIDGE, "ui/wrong.ts": BRIDGE };

  test.each(
    Object.entries({
      "a table in a build script": {
        "build.mjs": `import "esbuild";
          const views = [{ name: "basket", entry: "ui/wrong.ts" }, { name: "cart", entry: "ui/right.ts" }];`,
      },
      "joined paths in a build script": {
        "build.mjs": `import { build } from "esbuild";
          const result = await build({ entryPoints: [join(here, "ui", "right.ts")], write: false });
          writeFileSync(join(here, "dist", "cart.js"), result.outputFiles[0].text);`,
      },
      "a command in package.json": {
        "package.json": JSON.stringify({
          scripts: { build: "esbuild ui/wrong.ts --outfile=dist/a.js && esbuild ui/right.ts --outfile=dist/cart.js" },
        }),
      },
    }),
  )("is traced through %s", (_how, files) => {
    expect(servedFiles({ "server.ts": reading('"dist/cart.js"'), ...sources, ...files })).toEqual(["ui/right.ts"]);
  });

  test("is traced through Vite's output folder, where the file's name is not known", () => {
    const files = {
      "server.ts": reading("`${import.meta.dirname}/static/shop/${findBundle()}`"),
      "ui/vite.config.ts": 'import "vite"; export default { build: { outDir: "../static/shop" } };',
      "ui/index.html": page("./main.ts"),
      "ui/main.ts": "document.title = 'Shop';",
    };
    expect(servedFiles(files)).toEqual(["ui/index.html", "ui/main.ts"]);
  });

  test("is not guessed where the script names several entries", () => {
    const build =
      'import { build } from "esbuild"; build({ entryPoints: ["ui/right.ts", "ui/wrong.ts"], outfile: "cart.js" });';
    expect(servedFiles({ "server.ts": reading('"dist/cart.js"'), ...sources, "build.mjs": build })).toEqual([]);
  });
});

describe("what belongs to a view", () => {
  test("a source in the server's own app is preferred to a closer name in another", () => {
    const files = {
      "shop/package.json": "{}",
      "shop/server.ts": reading("`${import.meta.dirname}/dist/cart.html`"),
      "shop/ui/cart/index.html": page("./main.ts"),
      "shop/ui/cart/main.ts": BRIDGE,
      "other/package.json": "{}",
      "other/cart.html": "<script>window.openai.theme</script>",
    };
    expect(servedFiles(files)).toEqual(["shop/ui/cart/index.html", "shop/ui/cart/main.ts"]);
  });

  test("a committed bundle that is not minified gives way to its source", () => {
    const files = {
      "server.ts": reading('"assets/cart.js"'),
      "assets/cart.js": "// node_modules/react/index.js\nvar React = {};\nwindow.openai.theme;",
      "ui/cart.ts": "window.openai.theme;",
    };
    expect(modelOf(files).views.map(({ name }) => name)).toEqual(["ui/cart.ts"]);
  });

  test("a script's query does not hide its source", () => {
    const html = '`<script src="${process.env.BASE}/widgets/cart.js?v=${Date.now()}"></script>`';
    const files = { "server.ts": server({ html }), "ui/cart/index.ts": BRIDGE, "ui/orders/index.ts": BRIDGE };
    expect(servedFiles(files)).toContain("ui/cart/index.ts");
  });

  test("a script that searches for the handshake's name is no view", () => {
    const { views } = modelOf({ ...appWithScript(BRIDGE), "search.cjs": 'text.indexOf("ui/initialize");' });
    expect(views.map(({ name }) => name)).toEqual(["view.html"]);
  });

  test("a built page that is pasted into a module gives way to its source", () => {
    const built = appWithBundle(BRIDGE)["view.html"];
    const files = {
      "server.ts": server({ before: 'import { PAGE } from "./built";', html: "PAGE" }),
      "built.ts": `export const PAGE = ${JSON.stringify(built)};`,
      "ui/index.html": page("./main.ts"),
      "ui/main.ts": BRIDGE,
    };
    expect(servedFiles(files)).toEqual(["ui/index.html", "ui/main.ts"]);
  });

  test("a page of a generated module is found by the name that it is exported as", () => {
    const files = {
      "server.ts": server({ before: 'import { CART_HTML } from "./generated";', html: "CART_HTML" }),
      "pages/cart.html": "<h1>Cart</h1>",
      "pages/orders.html": "<h1>Orders</h1>",
    };
    expect(servedFiles(files)).toEqual(["pages/cart.html"]);
  });

  test("a message that stands in for a missing build is no part of the view", () => {
    const html = 'process.env.BUILT ? readFileSync("view.html") : "<p>Run the build first.</p>"';
    expect(servedFiles({ "server.ts": server({ html }), "view.html": "<main>" })).toEqual(["view.html"]);
  });

  test("a script element that the server replaces with its code is followed", () => {
    const html = String.raw`readFileSync("view.html", "utf8").replace(
      /<script[^>]*src=["']\.\/[^"']+["'][^>]*>\s*<\/script>/, () => "<script>" + readFileSync("dist/main.js") + "</script>")`;
    const files = { "server.ts": server({ html }), "view.html": page("./bundle.js"), "src/main.ts": BRIDGE };
    expect(servedFiles(files)).toContain("src/main.ts");
    expect(reasons(files)).toEqual([]);
  });

  test("the SDK is recognised on a global of the server's choosing", () => {
    const script =
      "const { App } = globalThis.__SDK__; const app = new App({}); app.ontoolresult = draw; app.connect();";
    const { views } = modelOf({ "server.ts": server(), "view.html": `<script type="module">${script}</script>` });
    expect(views[0].bridges).toEqual(["sdk"]);
  });

  test("a view with no resource is found by a hook that it shares with a served one", () => {
    const mounting = 'import { useHost } from "./use-host"; createRoot(root).render(useHost());';
    const { views } = modelOf({
      ...appWithScript(mounting),
      "use-host.ts": "export const useHost = () => window.openai.theme;",
      "other.tsx": mounting,
      "unused.tsx": 'import { useHost } from "./use-host"; export const Unused = () => useHost();',
    });
    expect(views.map(({ name }) => name)).toEqual(["view.html", "other.tsx"]);
  });
});
