import { writeFileSync } from 'node:fs';

const RUNS = 5;
const SHOWN = 30;

/**
 * Profiles a contender. Writes the last run to `<name>.cpuprofile`, for DevTools, and returns where the time went.
 * @param {string} name
 * @param {import('./session.mjs').Session} session
 */
export async function profile(name, session) {
  const { cdp } = session;
  /** @type {Map<string, number>} */
  const selfTimes = new Map();
  await cdp.send('Profiler.enable');
  await cdp.send('Profiler.setSamplingInterval', { interval: 200 });
  for (let run = 0; run < RUNS; run++) {
    await session.prepare();
    await cdp.send('Profiler.start');
    await session.run();
    const { profile } = await cdp.send('Profiler.stop');
    writeFileSync(`${name}.cpuprofile`, JSON.stringify(profile));

    const frames = new Map(profile.nodes.map(({ id, callFrame }) => [id, callFrame]));
    profile.samples?.forEach((id, index) => {
      const { functionName, lineNumber = -1 } = frames.get(id) ?? {};
      const place = functionName || `(anonymous, line ${lineNumber + 1})`;
      selfTimes.set(place, (selfTimes.get(place) ?? 0) + Number(profile.timeDeltas?.[index]) / 1000 / RUNS);
    });
  }
  selfTimes.delete('(idle)');
  const lines = [...selfTimes]
    .sort(([, a], [, b]) => b - a)
    .slice(0, SHOWN)
    .map(([place, time]) => `${time.toFixed(2).padStart(9)}  ${place}`);
  const head = `${name}, ${session.contender.label}: self time in ms a run. "(program)" is the browser's own work.`;
  return [head, ...lines].join('\n');
}
