import type { CallModel } from "../../../values/evaluation.ts";
import { constructUrl } from "../../../values/builtins/locations.ts";
import { fromParts, HOLE, patternOf, sliceParts, spellings } from "../../../values/strings.ts";
import { computed, either, record, type Value } from "../../../values/value.ts";
import { imported, sameModelFor } from "./imports.ts";
import type { Instance } from "./objects.ts";

/** The parts from which a server makes the origin for its CSP. */
const parseUrl: CallModel = ({ arg, node }) =>
  either(
    spellings(arg(0)).map((parts): Value => {
      const [, scheme, host] = /^(\w+):\/\/([^/?#]+)/.exec(patternOf(parts)) ?? [];
      if (!scheme || !host || host.includes(HOLE)) return computed(node);
      const start = scheme.length + "://".length;
      const piece = (from: number, length: number): Value => fromParts(sliceParts(parts, from, from + length), node);
      const pieces = {
        scheme: piece(0, scheme.length),
        netloc: piece(start, host.length),
        hostname: piece(start, host.replace(/:\d+$/, "").length),
      };
      return { ...record(pieces, node), open: true, className: "urllib.ParseResult" } as Instance;
    }),
  );

export const URL_MODELS = imported({
  ...sameModelFor("urllib.parse.urlparse urllib.parse.urlsplit", parseUrl),
  "urllib.parse.urljoin": (call) =>
    call.ev.member(constructUrl({ ...call, arg: (index) => call.arg(1 - index) }), "href", call.node),
});
