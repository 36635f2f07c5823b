import { configFor, type Options, type Target } from "@bridgelint/api";
import { absolute, buildLiveModel, LiveProject } from "@bridgelint/core/model";
import { HeaderMasker } from "./header-masker.ts";
import { Connection } from "./connection.ts";
import { queryServer } from "./query.ts";
import { networkOf } from "./probe/addresses.ts";
import { probeViews } from "./probe/probe.ts";
import type { Settings } from "./settings.ts";

export async function openLiveTarget(options: Options, settings: Settings): Promise<Target> {
  const { address, probe, timeoutMs } = settings;
  const cwd = absolute(options.cwd ?? process.cwd());
  const project = new LiveProject(cwd, configFor(cwd, options));
  const masker = new HeaderMasker("headers" in address ? address.headers : []);
  const connection = new Connection(settings, cwd, masker);
  try {
    const model = buildLiveModel(project, await connection.use(queryServer));
    // The server is still running, since it may be the one that serves the view's assets.
    if (probe) {
      const { probes, unresolved } = await probeViews(model, { timeoutMs, masker, network: await networkOf(address) });
      model.live.probes = probes;
      model.unresolved.push(...unresolved);
    }
    return { project, model };
  } finally {
    await connection.close();
  }
}
