import { ts, type TS } from "../../syntax/compiler.ts";
import { accessNamedBy, assignmentTo, callOf, callTaking, nameOf } from "../../syntax/nodes.ts";
import { readsOf } from "../../values/references.ts";
import { isExternal, mapOptions } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { expressionUnder, loadAt, type Load } from "./load.ts";

const VERBS = ["get", "post", "put", "patch", "delete", "head", "request"];

/** Library calls whose first argument is a URL that they request. */
const CLIENTS: { library: RegExp; global: string; callee: RegExp; methods: string[] }[] = [
  {
    library: /^(axios|ky|redaxios|ofetch)$/,
    global: "axios",
    callee:
      /^(?:(?:axios|ky|redaxios|ofetch)#|axios\.?)(?:(?:create|extend)\(\)\.?)*(?:get|post|put|patch|delete|head|request|ofetch)?$/,
    methods: VERBS,
  },
  {
    library: /^d3(-fetch)?$/,
    global: "d3",
    callee: /^d3(-fetch)?[#.](json|csv|tsv|text|xml)$/,
    methods: ["json", "csv", "tsv", "text", "xml"],
  },
  { library: /^socket\.io-client$/, global: "io", callee: /^socket\.io-client#(io|connect)?$/, methods: ["connect"] },
  {
    library: /^jquery$/,
    global: "jQuery",
    callee: /^(jquery#|jQuery\.|\$\.)(ajax|get|post|getJSON)$/,
    methods: ["ajax", "get", "post", "getJSON"],
  },
  {
    library: /^@supabase\/supabase-js$/,
    global: "supabase",
    callee: /supabase(-js#|\.)createClient$/,
    methods: ["createClient"],
  },
];

/** Options that set the base of a client's requests. */
const BASE_OPTIONS = ["baseURL", "prefixUrl"];

function importedNames({ importClause: clause }: TS.ImportDeclaration): TS.NamedDeclaration[] {
  if (!clause) return [];
  const names = clause.namedBindings;
  return [clause, ...(names && ts.isNamedImports(names) ? names.elements : [])];
}

/** `axios.create({ baseURL })` and `axios.defaults.baseURL = …`. */
function baseLoad(code: ViewCode, name: TS.Node): Load[] {
  const access = accessNamedBy(name);
  const assignment = assignmentTo(access);
  if (assignment) {
    const isDefault = isExternal(code.valueOf(access!.expression), /axios.*defaults$/);
    return isDefault ? loadAt(code, assignment, assignment.right, "connect") : [];
  }
  const url = expressionUnder(name);
  const taker = url && callTaking(name.parent.parent);
  const isClient = taker && isExternal(code.valueOf(taker.call.expression), /^(axios|ky|redaxios|ofetch)\b/);
  return isClient ? loadAt(code, name.parent, url, "connect") : [];
}

export function loadsByClients(code: ViewCode): Load[] {
  const clients = CLIENTS.filter(
    ({ library, global }) =>
      [...code.graph.packages].some((name) => library.test(name)) || code.globalReads(global).length > 0,
  );
  if (clients.length === 0) return [];
  const imported = code.graph.scripts.flatMap((script) => script.imports).filter(ts.isImportDeclaration);
  const direct = imported
    .filter(({ moduleSpecifier }) => clients.some(({ library }) => library.test(nameOf(moduleSpecifier) ?? "")))
    .flatMap(importedNames)
    .flatMap((declaration) => readsOf(code.ev, declaration));
  const calls = [
    ...[...direct, ...code.globalReads("axios")].flatMap((read) => callOf(read) ?? []),
    ...code.methodCalls(...clients.flatMap(({ methods }) => methods)),
  ];

  const bases = code.named(...BASE_OPTIONS).flatMap((name) => baseLoad(code, name));
  const requests = [...new Set(calls)]
    .filter((call) => clients.some(({ callee }) => isExternal(code.valueOf(call.expression), callee)))
    .flatMap((call) => loadAt(code, call, call.arguments?.[0], "connect"))
    .map((load): Load => ({
      ...load,
      isAfterBase: bases.length > 0,
      url: () =>
        mapOptions(load.url(), (option) =>
          option.kind === "object" && !option.builtin ? code.ev.member(option, "url", option.node) : option,
        ),
    }));
  return [...bases, ...requests].filter(({ node }) => code.runsInBrowser(node!));
}
