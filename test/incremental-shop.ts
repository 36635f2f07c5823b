// An app whose tools share a wrapper. Each file is written from random choices, so that writing it again changes what
// it means to the others: a field, a link, an import, a tool that a view calls.
import { NEW_APP } from "@bridgelint/testing";

export const SHOP_TOOLS = ["tool0", "tool1", "tool2", "tool3", "tool4", "tool5"];

const FIELDS = ["photo", "image", "logo"];
const ORIGINS = ["https://one.test", "https://two.test", "https://three.test"];

const wrapper = ({ pick }) => `import { readFileSync } from "node:fs";
const shared = [];
export function addTool(server, name, { view, visibility, inputSchema }, handler) {
  server.registerTool(name, { description: name, inputSchema, _meta: { ui: { resourceUri: \`ui://shop/\${view}\`, visibility } } }, (args) =>
    handler(args),
  );
}
export function addView(server, view, origin) {
  ${pick(["", "", "", "shared.push(origin);"])}
  server.registerResource(view, \`ui://shop/\${view}\`, {}, (uri) => ({
    contents: [{
      uri: uri.href,
      mimeType: "${pick(["text/html;profile=mcp-app", "text/html;profile=mcp-app", "text/html"])}",
      text: readFileSync(\`views/\${view}.html\`, "utf8"),
      _meta: { ui: { csp: { resourceDomains: ${pick(["[origin]", "[origin]", "shared"])} } } },
    }],
  }));
}`;

const tool =
  (own: string) =>
  ({ pick }) => {
    const rarely = (usual, other) => pick([usual, usual, usual, usual, usual, other]);
    const value = pick([
      "`${ORIGIN}/1.png`",
      '"https://three.test/1.png"',
      "photos[0]",
      'parse(read("stock.csv"))[0].photo',
    ]);
    return `import { z } from "zod";
import { keep, parse, photos, read } from "../stock.ts";
import { addTool, addView } from "../add.ts";
import { ORIGIN } from "${pick(["../origins/one.ts", "../origins/two.ts", "origin"])}";

export function register(server) {
  ${rarely(`addView(server, "${own}", ORIGIN);`, "")}
  addTool(server, "${rarely(own, "renamed" + own)}", {
    view: "${rarely(own, pick(SHOP_TOOLS))}",
    visibility: ${pick(['["model", "app"]', '["model", "app"]', '["model"]', '["app"]'])},
    inputSchema: { ${pick(["id", "sku"])}: z.${pick(["string", "any"])}() },
  }, ({ id }) => {
    ${pick(["", "read(id);", "keep(`${ORIGIN}/2.png`);", 'if (!id) throw new Error("No id.");'])}
    return {
      content: ${rarely('[{ type: "text", text: "Done." }]', "[]")},
      structuredContent: { ${pick(FIELDS)}: ${value} },
    };
  });
${rarely("}", "")}`;
  };

const view = ({ pick }) => {
  const read = `data.${pick(FIELDS)}`;
  const call = `show(await app.callServerTool({ name: "${pick(SHOP_TOOLS)}", arguments: { id: "1" } }));`;
  return `<script type="module">${NEW_APP}
function show({ structuredContent: data }) {
  ${pick(["", `if (${read})`])} new Image().src = ${read};
}
app.ontoolresult = show;
await app.connect();
${pick(["", call])}
</script>`;
};

const origin = ({ pick }) => `export const ORIGIN = "${pick(ORIGINS)}";`;

export const shopFiles = {
  "add.ts": wrapper,
  "origins/one.ts": origin,
  "origins/two.ts": origin,
  "stock.ts": () => `import { readFileSync } from "node:fs";
export const read = (name) => readFileSync(name, "utf8");
export const photos = [];
export function keep(photo) {
  photos.push(photo);
}
export { parse } from "csv-parse/sync";`,
  "stock.csv": ({ pick }) => `photo\n${pick(ORIGINS)}/1.png\n`,
  "vite.config.ts": ({ pick }) =>
    `export default { resolve: { alias: { origin: "./origins/${pick(["one", "two"])}.ts" } } };`,
  ...Object.fromEntries(SHOP_TOOLS.map((name) => [`tools/${name}.ts`, tool(name)])),
  ...Object.fromEntries(SHOP_TOOLS.map((name) => [`views/${name}.html`, view])),
};
