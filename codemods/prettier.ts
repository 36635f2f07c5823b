import type { Options } from "prettier";
import * as babel from "prettier/plugins/babel";
import * as estree from "prettier/plugins/estree";
import { format } from "prettier/standalone";

export const runPrettier = (code: string, options: Options): Promise<string> =>
  format(code, { ...options, parser: "babel-ts", plugins: [babel, estree] });
