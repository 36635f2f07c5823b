import { createRequire } from "node:module";
import type Globals from "globals";
import { LIBRARY_GLOBALS } from "../libraries/loads/index.ts";
import { isAccess } from "../syntax/nodes.ts";
import type { Unknown } from "../values/value.ts";

const require = createRequire(import.meta.url);

function isProvided(name: string): boolean {
  // Few checks need this list, so it is loaded on first use.
  const { browser, worker, builtin } = require("globals") as typeof Globals;
  return name === "openai" || name in browser || name in worker || name in builtin || LIBRARY_GLOBALS.has(name);
}

/** `window.name`, where only the app's own page could define it. A bare name is taken to exist, or reading it would throw. */
export const isPageSetting = ({ path = "", node }: Unknown): boolean =>
  /^[\w$]+$/.test(path) && isAccess(node) && !isProvided(path);
