import { check } from "@bridgelint/api";
import { appWithScript, createProject, handWritten, NEW_APP } from "@bridgelint/testing";
import { describe, expect, test } from "vitest";

const REACT = `import { createContext, useContext, useEffect, useMemo, useReducer, useRef, useState, useSyncExternalStore } from "react";
import { useApp } from "@modelcontextprotocol/ext-apps/react";\n`;
const SHOW = "const show = (url) => (new Image().src = url);\n";

const handler = (field) => `async () => {
  const data = { title: "Pots", items: [{ name: "Vase", ${field}: "https://img.example.com/vase.png", page: "https://shop.example.com/vase" }] };
  return { content: [{ type: "text", text: JSON.stringify(data) }], structuredContent: data, _meta: { more: data } };
}`;

function subjects(files, field) {
  const view = typeof files === "string" ? { "main.tsx": files } : files;
  const cwd = createProject({ ...appWithScript("", { handler: handler(field) }), ...view });
  const { findings } = check({ cwd });
  return findings
    .filter(({ rule }) => rule.name === "no-undeclared-origin" || rule.name === "no-missing-result-field")
    .map(({ subject }) => subject);
}

const onResult = (body, before = "") => `${NEW_APP}${SHOW}${before}\napp.ontoolresult = (result) => { ${body} };`;
const page = (more) => ({ "view.html": `<!doctype html>${handWritten({ more: SHOW + more })}` });
const PHOTOS = "data.items.map((item) => <img src={item.photo} />)";

