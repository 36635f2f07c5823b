import type { Library } from "../library.ts";
import { fromArguments, fromUrls, UNPKG, type Trigger } from "./loads.ts";

const monaco: Library = {
  name: "Monaco Editor",
  loads: {
    packages: ["@monaco-editor/react", "@monaco-editor/loader"],
    triggers: [
      {
        calls: ["default", "Editor", "DiffEditor", "useMonaco", "init"],
        unlessUsed: ["config"],
        requests: [{ as: "script", url: "https://cdn.jsdelivr.net/" }],
      },
      {
        calls: ["config"],
        unless: ["0.monaco"],
        requests: [{ as: "script", argument: "0.paths.vs", url: "https://cdn.jsdelivr.net/" }],
      },
    ],
  },
};

/** Where a worker cannot start, PDF.js imports the same script in the page. */
const SETS_WORKER: Trigger = { sets: ["workerSrc"], requests: fromArguments("script", "0") };

const pdfJs: Library = {
  name: "PDF.js",
  loads: {
    packages: ["pdfjs-dist", "pdf.js"],
    globals: ["pdfjsLib"],
    triggers: [
      SETS_WORKER,
      {
        calls: ["getDocument"],
        requests: [
          { as: "connect", argument: "0", mayBeData: true },
          { as: "connect", argument: "0.url" },
          ...(["0.cMapUrl", "0.standardFontDataUrl", "0.wasmUrl"] as const).map(
            (argument) => ({ as: "connect", argument, need: "feature" }) as const,
          ),
        ],
      },
    ],
  },
};

const reactPdf: Library = {
  name: "react-pdf",
  loads: {
    packages: ["react-pdf"],
    triggers: [
      SETS_WORKER,
      {
        calls: ["Document"],
        requests: [{ as: "connect", argument: "0.file", mayBeData: true }, ...fromArguments("connect", "0.file.url")],
      },
      {
        calls: ["Document"],
        unlessUsed: ["workerSrc", "workerPort"],
        requests: [{ as: "script", url: "pdf.worker.mjs" }],
      },
    ],
  },
};

const ESM = "https://esm.sh/";
const BEFORE_0_18 = /^0\.(\d|1[0-7])\b/;
const SINCE_0_18 = new RegExp(`^(?!${BEFORE_0_18.source})`);

const excalidraw: Library = {
  name: "Excalidraw",
  loads: {
    packages: ["@excalidraw/excalidraw"],
    triggers: [
      {
        calls: ["Excalidraw"],
        version: SINCE_0_18,
        unlessUsed: ["EXCALIDRAW_ASSET_PATH"],
        requests: [{ as: "font", url: ESM }],
      },
      {
        calls: ["Excalidraw"],
        version: BEFORE_0_18,
        unlessUsed: ["EXCALIDRAW_ASSET_PATH"],
        requests: [{ as: "script", url: UNPKG }],
      },
      // An export fetches its fonts to embed them, and goes on without.
      {
        calls: ["exportToSvg"],
        version: SINCE_0_18,
        unless: ["0.skipInliningFonts"],
        unlessUsed: ["EXCALIDRAW_ASSET_PATH"],
        requests: [{ as: "connect", url: ESM, need: "feature" }],
      },
      { sets: ["EXCALIDRAW_ASSET_PATH"], requests: [{ as: "font", argument: "0", fallback: ESM }] },
      { requests: [...fromUrls("font", "optional", ESM), ...fromUrls("connect", "optional", ESM)] },
    ],
  },
};

const TLDRAW = "https://cdn.tldraw.com/";

const tldraw: Library = {
  name: "tldraw",
  loads: {
    packages: ["tldraw", "@tldraw/tldraw"],
    triggers: [
      {
        calls: ["Tldraw"],
        unless: ["0.assetUrls"],
        requests: [
          { as: "font", url: TLDRAW },
          { as: "connect", url: TLDRAW },
        ],
      },
      { calls: ["Tldraw"], requests: fromUrls("connect", "optional", TLDRAW) },
    ],
  },
};

export const EDITOR_LIBRARIES = [monaco, pdfJs, reactPdf, excalidraw, tldraw];
