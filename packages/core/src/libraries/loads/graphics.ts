import type { Library } from "../library.ts";
import { fromArguments, fromUrls, JSDELIVR, type ArgumentPath, type LibraryRequest, type Trigger } from "./loads.ts";

const DECODERS: LibraryRequest = { as: "connect", url: "https://www.gstatic.com/", need: "possible" };

/** Textures go into `img` elements. Models and other files are fetched. */
const IMAGE_LOADER = /[#.](Cube)?(Texture|Image)Loader\(\)/;
const loaded = (as: LibraryRequest["as"]): LibraryRequest[] => [{ as, argument: "0", hasBase: ["setPath"] }];

const three: Library = {
  name: "three.js",
  loads: {
    packages: ["three", "three.js", "three-stdlib"],
    urls: /\/\/threejs\.org\/(build|examples)\//,
    globals: ["THREE"],
    triggers: [
      { calls: ["load", "loadAsync", "setPath"], path: IMAGE_LOADER, requests: loaded("image") },
      {
        calls: ["load", "loadAsync", "setPath"],
        path: new RegExp(`^(?!.*${IMAGE_LOADER.source}).*Loader\\(\\)`),
        requests: loaded("connect"),
      },
      { calls: ["setDecoderPath", "setTranscoderPath"], requests: [{ as: "connect", argument: "0", need: "feature" }] },
    ],
  },
};

const PRESETS: LibraryRequest[] = [
  { as: "connect", url: "https://raw.githack.com/" },
  ...fromUrls("connect", "possible", "https://raw.githubusercontent.com/"),
];
const TEXTURES: LibraryRequest = { as: "image", url: "https://rawcdn.githack.com/" };

const drei: Library = {
  name: "drei",
  loads: {
    packages: ["@react-three/drei"],
    triggers: [
      { calls: ["Environment", "useEnvironment"], when: { "0.preset": true }, requests: PRESETS },
      {
        calls: ["Environment", "useEnvironment"],
        requests: [{ as: "connect", argument: "0.files", hasBase: ["path"] }],
      },
      { calls: ["Stage"], unless: ["0.environment"], requests: PRESETS },
      { calls: ["Stage"], when: { "0.environment": /./ }, requests: PRESETS },
      { calls: ["useGLTF", "useFBX"], requests: fromArguments("connect", "0") },
      { calls: ["Gltf"], requests: fromArguments("connect", "0.src") },
      { calls: ["useGLTF", "Gltf"], unless: ["1"], unlessUsed: ["setDecoderPath"], requests: [DECODERS] },
      { calls: ["useTexture"], requests: fromArguments("image", "0", "0.*") },
      { calls: ["Image"], requests: fromArguments("image", "0.url") },
      { calls: ["Clouds"], requests: [{ ...TEXTURES, argument: "0.texture" }] },
      { calls: ["useMatcapTexture", "useNormalTexture"], requests: [TEXTURES, { as: "connect", url: JSDELIVR }] },
      {
        calls: ["useKTX2"],
        requests: [...fromArguments("connect", "0"), { as: "connect", argument: "1", url: JSDELIVR }],
        needs: ["blob-worker", "wasm"],
      },
      // Characters that the font lacks are looked up on a CDN, so with no font all are.
      {
        calls: ["Text"],
        requests: [{ as: "connect", argument: "0.font", url: JSDELIVR }, ...fromUrls("connect", "optional", JSDELIVR)],
      },
      { calls: ["Text"], unlessUsed: ["useWorker"], needs: ["blob-worker"] },
    ],
  },
};

const troika: Library = {
  name: "troika-three-text",
  loads: {
    packages: ["troika-three-text"],
    triggers: [
      { calls: ["Text"], unlessUsed: ["font", "unicodeFontsURL"], requests: [{ as: "connect", url: JSDELIVR }] },
      { calls: ["Text"], requests: fromUrls("connect", "optional", JSDELIVR) },
      { calls: ["Text"], unlessUsed: ["useWorker"], needs: ["blob-worker"] },
      { sets: ["font", "unicodeFontsURL"], requests: fromArguments("connect", "0") },
    ],
  },
};

const modelViewer: Library = {
  name: "model-viewer",
  loads: {
    packages: ["@google/model-viewer"],
    urls: /\/\/ajax\.googleapis\.com\/ajax\/libs\/model-viewer\//,
    triggers: [
      {
        element: "model-viewer",
        requests: [...fromArguments("connect", "0.src"), ...fromArguments("image", "0.poster")],
      },
      {
        element: "model-viewer",
        unlessUsed: ["dracoDecoderLocation", "ktx2TranscoderLocation"],
        requests: [DECODERS, ...fromUrls("script", "optional", JSDELIVR)],
      },
    ],
  },
};

/** A plot's traces and layout: the arguments after its element, or the props of the React component. */
const plots = (calls: string[], traces: ArgumentPath, layout: ArgumentPath): Trigger[] => {
  const [isGeo, isMap] = [/^(scattergeo|choropleth)$/, /^(scatter|choropleth|density)map$/];
  const styled = (style: RegExp, url: string): Trigger => ({
    calls,
    when: { [`${layout}.map.style`]: style },
    requests: [{ as: "connect", url }],
  });
  return [
    {
      calls,
      when: { [`${traces}.*.type`]: isGeo },
      unlessUsed: ["topojsonURL", "PlotlyGeoAssets"],
      requests: [{ as: "connect", url: "https://cdn.plot.ly/" }],
    },
    {
      calls,
      when: { [`${traces}.*.type`]: isMap },
      unless: [`${layout}.map.style`],
      requests: [{ as: "connect", url: "https://basemaps.cartocdn.com/gl/" }],
    },
    styled(/^(basic|streets|outdoors|light|dark|carto-.*)$/, "https://basemaps.cartocdn.com/gl/"),
    styled(/^open-street-map$/, "https://tile.openstreetmap.org/"),
    styled(/^satellite/, "https://server.arcgisonline.com/"),
  ];
};

const plotly: Library = {
  name: "Plotly",
  loads: {
    packages: ["plotly.js", "plotly.js-dist", "plotly.js-dist-min", "plotly.js-geo-dist-min", "react-plotly.js"],
    urls: /\/\/cdn\.plot\.ly\/plotly-/,
    globals: ["Plotly"],
    triggers: [
      ...plots(["newPlot", "react"], "1", "2"),
      ...plots(["newPlot", "react"], "1.data", "1.layout"),
      ...plots(["default"], "0.data", "0.layout"),
    ],
  },
};

const vega: Library = {
  name: "Vega",
  loads: {
    packages: ["vega", "vega-lite", "vega-embed", "react-vega"],
    globals: ["vegaEmbed", "vega"],
    triggers: [
      { calls: ["default", "View", "Vega", "VegaLite", "VegaEmbed"], unlessUsed: ["ast"], needs: ["eval"] },
      { calls: ["default"], requests: [{ as: "connect", argument: "1", mayBeData: true }] },
      { calls: ["default"], requests: fromArguments("connect", "1.data.url", "1.data.*.url") },
    ],
  },
};

export const GRAPHICS_LIBRARIES = [three, drei, troika, modelViewer, plotly, vega];
