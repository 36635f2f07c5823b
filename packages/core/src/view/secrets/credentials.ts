export interface Credential {
  /** With its article, such as "a GitHub token". */
  kind: string;
  text: string;
  start: number;
  end: number;
}

/** Formats that their issuers keep for credentials that must stay on a server. Publishable keys have others. */
const FORMATS: [kind: string, start: string, rest: RegExp][] = [
  ["an Anthropic API key", "sk-ant-", /[\w-]{24,}/y],
  ["an OpenRouter API key", "sk-or-", /[\w-]{24,}/y],
  ["an OpenAI API key", "sk-", /(?:proj|svcacct|admin)-[\w-]{20,}|[A-Za-z0-9]{32,}/y],
  ["a secret API key", "[sr]k_(?:live|test)_", /[A-Za-z0-9]{16,}/y],
  ["a webhook signing secret", "whsec_", /[A-Za-z0-9+/]{24,}/y],
  ["a GitHub token", "gh[pousr]_|github_pat_", /\w{30,}/y],
  ["a GitLab token", "glpat-", /[\w.-]{20,}/y],
  ["a Slack token", "xox[abprs]-", /\d[\w-]{20,}/y],
  ["a Slack webhook", "hooks\\.slack\\.com/services/", /T\w+\/B\w+\/\w{20,}/y],
  ["an AWS access key", "AKIA", /[A-Z0-9]{16}(?![\w+/=])/y],
  ["a Google OAuth client secret", "GOCSPX-", /[\w-]{24,}/y],
  ["a Mapbox secret token", "sk\\.eyJ", /[\w-]{16,}\.[\w-]{16,}/y],
  ["a Supabase secret key", "sb_secret_", /[\w-]{20,}/y],
  ["a SendGrid API key", "SG\\.", /[\w-]{22}\.[\w-]{43}/y],
  ["a Groq API key", "gsk_", /[A-Za-z0-9]{48,}/y],
  ["a Hugging Face token", "hf_", /[A-Za-z0-9]{34,}/y],
  ["an npm token", "npm_", /[A-Za-z0-9]{36}/y],
  ["a Supabase service role key", "eyJ", /[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,}/y],
  [
    "a private key",
    "-----BEGIN [A-Z ]{0,12}PRIVATE KEY-----",
    /(?:\\+[rn]|[\s"'`+,])*[A-Za-z0-9+/]{40}(?:[^-]{0,8000}(?=-----END)|[\w+/=\\\s]*)/y,
  ],
  [
    "a database password",
    "(?:postgres(?:ql)?|mysql|mongodb(?:\\+srv)?|rediss?|amqps?)://",
    /[\w.%-]*:[^\s@/"'`${}<>]{6,}@(?!localhost|127\.)/y,
  ],
];

const STARTS = new RegExp(FORMATS.map(([, start]) => `(${start})`).join("|"), "g");
const PLACEHOLDER = /example|your|placeholder|changeme|redacted|dummy|password|__hole|x{6}|\*{3}|0{8}/i;
/** An AWS key's secret half has no mark of its own, so it is known only beside its id. */
const AWS_SECRET = /(?<=["'`=\s])(?=[A-Za-z0-9+/]{0,39}[A-Z])[A-Za-z0-9+/]{40}(?![\w+/=])/g;

export function credentialsIn(text: string): Credential[] {
  const found: Credential[] = [];
  for (const match of text.matchAll(STARTS)) {
    const start = match.index;
    // Not in the middle of a word, nor of base64.
    if (/[\w+-]/.test(text[start - 1] ?? "")) continue;
    const [kind, , rest] = FORMATS[match.slice(1).findIndex(Boolean)]!;
    rest.lastIndex = start + match[0].length;
    const body = rest.exec(text)?.[0];
    if (!body || start < (found.at(-1)?.end ?? 0) || PLACEHOLDER.test(body.slice(0, 80))) continue;
    if (match[0] === "eyJ" && !isServiceRole(body)) continue;
    found.push({ kind, start, end: start + match[0].length + body.length, text: match[0] + body });
  }
  return found.flatMap((one) => (one.text.startsWith("AKIA") ? [one, ...awsSecretsNear(text, one)] : [one]));
}

const isServiceRole = (token: string): boolean =>
  /"role"\s*:\s*"service_role"/.test(Buffer.from(token.split(".")[1]!, "base64url").toString());

function awsSecretsNear(text: string, id: Credential): Credential[] {
  const from = Math.max(0, id.start - 300);
  return Array.from(text.slice(from, id.end + 300).matchAll(AWS_SECRET), ({ 0: secret, index }) => ({
    kind: "an AWS secret key",
    text: secret,
    start: from + index,
    end: from + index + secret.length,
  }));
}

const PRIVATE_NAME = /SECRET|PRIVATE_?KEY|PASSWORD|SERVICE_(ROLE|KEY|ACCOUNT_(KEY|JSON))/;
const PRIVATE_ISSUER =
  /^(OPENAI|AZURE_OPENAI|ANTHROPIC|CLAUDE|GEMINI|GROQ|MISTRAL|COHERE|DEEPSEEK|OPENROUTER|PERPLEXITY|XAI|ELEVENLABS|REPLICATE|HF|HUGGINGFACE|PINECONE|GITHUB|GH|GITLAB|NPM|SLACK|NOTION|AIRTABLE|SENDGRID|RESEND|TWILIO|AWS)_((API|ACCESS|AUTH|BOT|SESSION)_)?(KEY|TOKEN|PAT)$/;
const NOT_THE_VALUE =
  /PUBLIC|PUBLISHABLE|(^|_)(HAS|USE|SHOW|ENABLED?|REQUIRED?|MIN|MAX|RESET)(_|$)|_(ID|NAME|PATH|FILE|URL|LENGTH|HINT)$/;

/** Whether an environment variable's name says that it holds a credential which is never meant for a browser. */
export const namesCredential = (name: string): boolean =>
  /^(DATABASE|POSTGRES|MONGO(DB)?)_UR[LI]$/.test(name) ||
  (!NOT_THE_VALUE.test(name) && (PRIVATE_NAME.test(name) || PRIVATE_ISSUER.test(name)));
