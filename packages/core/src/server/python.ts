import { lowLevelResponders } from "../libraries/python/low-level.ts";
import { recognisePatches } from "../libraries/python/patches.ts";
import { recogniseResources } from "../libraries/python/resources.ts";
import { recogniseTools } from "../libraries/python/tools.ts";
import type { ServerRecogniser } from "../libraries/registration.ts";
import { registrationsOf } from "./dispatch.ts";
import { recogniseJsonRpc } from "./json-rpc.ts";

export const PYTHON_RECOGNISERS: ServerRecogniser[] = [
  recogniseTools,
  recogniseResources,
  recognisePatches,
  (ev, script) => registrationsOf(ev, lowLevelResponders(ev, script)),
  recogniseJsonRpc,
];