const SHAPES = {
  "a loop": onResult("for (const item of result.structuredContent.items) show(item.photo);"),
  "nested destructuring": onResult("const { structuredContent: { items: [{ photo }] } } = result; show(photo);"),
  _meta: onResult("show(result._meta.more.items[0].photo);"),
  "JSON in a text item": onResult(
    'const { text } = result.content.find((one) => one.type === "text"); show(JSON.parse(text).items.at(0).photo);',
  ),
  "a chain of array methods": onResult(
    "[...result.structuredContent.items].filter(Boolean).sort().map((one) => ({ url: one.photo })).forEach(({ url }) => show(url));",
  ),
  "a Map that is filled in": onResult(
    "result.structuredContent.items.forEach((one) => byName.set(one.name, one)); show(byName.get(location.hash).photo);",
    "const byName = new Map();",
  ),
  ...Object.fromEntries(
    [
      "for (const [, group] of groups) showAll(group);",
      "for (const entry of groups.entries()) showAll(entry[1]);",
      "for (const group of groups.values()) showAll(group);",
      "groups.forEach((group) => showAll(group));",
      "[...groups].sort().map(([name, group]) => showAll(group));",
      "Array.from(groups).forEach(([name, group]) => showAll(group));",
      "Array.from(groups, ([name, group]) => showAll(group));",
      "showAll(new Map(groups).get(location.hash));",
      "showAll(Object.fromEntries(groups)[location.hash]);",
    ].map((use) => [
      `lists in a Map: ${use}`,
      onResult(
        `for (const item of result.structuredContent.items) groups.set(item.name, [...(groups.get(item.name) ?? []), item]); ${use}`,
        "const groups = new Map(); const showAll = (group) => group.forEach((item) => show(item.photo));",
      ),
    ]),
  ),
  "a copy of what may also be sample data": onResult(
    'const item = result.structuredContent.items[0] ?? { photo: "data:," }; show({ ...item, seen: true }.photo);',
  ),
  "a function from a list": onResult(
    "columns[location.hash.length](result.structuredContent.items[0]);",
    "const columns = [(item) => show(item.photo)];",
  ),
  "a shared object": onResult(
    "state.data = result.structuredContent; draw();",
    "const state = { data: null }; function draw() { show(state.data.items[0].photo); }",
  ),
  "a global": onResult(
    "window.cache = result.structuredContent; draw();",
    "function draw() { show(window.cache.items[0].photo); }",
  ),
  "markup with an escaped value": onResult(
    "document.body.innerHTML = result.structuredContent.items.map((one) => `<a href='${escape(one.page)}'><img src='${escape(one.photo)}'></a>`).join('');",
    'const escape = (text) => String(text ?? "").replace(/&/g, "&amp;");',
  ),
  "a class": `${NEW_APP}${SHOW}class Shelf { set(data) { this.items = data.items; this.draw(); } draw() { show(this.items[0].photo); } }
    const shelf = new Shelf(); app.addEventListener("toolresult", (result) => shelf.set(result.structuredContent));`,
  "a list of subscribers": onResult(
    "listeners.forEach((listener) => listener(result.structuredContent));",
    "const listeners = new Set(); const subscribe = (one) => listeners.add(one); subscribe((data) => show(data.items[0].photo));",
  ),
  "a custom event": onResult(
    'dispatchEvent(new CustomEvent("pots", { detail: result.structuredContent }));',
    'window.addEventListener("pots", (event) => show(event.detail.items[0].photo));',
  ),
  "a promise": `${NEW_APP}${SHOW}const first = new Promise((resolve) => (app.ontoolresult = resolve));
    first.then((result) => result.structuredContent).then((data) => show(data.items[0].photo));`,
  "a call through a wrapper": `${NEW_APP}${SHOW}
    async function call(name) { return (await app.callServerTool({ name })).structuredContent; }
    call("other").then((other) => other.anything); show((await call("show")).items[0].photo);`,
  "state and props": `${REACT}const Card = ({ item }) => <img src={item.photo} />;
    export function View() { const [result, setResult] = useState(null);
      useApp({ onAppCreated: (app) => { app.ontoolresult = setResult; } });
      const items = useMemo(() => result?.structuredContent?.items ?? [], [result]);
      return items.map((item) => <Card key={item.name} item={item} />); }`,
  "a setter that is passed down": `${REACT}function Bridge({ onData }) { useApp({ onAppCreated(app) { app.ontoolresult = (r) => onData(r.structuredContent); } }); }
    export function View() { const [data, setData] = useState(); return <><Bridge onData={setData} />{${PHOTOS}}</>; }`,
  "a context": `${REACT}const Pots = createContext(null); const usePots = () => useContext(Pots);
    function List() { const { data } = usePots(); return ${PHOTOS}; }
    export function View() { const [data, setData] = useState();
      useApp({ onAppCreated: (app) => { app.ontoolresult = (r) => setData(r.structuredContent); } });
      return <Pots.Provider value={{ data }}><List /></Pots.Provider>; }`,
  "a reducer": `${REACT}const reduce = (state, action) => (action.type === "got" ? { ...state, data: action.data } : state);
    export function View() { const [{ data }, dispatch] = useReducer(reduce, {});
      useApp({ onAppCreated: (app) => { app.ontoolresult = (r) => dispatch({ type: "got", data: r.structuredContent }); } });
      return ${PHOTOS}; }`,
  Zustand: `${NEW_APP}import { create } from "zustand";
    const useStore = create<State>()((set) => ({ data: null, setData: (data) => set({ data }) }));
    app.ontoolresult = (result) => useStore.getState().setData(result.structuredContent);
    export function View() { const data = useStore((state) => state.data); return ${PHOTOS}; }`,
  "window.openai": `${SHOW}show(window.openai?.toolOutput?.items[0].photo);`,
  "ChatGPT's event": `${SHOW}addEventListener("openai:set_globals", (event) => show(event.detail.globals.toolOutput.items[0].photo));`,
  "ChatGPT's callTool": `${SHOW}const { result } = await window.openai.callTool("show", {}); show(JSON.parse(result).items[0].photo);`,
  "a copied useOpenAiGlobal": `${REACT}const useOpenAiGlobal = (key) => useSyncExternalStore(subscribe, () => window.openai?.[key] ?? null);
    function useWidgetProps(fallback) { const props = useOpenAiGlobal("toolOutput"); return props ?? fallback; }
    export function View() { const data = useWidgetProps({ items: [] }); return ${PHOTOS}; }`,
  skybridge: `import { generateHelpers } from "skybridge/web"; const { useToolInfo } = generateHelpers();
    export function View() { const { output: data } = useToolInfo(); return ${PHOTOS}; }`,
  "skybridge's call": `import { useCallTool } from "skybridge/web";
    export function View() { const data = useCallTool("show").data.structuredContent; return ${PHOTOS}; }`,
  "mcp-use": `import { useWidget } from "mcp-use/react";
    export function View() { const { props: data } = useWidget(); return ${PHOTOS}; }`,
  sunpeak: `import { useToolData } from "sunpeak";
    export function View() { const { output: data } = useToolData(); return ${PHOTOS}; }`,
  "Vue components": {
    "main.tsx": 'import View from "./View.vue"; mount(View);',
    "View.vue": `<script setup>${NEW_APP}import { computed, ref } from "vue"; import PotCard from "./PotCard.vue";
      const data = ref(); const items = computed(() => data.value?.items ?? []);
      app.ontoolresult = (result) => (data.value = result.structuredContent);</script>
      <template><pot-card v-for="item in items" :the-pot="item" /></template>`,
    "PotCard.vue": '<script setup>defineProps(["thePot"]);</script><template><img :src="thePot.photo"></template>',
  },
  "Svelte components and a store": {
    "main.tsx": 'import View from "./View.svelte"; mount(View);',
    "store.ts": `${NEW_APP}import { writable } from "svelte/store"; export const data = writable();
      app.ontoolresult = (result) => data.set(result.structuredContent);`,
    "View.svelte": `<script>import { data } from "./store.ts"; import Card from "./Card.svelte";</script>
      {#each $data.items as item}<Card {item} />{/each}`,
    "Card.svelte": "<script>const { item } = $props();</script><img src={item.photo}>",
  },
  "a hand-written listener": page(`addEventListener("message", (event) => { const { method, params } = event.data;
    if (method === "ui/notifications/tool-result") show(JSON.parse(params.content[0].text).items[0].photo); });`),
  "a hand-written call": page(
    'request("tools/call", { name: "show" }).then((reply) => show(reply.structuredContent.items[0].photo));',
  ),
  "groups that reduce builds": onResult(
    "const by = result.structuredContent.items.reduce((all, one) => { (all[one.name] ??= []).push(one); return all; }, {}); for (const [k, list] of Object.entries(by)) list.forEach((one) => show(one.photo));",
  ),
  "Object.assign": onResult(
    "Object.assign(state, result.structuredContent); draw();",
    "const state = { items: [] }; function draw() { state.items.forEach((one) => show(one.photo)); }",
  ),
  "an element that escapes text": onResult(
    "document.body.innerHTML = `<a href='${esc(result.structuredContent.items[0].page)}'></a><img src='${esc(result.structuredContent.items[0].photo)}'>`;",
    'function esc(s) { const d = document.createElement("div"); d.textContent = s; return d.innerHTML; }',
  ),
  "an event emitter": onResult(
    'bus.emit("data", result.structuredContent);',
    'const hs = {}; const bus = { on(n, f) { (hs[n] ??= []).push(f); }, emit(n, v) { hs[n]?.forEach((f) => f(v)); } }; bus.on("data", (d) => show(d.items[0].photo));',
  ),
  "a store of its own": `${NEW_APP}${REACT}function createStore() { let state = null; const ls = new Set(); return { get: () => state, set(next) { state = next; ls.forEach((l) => l()); }, subscribe(l) { ls.add(l); } }; }
   const store = createStore(); app.ontoolresult = (r) => store.set(r.structuredContent);
   export function View() { const data = useSyncExternalStore(store.subscribe, store.get); return ${PHOTOS}; }`,
  "spread props and a style": `${REACT}const Card = ({ photo }) => <div style={{ backgroundImage: \`url(\${photo})\` }} />; export function View() { const data = window.openai.toolOutput; return data.items.map((one) => <Card {...one} />); }`,
  "class components": `${NEW_APP}import React from "react"; class Card extends React.Component { render() { return <img src={this.props.item.photo} />; } }
   export class View extends React.Component { componentDidMount() { app.ontoolresult = (r) => this.setState({ data: r.structuredContent }); } render() { return this.state.data.items.map((one) => <Card item={one} />); } }`,
  Jotai: `${NEW_APP}import { atom, useAtomValue, useSetAtom } from "jotai"; const potsAtom = atom(null); function Bridge() { const set = useSetAtom(potsAtom); app.ontoolresult = (r) => set(r.structuredContent); } export function View() { const data = useAtomValue(potsAtom); return <><Bridge/>{${PHOTOS}}</>; }`,
  "TanStack Query": `${NEW_APP}import { useQuery } from "@tanstack/react-query"; export function View() { const { data } = useQuery({ queryKey: ["a"], queryFn: async () => (await app.callServerTool({ name: "show" })).structuredContent }); return ${PHOTOS}; }`,
  "a hook of its own, and a selection": `${REACT}function useToolResult() { const [result, setResult] = useState(null); const { app } = useApp({}); useEffect(() => { const on = (r) => setResult(r); app.addEventListener("toolresult", on); }, [app]); return { app, data: result?.structuredContent }; }
   export function View() { const { data } = useToolResult(); const [sel, setSel] = useState(null); return <>{data.items.map((one) => <b onClick={() => setSel(one)} />)}{sel && <img src={sel.photo} />}</>; }`,
  "a hand-written switch": page(
    `window.onmessage = (e) => { const msg = e.data; switch (msg.method) { case "ui/notifications/tool-result": handle(msg.params); break; } }; function handle(r) { show(r._meta.more.items[0].photo); }`,
  ),
  "a hand-written promise": page(
    `function callTool(name, args) { return new Promise((resolve) => { pending.set(9, resolve); parent.postMessage({ jsonrpc: "2.0", id: 9, method: "tools/call", params: { name, arguments: args } }, "*"); }); } callTool("show").then((r) => show(JSON.parse(r.content[0].text).items[0].photo));`,
  ),
  "Svelte's exported props": {
    "main.tsx": 'import View from "./View.svelte"; mount(View);',
    "View.svelte": `<script>${NEW_APP}import Card from "./Card.svelte"; let data; app.ontoolresult = (r) => { data = r.structuredContent; }; $: items = data?.items ?? [];</script>{#each items as item}<Card photo={item.photo} />{/each}`,
    "Card.svelte": "<script>export let photo;</script><img src={photo}>",
  },
  "Vue's reactive and computed": {
    "main.tsx": 'import View from "./View.vue"; mount(View);',
    "View.vue": `<script setup>${NEW_APP}import { reactive } from "vue"; import Card from "./Card.vue"; const state = reactive({ items: [] }); app.ontoolresult = (r) => { state.items = r.structuredContent.items; };</script><template><Card v-for="one in state.items" :item="one" /></template>`,
    "Card.vue":
      '<script setup>import { computed } from "vue"; const props = defineProps({ item: Object }); const url = computed(() => props.item.photo);</script><template><img :src="url"></template>',
  },
  "Vue's options": {
    "main.tsx": 'import View from "./View.vue"; mount(View);',
    "View.vue": `<script>${NEW_APP}export default { data: () => ({ items: [] }), mounted() { app.ontoolresult = (r) => { this.items = r.structuredContent.items; }; } };</script><template><img v-for="one in items" :src="one.photo"></template>`,
  },
  "a bound method and a getter": `${NEW_APP}${SHOW}class V { constructor() { app.ontoolresult = this.on.bind(this); } on(r) { this.#data = r.structuredContent; this.draw(); } #data; get items() { return this.#data.items; } draw() { show(this.items[0].photo); } } new V();`,
};

describe.each(Object.entries(SHAPES))("through %s", (_name, files) => {
  test("the URL is checked", () => {
    expect(subjects(files, "photo")).toEqual([expect.stringContaining("https://img.example.com")]);
  });

  test("a renamed field is missed", () => {
    expect(subjects(files, "picture")).toEqual([expect.stringMatching(/items\[\]\.photo$/)]);
  });
});
