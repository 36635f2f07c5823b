import { cached } from "../cached.ts";
import { isBuilt } from "./built.ts";
import { isPython, mayRegisterInPython } from "./python.ts";
import { aspect, SourceFile } from "./source-file.ts";
import { specifiersIn } from "./specifiers.ts";

/** Text tests that pick the few files worth parsing. Each may accept too much, never too little. */
const marker = (pattern: RegExp): ((file: SourceFile) => boolean) => aspect((file) => pattern.test(file.text));

/** Says that a server has something to do with views. */
export const mentionsUi = marker(
  /ui:\/\/|openai\/(?:outputTemplate|visibility|widget)|profile=mcp-app|skybridge|resourceUri|RESOURCE_URI_META_KEY|ext-apps\/server/,
);

/** Says that a file may start an MCP server, whose views may be in what it imports. */
export const mentionsMcp = marker(/@modelcontextprotocol\/|McpServer/);

const mentionsRegistration = marker(
  /\b(?:register(?:App)?(?:Tool|Resource)|setRequestHandler)\b|\.(?:resource|tool)\s*\(|["'`](?:tools\/list|resources\/read)["'`]|\b(?:create(?:Public)?|define)Resource\(\s*\{|@Resource\(|openai\/visibility|_meta\s*:\s*\{\s*(?:ui\b|["']openai\/outputTemplate)/,
);

/** A hand-written server may take the names of its methods from another file. */
const mayAnswerJsonRpc = ({ text }: SourceFile): boolean => text.includes("jsonrpc") && !/\.postMessage\(/.test(text);

const holdsServerSdk = marker(/\b_registeredTools\b|\b_requestHandlers\b/);

/** A bundle of the SDK alone registers nothing, and is too large to parse on the off chance. */
export const mayRegister = aspect((file): boolean =>
  isPython(file.path)
    ? mayRegisterInPython(file)
    : (mentionsRegistration(file) || mayAnswerJsonRpc(file)) &&
      (!holdsServerSdk(file) || !isBuilt(file) || file.text.includes("ui://")),
);

const SDK_IMPORT =
  /ext-apps(?:@[\w.^~-]+)?(?:\/(?:react|app-with-deps|react-with-deps|\+esm|dist\/[\w./-]*))?(?:\?[\w=&-]*)?["'`]/;

/** Each pattern starts with `openai` and looks behind it, which is far quicker than starting with what comes before. */
const OPENAI_GLOBAL = [
  /openai\b(?<=(?:\b(?:window|globalThis|self)|\))\s*!?\s*(?:\??\.\s*|(?:\?\.)?\[\s*["'`])openai)/,
  /openai["']\s+in\b/,
  /openai\s*\??\.\s*(?:tool(?:Out|In)put|callTool)/,
  /openai\b[^=\n]{0,40}\}\s*=\s*\(?(?:window|globalThis|self)\b/,
];

/** Any other object's `openai` counts where the file gives the global object a name. */
const OPENAI_MEMBER = /openai\b(?!\.com|["'`]\s*,)(?<=(?:\.\s*|\[\s*["'`])openai)/;
const GLOBAL_AS_VALUE = /\b(?:window|globalThis|self)\b(?!-|\s*\??[.[])(?<=[=(?:,|]\s*\w+)/;
const BRIDGE_METHOD =
  /ui\/(?:initialize|notifications\/|open-link|update-model-context|request-display-mode|resource-teardown)/;

/** Says that code may talk to a host. */
export const mentionsBridge = aspect(
  ({ text }): boolean =>
    BRIDGE_METHOD.test(text) ||
    (text.includes("tools/call") && /parent\s*\??\.\s*postMessage/.test(text)) ||
    text.includes("ExtApps") ||
    // The global of the inline bridge that `migrate` writes.
    text.includes("mcpHost") ||
    SDK_IMPORT.test(text) ||
    (text.includes("openai") &&
      (OPENAI_GLOBAL.some((pattern) => pattern.test(text)) ||
        (OPENAI_MEMBER.test(text) && GLOBAL_AS_VALUE.test(text)))),
);

/** Finds every comment, and also what only looks like one inside a string. */
export const MAY_BE_COMMENT = /(?<![:\\])\/\/.*|\/\*[^]*?(?:\*\/|$)|<!--[^]*?(?:-->|$)/g;

/** A file without anything that looks like a comment, so that a match in it is code. A build is left as it is. */
export const withoutApparentComments = cached((file: SourceFile): SourceFile =>
  isBuilt(file) ? file : new SourceFile(file.path, file.text.replace(MAY_BE_COMMENT, " ")),
);

/** What is known of a file without parsing it: what it imports, and its role. */
export const outlineOf = aspect((file): unknown[] =>
  [file, withoutApparentComments(file)].flatMap((one) => [
    specifiersIn(one),
    mayRegister(one),
    mentionsBridge(one),
    isBuilt(one),
  ]),
);
