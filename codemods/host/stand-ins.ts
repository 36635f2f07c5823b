import { ADOPT_MOCK, GLOBALS_EVENT, HOST, OPTION, SUBSCRIBE } from "./needs.ts";
import { indented, lines, paragraphs, wants, type HostOptions } from "./template.ts";

const announce = (detail: string): string => `changes.dispatchEvent(new CustomEvent("change", { detail: ${detail} }));`;

const FORWARD = announce("«(»event« as CustomEvent)».detail");

const listen = (body: string): string =>
  `window.addEventListener("${GLOBALS_EVENT}", (${body.includes(FORWARD) ? "event" : ""}) => {\n${indented(body)}\n});`;

function followMock(options: HostOptions): string {
  const { isModule } = options;
  const isTab = isModule ? "isBrowser && !isFramed" : "!isFramed";
  const keyword = isModule && wants(options, ADOPT_MOCK) ? "export " : "";
  const follow = lines(
    `${ADOPT_MOCK}();`,
    `queueMicrotask(${ADOPT_MOCK});`,
    !isModule && `pageLoaded.then(${ADOPT_MOCK});`,
    listen(lines(`${ADOPT_MOCK}();`, wants(options, SUBSCRIBE) && FORWARD)),
  );
  return `/** In a preview or a test, the project's mock stands in for the host. */
${keyword}function ${ADOPT_MOCK}() {
  if (${isTab}) ${isModule ? "" : `window.${HOST} = `}${HOST} = «(»window« as Data)».openai;
}
if (${isTab}) {
${indented(follow)}
}`;
}

/** What subscribers must still hear from ChatGPT's own event, if anything. */
function fromChatGpt(options: HostOptions): string | undefined {
  if (!wants(options, SUBSCRIBE)) return undefined;
  if (wants(options, OPTION.legacyServer)) return FORWARD;
  const borrowed = Array.from(options.borrowed, (name) => `${name}: host.${name}`).join(", ");
  return options.borrowed.has("view") ? announce(`{ globals: { ${borrowed} } }`) : undefined;
}

/** Follows a `window.openai` that stands in for the host, or that has members of its own. */
export function standIns(options: HostOptions): string {
  const forwarded = fromChatGpt(options);
  return paragraphs(
    wants(options, OPTION.mock) && followMock(options),
    forwarded && `if (chatGpt) {\n${indented(listen(forwarded))}\n}`,
  );
}
