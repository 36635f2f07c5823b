import type { Library } from "../library.ts";
import { fromArguments, fromUrls, JSDELIVR } from "./loads.ts";

const rdkit: Library = {
  name: "RDKit.js",
  loads: {
    packages: ["@rdkit/rdkit"],
    globals: ["initRDKitModule"],
    triggers: [
      { calls: ["default"], requests: fromArguments("connect", "0.locateFile"), needs: ["wasm"] },
      { isByUrl: true, unlessUsed: ["locateFile", "wasmBinary"], requests: [{ as: "connect", beside: "script" }] },
    ],
  },
};

/** It reads `document.currentScript` only when called, too late to learn its own URL, so its default is relative. */
const sqlJs: Library = {
  name: "sql.js",
  loads: {
    packages: ["sql.js"],
    globals: ["initSqlJs"],
    triggers: [
      {
        calls: ["default"],
        path: /^(?!.*asm)|wasm/,
        unless: ["0.wasmBinary"],
        requests: [{ as: "connect", argument: "0.locateFile", url: "sql-wasm.wasm" }],
        needs: ["wasm"],
      },
    ],
  },
};

const pyodide: Library = {
  name: "Pyodide",
  loads: {
    packages: ["pyodide"],
    urls: /\/\/cdn\.jsdelivr\.net\/pyodide\//,
    globals: ["loadPyodide"],
    triggers: [
      {
        calls: ["default", "loadPyodide"],
        requests: [
          ...fromArguments("script", "0.indexURL"),
          ...fromArguments("connect", "0.indexURL", "0.packageBaseUrl"),
        ],
        needs: ["wasm"],
      },
      { calls: ["default", "loadPyodide"], unless: ["0.indexURL"], requests: [{ as: "connect", beside: "script" }] },
      {
        calls: ["loadPackage", "loadPackagesFromImports"],
        unlessUsed: ["packageBaseUrl"],
        requests: fromUrls("connect", "possible", JSDELIVR),
      },
    ],
  },
};

const tesseract: Library = {
  name: "Tesseract.js",
  loads: {
    packages: ["tesseract.js"],
    globals: ["Tesseract"],
    triggers: [
      {
        calls: ["createWorker", "recognize"],
        path: /^[^(]*$/,
        requests: [
          { as: "script", argument: "2.workerPath", url: JSDELIVR },
          { as: "script", argument: "2.corePath", url: JSDELIVR },
          { as: "connect", argument: "2.langPath", url: JSDELIVR },
        ],
        needs: ["blob-worker", "wasm"],
      },
    ],
  },
};

const LOADS_MODEL = ["pipeline", "from_pretrained"];

const transformers: Library = {
  name: "Transformers.js",
  loads: {
    packages: ["@huggingface/transformers", "@xenova/transformers"],
    triggers: [
      {
        calls: LOADS_MODEL,
        unlessUsed: ["remoteHost", "allowRemoteModels"],
        requests: [
          { as: "connect", url: "https://huggingface.co/" },
          ...fromUrls("connect", "possible", "https://{s}.hf.co/"),
        ],
      },
      {
        calls: LOADS_MODEL,
        unlessUsed: ["wasmPaths"],
        requests: [{ as: "connect", url: JSDELIVR }, ...fromUrls("script", "possible", JSDELIVR)],
      },
      { calls: LOADS_MODEL, needs: ["wasm"] },
      { sets: ["remoteHost", "wasmPaths"], requests: fromArguments("connect", "0") },
    ],
  },
};

export const RUNTIME_LIBRARIES = [rdkit, sqlJs, pyodide, tesseract, transformers];
