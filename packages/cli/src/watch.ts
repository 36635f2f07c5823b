import { posix } from "node:path";
import { openProjects, targetOfProject, type Options, type Target } from "@bridgelint/api";
import { absolute, ancestors, CONFIG_FILE, isInside, relative, toPosix, type Project } from "@bridgelint/core/model";
import { watch } from "chokidar";
import { EXIT, reportFailure } from "./exit.ts";

/** Editors and formatters write a file several times in a row. */
const DEBOUNCE_MS = 60;
const UNWATCHED = /(?:^|\/)(?:node_modules|venv|__pycache__|\.[^/]+)(?:\/|$)/;

/** Runs a check, and runs it again after each change that it could depend on, until it is interrupted. */
export async function watchCommand(options: Options, run: (targets: () => Target[]) => void): Promise<number> {
  let projects: Project[] | undefined = openProjects(options);
  const roots = projects.map(({ root }) => root);
  /** What the check has read, and the folders above: these are watched wherever they lie. */
  const needed = new Set<string>();
  const watcher = watch(roots, {
    ignoreInitial: true,
    followSymlinks: false,
    ignorePermissionErrors: true,
    ignored: (path) => !needed.has(toPosix(path)) && !roots.some((root) => isWatchedIn(root, toPosix(path))),
  });

  const checkAgain = (isFirst: boolean): void => {
    try {
      const isReopened = !projects;
      const current = (projects ??= openProjects(options));
      const hasChanged = current.map((project) => project.refresh()).includes(true);
      if (!isFirst && !isReopened && !hasChanged) return;
      if (!isFirst) console.clear();
      run(() => current.map(targetOfProject));
    } catch (error) {
      reportFailure(error);
      projects = undefined;
    }
    for (const path of (projects ?? []).flatMap(filesReadBy).filter((one) => !needed.has(one))) {
      for (const one of ancestors(path)) needed.add(one);
      if (!roots.some((root) => isWatchedIn(root, path))) watcher.add(path);
    }
    console.error("Watching for changes. Press Ctrl+C to stop.");
  };

  let timer: NodeJS.Timeout | undefined;
  watcher.once("ready", () => checkAgain(true));
  watcher.on("all", (_event, path) => {
    const changed = toPosix(path);
    if (posix.basename(changed) === CONFIG_FILE || projects?.flatMap(configFilesOf).includes(changed))
      projects = undefined;
    clearTimeout(timer);
    timer = setTimeout(() => checkAgain(false), DEBOUNCE_MS);
  });
  const exitCode = await new Promise<number>((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => resolve(EXIT.clean));
    watcher.on("error", (error) => resolve(reportFailure(error)));
  });
  clearTimeout(timer);
  await watcher.close();
  return exitCode;
}

const isWatchedIn = (root: string, path: string): boolean =>
  isInside(absolute(path), root) && !UNWATCHED.test(relative(root, path));

const configFilesOf = ({ config }: Project): string[] => (config.path ? [config.path, ...config.envFiles] : []);

const filesReadBy = (project: Project): string[] => [
  ...project.savedFiles.map(({ path }) => path),
  ...configFilesOf(project),
];
