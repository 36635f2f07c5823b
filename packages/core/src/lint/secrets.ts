import type { Project } from "../files/project.ts";
import { textAt, type SourceFile } from "../files/source-file.ts";
import type { Model } from "../model/model.ts";
import { maskCredentials, masked } from "../view/secrets/mask.ts";
import type { Fix } from "./rule.ts";

export { maskCredentials };

const ORIGIN = /([a-z][a-z\d+.-]{0,40}:\/\/[^\s/?#"'`]*)/i;

/** A short word or number may occur in any sentence, so it counts as the value only in a URL's path or query. */
function patternFor(value: string): string {
  const before = /^(?:[a-z]{1,7}|\d{1,5})$/.test(value) ? "(?<=[/=])" : "(?<!\\w)";
  return `${before}${value.replaceAll(".", "\\.")}(?!\\w)`;
}

/** Hides credentials, the server's and the views', in whatever is printed. Each character keeps its line and column. */
export class Redactor {
  /** A view's credential may be spelled in a way that only its reader recognises, or be repeated out of context. */
  readonly #secrets: string[];
  readonly #envValues: RegExp | undefined;
  /** Findings are printed file by file, and a build is too large to keep. */
  #lastFile: { file: SourceFile; text: string } | undefined;

  constructor(targets: readonly { project: Project; model: Model }[]) {
    const written = targets
      .flatMap(({ model }) => model.views)
      .flatMap(({ behaviour }) => behaviour.secrets)
      .map(({ place }) => textAt(place).replace(/^(["'`])([^]*)\1$/, "$2"));
    this.#secrets = longestFirst(written);
    const values = longestFirst(targets.flatMap(({ project }) => project.config.privateValues));
    this.#envValues = values.length > 0 ? new RegExp(values.map(patternFor).join("|"), "g") : undefined;
  }

  /** For a message, which may also hold values from `envFiles`. Those are shown only in an origin. */
  text(text: string): string {
    const hidden = this.#code(text);
    if (!this.#envValues) return hidden;
    return hidden
      .split(ORIGIN)
      .map((piece, index) => (index % 2 === 1 ? piece : piece.replace(this.#envValues!, masked)))
      .join("");
  }

  fileText(file: SourceFile): string {
    if (this.#lastFile?.file !== file) this.#lastFile = { file, text: this.#code(file.text) };
    return this.#lastFile.text;
  }

  /** A masked edit would destroy what it hides, so a fix that spells a credential is not printed at all. */
  mayPrint({ edits }: Fix): boolean {
    return edits.every(({ text }) => this.#code(text) === text);
  }

  #code(text: string): string {
    return this.#secrets.reduce((rest, secret) => rest.replaceAll(secret, masked), maskCredentials(text));
  }
}

const longestFirst = (texts: readonly string[]): string[] =>
  [...new Set(texts)].filter(Boolean).sort((one, other) => other.length - one.length);
