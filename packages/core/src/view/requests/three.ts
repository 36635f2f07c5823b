import { receiverOf } from "../../syntax/nodes.ts";
import { externals } from "../../values/value.ts";
import { ViewCode } from "../code.ts";
import { loadAt, type Load } from "./load.ts";

/** Three.js puts textures in `img` elements, and fetches models and other files. */
export function loadsByThree(code: ViewCode): Load[] {
  if (![...code.graph.packages].some((name) => /^three\b/.test(name)) && code.globalReads("THREE").length === 0)
    return [];
  return code.methodCalls("load", "loadAsync").flatMap((call) => {
    const [loader] = externals(code.valueOf(receiverOf(call)!), /^three.*Loader\(\)$/i);
    return loader
      ? loadAt(code, call, call.arguments?.[0], /[#.](Texture|Image)Loader/.test(loader.path!) ? "image" : "connect")
      : [];
  });
}
