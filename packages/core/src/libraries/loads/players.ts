import type { Library } from "../library.ts";
import { fromArguments, JSDELIVR, UNPKG, type ArgumentPath, type LibraryRequest, type Trigger } from "./loads.ts";

const YOUTUBE = "https://www.youtube.com/";
const YOUTUBE_WITHOUT_COOKIES = "https://www.youtube-nocookie.com/";

/** The script makes the frame, at `host` if that is given. */
const youtubeApi = (host: ArgumentPath): LibraryRequest[] => [
  { as: "script", url: YOUTUBE },
  { as: "frame", argument: host, url: YOUTUBE },
];

const youtube: Library = {
  name: "the YouTube player",
  loads: {
    packages: ["youtube-player", "react-youtube"],
    urls: /\/\/www\.youtube\.com\/(iframe|player)_api/,
    globals: ["YT"],
    triggers: [
      { calls: ["default", "Player"], path: /^(?!react)/, requests: youtubeApi("1.host") },
      { calls: ["default"], path: /^react/, requests: youtubeApi("0.opts.host") },
    ],
  },
};

const liteYoutube: Library = {
  name: "lite-youtube-embed",
  loads: {
    packages: ["lite-youtube-embed"],
    triggers: [
      {
        element: "lite-youtube",
        requests: [
          { as: "frame", url: YOUTUBE_WITHOUT_COOKIES },
          // Some browsers get the player API even where the app does not ask for it.
          { as: "script", url: YOUTUBE, need: "optional" },
        ],
      },
      { element: "lite-youtube", unless: ["0.style"], requests: [{ as: "image", url: "https://i.ytimg.com/" }] },
      { element: "lite-youtube", when: { "0.js-api": /^/ }, requests: [{ as: "script", url: YOUTUBE }] },
    ],
  },
};

const VIMEO_FRAME: LibraryRequest = { as: "frame", url: "https://player.vimeo.com/" };
const VIMEO_LOOKUP: LibraryRequest = { as: "connect", url: "https://vimeo.com/" };

const vimeo: Library = {
  name: "the Vimeo player",
  loads: {
    packages: ["@vimeo/player"],
    urls: /\/\/player\.vimeo\.com\/api\//,
    globals: ["Vimeo"],
    triggers: [
      // Without a video, it takes over a frame that the page has already.
      { calls: ["default", "Player"], when: { "1.id": true }, requests: [VIMEO_LOOKUP, VIMEO_FRAME] },
      { calls: ["default", "Player"], when: { "1.url": true }, requests: [VIMEO_LOOKUP, VIMEO_FRAME] },
      {
        calls: ["default", "Player"],
        unless: ["1"],
        requests: [VIMEO_LOOKUP, VIMEO_FRAME].map((request) => ({ ...request, need: "possible" })),
      },
    ],
  },
};

/** Version 3 renamed `url` to `src`. */
const playerSources = (["0.src", "0.url"] as const).flatMap((argument): Trigger[] => {
  const playing = (source: RegExp, ...requests: LibraryRequest[]): Trigger => ({
    calls: ["default"],
    when: { [argument]: source },
    requests,
  });
  return [
    playing(/youtu\.be\/|youtube\.com\//, { as: "script", url: YOUTUBE }, { as: "frame", url: YOUTUBE }),
    playing(/youtube-nocookie\.com\//, { as: "script", url: YOUTUBE }, { as: "frame", url: YOUTUBE_WITHOUT_COOKIES }),
    playing(/vimeo\.com\/(?!progressive_redirect)/, VIMEO_FRAME),
    playing(/\.(mp[34]|m4[av]|og[gv]|webm|mov|wav)($|[?#])/i, { as: "media", argument }),
    playing(/\.(m3u8|mpd)($|[?#])/i, { as: "connect", argument }),
  ];
});

const reactPlayer: Library = { name: "react-player", loads: { packages: ["react-player"], triggers: playerSources } };

const lottie: Library = {
  name: "lottie-web",
  loads: {
    packages: [
      "lottie-web",
      "bodymovin",
      "lottie-react",
      "@lottiefiles/react-lottie-player",
      "@lottiefiles/lottie-player",
    ],
    globals: ["lottie", "bodymovin"],
    triggers: [
      {
        calls: ["loadAnimation", "default", "useLottie"],
        unless: ["0.animationData"],
        requests: fromArguments("connect", "0.path"),
      },
      { calls: ["Player"], requests: [{ as: "connect", argument: "0.src", mayBeData: true }] },
      { element: "lottie-player", requests: fromArguments("connect", "0.src") },
    ],
  },
};

/** A player that fetches its WebAssembly from one CDN, and from a second if that fails. */
const wasmPlayer = (trigger: Trigger, first: string, second: string): Trigger[] => [
  { ...trigger, requests: fromArguments("connect", "0.src"), needs: ["wasm"] },
  {
    ...trigger,
    unlessUsed: ["setWasmUrl"],
    requests: [{ as: "connect", url: first, fallback: second }],
  },
];

const SETS_WASM_URL: Trigger = { calls: ["setWasmUrl"], requests: fromArguments("connect", "0") };

const dotLottie: Library = {
  name: "dotLottie",
  loads: {
    packages: ["web", "react", "vue", "svelte", "wc"].map((name) => `@lottiefiles/dotlottie-${name}`),
    triggers: [
      ...wasmPlayer({ calls: ["DotLottie", "DotLottieReact", "DotLottieVue", "DotLottieSvelte"] }, JSDELIVR, UNPKG),
      ...wasmPlayer({ element: "dotlottie-wc" }, JSDELIVR, UNPKG),
      SETS_WASM_URL,
    ],
  },
};

const rive: Library = {
  name: "Rive",
  loads: {
    packages: ["canvas", "canvas-lite", "webgl", "webgl2"].flatMap((name) => [
      `@rive-app/${name}`,
      `@rive-app/react-${name}`,
    ]),
    globals: ["rive"],
    triggers: [...wasmPlayer({ calls: ["Rive", "useRive", "default"] }, UNPKG, JSDELIVR), SETS_WASM_URL],
  },
};

export const PLAYER_LIBRARIES = [youtube, liteYoutube, vimeo, reactPlayer, lottie, dotLottie, rive];
