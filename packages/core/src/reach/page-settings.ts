import globals from "globals";
import { LIBRARY_GLOBALS } from "../libraries/loads/index.ts";
import { isAccess } from "../syntax/nodes.ts";
import type { Unknown } from "../values/value.ts";

const isProvided = (name: string): boolean =>
  name === "openai" ||
  [globals.browser, globals.worker, globals.builtin].some((names) => name in names) ||
  LIBRARY_GLOBALS.has(name);

/** `window.name`, where only the app's own page could define it. A bare name is taken to exist, or reading it would throw. */
export const isPageSetting = ({ path = "", node }: Unknown): boolean =>
  /^[\w$]+$/.test(path) && isAccess(node) && !isProvided(path);
