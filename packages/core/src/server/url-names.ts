import { LIMITS } from "../limits.ts";
import type { UrlName } from "../model/model.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { everyBindingIn, lookup, scopesAround } from "../syntax/scope.ts";
import { bindingValue } from "../values/bindings.ts";
import { placeOfPart } from "../values/embedding.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { patternOf, spellings } from "../values/strings.ts";

/** The variables that code at `node` can read and that hold a URL. */
export function urlNamesAt(ev: Evaluation, node: TS.Node): UrlName[] {
  const visible = [...scopesAround(node)]
    .flatMap(everyBindingIn)
    .filter(
      (binding) =>
        binding.declaration.end <= node.pos &&
        !ts.isFunctionLike(binding.declaration) &&
        !ts.isClassLike(binding.declaration) &&
        lookup(binding.name, node) === binding,
    );
  return visible.flatMap((binding) => {
    const urls = ev
      .ask(() => spellings(bindingValue(ev, binding, ev.root)), LIMITS.conditionSteps.server)
      .filter((parts) => /^(http|ws)s?:\/\/\S*$/.test(patternOf(parts)));
    const isOrigin = urls.every((parts) => /^\w+:\/\/[^/?#]+$/.test(patternOf(parts)));
    return urls.length > 0
      ? { name: binding.name, written: urls.map((parts) => placeOfPart(parts[0]!)), isOrigin }
      : [];
  });
}
