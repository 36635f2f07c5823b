import { credentialsIn } from "./credentials.ts";

/** Text that usually comes before a credential of no known format. What follows it is masked, but not reported. */
const LEADS = [
  String.raw`(?:secret|passw(?:or)?d|token|[_-]key|(?:api|access|private|secret)key)["']?(?:\s?:\s?(?:string|str))?\s{0,3}(?:[:=]|\?\?|\|\||,)\s{0,3}["'\x60]`,
  String.raw`[?&](?:[a-z_-]{0,20}(?:secret|password|token|key))=`,
  String.raw`\b(?:Bearer|Basic) `,
];
/** The value must be long and hold a digit, which rules out most names of keys, headers and variables. */
const AFTER_LEAD = new RegExp(String.raw`(${LEADS.join("|")})((?=[\w+/=.~-]{0,80}\d)[\w+/=.~-]{16,})`, "gi");
const PASSWORD = /((?:passw(?:or)?d|secret)["']?\s{0,3}[:=]\s{0,3}["'`])([^\s"'`${}]{6,200})(?=["'`])/gi;
const URL_PASSWORD = /(:\/\/[\w.%-]*:)([^\s@/"'`${}<>]{4,200})(?=@)/g;

export const masked = (secret: string): string => secret.replace(/[^\r\n]/g, "*");

/** The text with `*` for each character of a credential. */
export function maskCredentials(text: string): string {
  const known = new Set(credentialsIn(text).map((credential) => credential.text));
  const maskValue = (_match: string, lead: string, value: string): string => lead + masked(value);
  return [...known]
    .reduce((rest, secret) => rest.replaceAll(secret, masked), text)
    .replace(AFTER_LEAD, maskValue)
    .replace(PASSWORD, maskValue)
    .replace(URL_PASSWORD, maskValue);
}
