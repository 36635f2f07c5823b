import {
  cached,
  fieldsOf,
  groupBy,
  listed,
  spellPath,
  type MissingField,
  type Rule,
  type Tool,
  type View,
} from "@bridgelint/core/model";
import { nearest } from "../shared/nearest.ts";

const MAX_SEPARATE_FINDINGS = 3;

export const noMissingResultField: Rule = {
  name: "no-missing-result-field",
  description: "Disallow reading a field that none of the view's tools sends",
  severity: "warn",
  check(model, report) {
    for (const view of model.views) {
      const { missing, noLists } = fieldsOf(view, model.tools);
      for (const { keys, uses, objects } of noLists) {
        const sent = listed([...new Set(objects.flatMap(({ properties }) => [...properties.keys()]))]);
        report({
          place: uses[0]!.place,
          subject: listAt(keys),
          aliases: uses.flatMap(({ place, paths }) => paths.map((path) => ({ place, subject: listAt(path.keys) }))),
          message: `The view takes ${spellPath(keys)} for a list, and throws: it is an object with ${sent || "no fields"}. Read the list from its field, or send one.`,
          related: objects.map(({ place }) => ({ message: "This is what is sent.", place })),
          view,
        });
      }
      const byOwner = groupBy(missing, ({ keys }) => spellPath(keys.slice(0, -1)));
      for (const [owner, fields] of byOwner) {
        // So many that are missing from one object have one cause: it is not the object that the view expects.
        const faults =
          fields.length > MAX_SEPARATE_FINDINGS
            ? [{ fields, subject: `${owner}.*`, message: messageForAll(owner, fields) }]
            : fields.map((field) => ({
                fields: [field],
                subject: spellPath(field.keys),
                message: messageFor(field, view),
              }));
        for (const { fields: some, subject, message } of faults) {
          const [place, ...others] = some.flatMap(({ reads }) => reads);
          const related = [
            ...some[0]!.objects.map((object) => ({ message: "This is what is sent.", place: object })),
            ...others.map((read) => ({ message: "The view reads here too.", place: read })),
          ];
          const aliases = others.map((read) => ({ place: read, subject }));
          report({ place: place!, subject, aliases, message, related, view });
        }
      }
    }
  },
};

const listAt = (keys: readonly string[]): string => `${spellPath(keys)}[]`;

const namesOf = (tools: readonly Tool[]): string => listed([...new Set(tools.map(({ name }) => name))]);

function messageForAll(owner: string, fields: MissingField[]): string {
  const [tools, sent] = [fields.flatMap((field) => field.tools), [...new Set(fields.flatMap((field) => field.sent))]];
  const remedy = sent.length > 0 ? `Send them, or read what is sent: ${listed(sent)}.` : "Send them from the tool.";
  return `The view reads ${listed(fields.map(({ keys }) => keys.at(-1)!))} in ${owner}, but no result of ${namesOf(tools)} has them. ${remedy}`;
}

const pathsReadBy = cached(
  ({ behaviour }: View) =>
    new Set(behaviour.contract.reads.flatMap(({ paths }) => paths.map(({ keys }) => spellPath(keys)))),
);

function messageFor({ keys, tools, sent, read }: MissingField, view: View): string {
  const fault = `The view reads ${spellPath(read)}, but no result of ${namesOf(tools)} has ${read.length > keys.length ? spellPath(keys) : "it"}, so it is always undefined.`;
  // A field that was renamed is one that nothing reads.
  const unused = sent.filter((key) => !pathsReadBy(view).has(spellPath([...keys.slice(0, -1), key])));
  const meant = keys.length > 1 ? nearest(keys.at(-1)!, unused.length > 0 ? unused : sent, Infinity) : undefined;
  return `${fault} ${meant ? `Send it, or read another: the nearest name that is sent is ${meant}.` : "Send it from the tool."}`;
}
