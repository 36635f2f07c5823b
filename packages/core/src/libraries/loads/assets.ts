import type { Library } from "../library.ts";
import { fromArguments, fromUrls, JSDELIVR, type Trigger } from "./loads.ts";

/** A stylesheet whose fonts are on a second host. */
const fontService = (name: string, from: RegExp, url: string): Library => ({
  name,
  loads: { urls: from, implies: [{ from, kind: "style", requests: [{ as: "font", url }] }] },
});

/** A host that is seen to redirect to another. The browser checks both against the CSP. */
const redirect = (name: string, from: RegExp, url: string): Library => ({
  name,
  loads: { implies: [{ from, kind: "image", requests: fromUrls("image", "possible", url) }] },
});

const FONTS_BESIDE: Trigger[] = [{ isByUrl: true, requests: [{ as: "font", beside: "style" }] }];

const ICON_BY_NAME: Trigger = {
  when: { "0.icon": /[:-]/ },
  unlessUsed: ["addAPIProvider", "addIcon", "addCollection", "setCustomIconLoader", "setCustomIconsLoader"],
  requests: [{ as: "connect", url: "https://api.iconify.design/", fallback: "https://api2.iconify.design/" }],
};

const iconify: Library = {
  name: "Iconify",
  loads: {
    packages: ["@iconify/react", "@iconify/vue", "@iconify/svelte", "@iconify-icon/react", "iconify-icon"],
    urls: /\/\/code\.iconify\.design\/iconify-icon\//,
    triggers: [
      { ...ICON_BY_NAME, calls: ["Icon", "InlineIcon", "default"], path: /^(?!.*offline)/i },
      { ...ICON_BY_NAME, element: "iconify-icon" },
      { calls: ["addAPIProvider"], requests: fromArguments("connect", "1.resources") },
      {
        ifUsed: ["addIcon", "addCollection"],
        requests: fromUrls("connect", "possible", "https://api.iconify.design/"),
      },
    ],
  },
};

const emojiPicker: Library = {
  name: "emoji-picker-react",
  loads: {
    packages: ["emoji-picker-react"],
    triggers: [
      {
        calls: ["default", "Emoji"],
        unlessUsed: ["NATIVE"],
        unless: ["0.emojiStyle"],
        requests: [{ as: "image", argument: "0.getEmojiUrl", url: JSDELIVR }],
      },
      {
        calls: ["default", "Emoji"],
        unlessUsed: ["NATIVE"],
        when: { "0.emojiStyle": /^(?!native$)/ },
        requests: [{ as: "image", argument: "0.getEmojiUrl", url: JSDELIVR }],
      },
    ],
  },
};

const mathJax: Library = {
  name: "MathJax",
  loads: {
    packages: ["mathjax"],
    // Earlier versions have their fonts beside them, and their script under `es5` or as `MathJax.js`.
    triggers: [
      {
        version: /^(?![23]\b)/,
        path: /^(?!.*(\/es5\/|MathJax\.js))/,
        unlessUsed: ["fonts"],
        requests: [{ as: "font", url: JSDELIVR }],
      },
    ],
  },
};

const appsSdkUi: Library = {
  name: "Apps SDK UI",
  loads: {
    packages: ["@openai/apps-sdk-ui"],
    triggers: [
      // Its only fonts are those for mathematics.
      { requests: fromUrls("font", "optional", "https://cdn.openai.com/") },
      {
        calls: ["Markdown"],
        when: { "0.includeMath": true },
        requests: fromUrls("font", "feature", "https://cdn.openai.com/"),
      },
      { calls: ["Image"], requests: fromArguments("image", "0.src") },
      { calls: ["Avatar"], requests: fromArguments("image", "0.imageUrl") },
    ],
  },
};

const nextImage: Library = {
  name: "next/image",
  loads: {
    packages: ["next/image", "next/legacy/image"],
    triggers: [
      { calls: ["default"], when: { "0.unoptimized": true }, requests: fromArguments("image", "0.src") },
      // It loads through the app's own server, unless Next's config turns that off.
      {
        calls: ["default"],
        unless: ["0.unoptimized"],
        requests: [{ as: "image", argument: "0.src", need: "possible" }],
      },
    ],
  },
};

const nextScript: Library = {
  name: "next/script",
  loads: { packages: ["next/script"], triggers: [{ calls: ["default"], requests: fromArguments("script", "0.src") }] },
};

const mcpUse: Library = {
  name: "mcp-use",
  loads: {
    packages: ["mcp-use"],
    triggers: [{ calls: ["Image"], requests: [{ as: "image", argument: "0.src", hasBase: true }] }],
  },
};

export const ASSET_LIBRARIES: Library[] = [
  fontService("Google Fonts", /\/\/fonts\.googleapis\.com\//, "https://fonts.gstatic.com/"),
  fontService("Fontshare", /\/\/api\.fontshare\.com\//, "https://cdn.fontshare.com/"),
  redirect("Lorem Picsum", /\/\/picsum\.photos\//, "https://fastly.picsum.photos/"),
  redirect("GitHub", /\/\/github\.com\//, "https://{s}.githubusercontent.com/"),
  redirect("Unsplash", /\/\/source\.unsplash\.com\//, "https://images.unsplash.com/"),
  { name: "KaTeX", loads: { packages: ["katex"], triggers: FONTS_BESIDE } },
  {
    name: "Font Awesome",
    loads: { packages: ["@fortawesome/fontawesome-free", "font-awesome"], triggers: FONTS_BESIDE },
  },
  iconify,
  emojiPicker,
  mathJax,
  appsSdkUi,
  nextImage,
  nextScript,
  mcpUse,
];
