import { readdirSync, readFileSync } from "node:fs";

/** The licence texts of the libraries that a build took in, from the paths of its inputs. */
export function licencesOf(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^[^:]*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const sections = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, "utf8").trim() : ""}`;
  });
  return `${sections.sort().join("\n\n---\n\n")}\n`;
}
