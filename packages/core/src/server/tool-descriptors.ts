import type { Data } from "../model/data.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { nameOf } from "../syntax/nodes.ts";
import { placeOf, type Script } from "../syntax/script.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { toData } from "../values/to-data.ts";

/** A resource has a description too, but also a URI or a type. */
function describesTool({ properties }: TS.ObjectLiteralExpression): boolean {
  const has = (key: string): boolean => properties.some(({ name }) => nameOf(name) === key);
  return has("inputSchema") || (has("description") && !has("uri") && !has("mimeType"));
}

/** Each object in a script that is shaped like a tool's descriptor, and has a `_meta`. */
export function descriptorsIn(ev: Evaluation, script: Script): Data[] {
  return script.named("_meta").flatMap(({ parent: property }) => {
    const isProperty = ts.isPropertyAssignment(property) || ts.isShorthandPropertyAssignment(property);
    if (!isProperty || !describesTool(property.parent)) return [];
    const descriptor = ev.ask(() => ev.evaluate(property.parent));
    return toData(ev, descriptor, placeOf(property));
  });
}
