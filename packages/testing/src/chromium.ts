import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

export function findChromium() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => path.join(folder, name)),
  );
  return [...onPath, chromium.executablePath()].find(existsSync);
}

/** No name resolves, so a request that a test does not intercept can reach only a loopback address. */
export const launchChromium = (...flags: string[]) =>
  chromium.launch({
    executablePath: findChromium(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      ...flags,
    ],
  });
