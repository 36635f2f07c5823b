import { cached } from "../../cached.ts";
import { uniqueBy } from "../../collections.ts";
import { placeKey } from "../../files/source-file.ts";
import type { Secret } from "../../model/behaviour.ts";
import { fileSource, type Source } from "../../syntax/source.ts";
import { placeOfChunk } from "../../values/embedding.ts";
import { sliceChunk } from "../../values/strings.ts";
import type { ViewCode } from "../code.ts";
import { credentialsIn, type Credential } from "./credentials.ts";
import { valuesInHoles } from "./environment.ts";

const scan = cached(({ text }: { text: string }): Credential[] => credentialsIn(text));

export function findSecrets(code: ViewCode): Secret[] {
  const { documents, scripts, stylesheets } = code.graph;
  const inDocuments = new Set(documents.flatMap((document) => [...document.scripts.values(), ...document.snippets]));
  const inSource = (source: Source, isExposed: () => boolean, found = scan(source)) =>
    found.map(({ kind, start, end, text }) => ({
      kind,
      text,
      place: source.place(start, end),
      isExposed: isExposed(),
    }));

  const written = [
    ...[...documents.map(({ source }) => source), ...stylesheets].flatMap((source) => inSource(source, () => true)),
    ...scripts
      .filter((script) => !inDocuments.has(script))
      .flatMap((script) => inSource(script.source, () => code.runsInBrowser(script.ast), script.search(scan))),
    ...valuesInHoles(code)
      .flatMap(({ value }) => (value.kind === "string" ? value.parts.filter((part) => "text" in part) : []))
      .flatMap((chunk) =>
        scan(chunk).map(({ kind, start, end, text }) => ({
          kind,
          text,
          place: placeOfChunk(sliceChunk(chunk, start, end)),
          isExposed: true,
        })),
      ),
  ];
  // A bundler may have put in what the source takes from the environment.
  const known = new Set(written.map(({ text }) => text));
  const built = code.entry.builds
    .flatMap((path) => code.project.file(path) ?? [])
    .flatMap((file) => inSource(fileSource(file), () => true))
    .map((secret) => ({ ...secret, isExposed: !known.has(secret.text) }));
  return uniqueBy([...written, ...built], ({ place }) => placeKey(place)).map(({ text, ...secret }) => secret);
}
