/* The condition that holds where a fault shows, and on no screen that must stay as it is. */
import { answersOf, holds, readCondition } from '../../../core/adapt/conditions.ts';
import type { Viewport } from '../../../core/geometry.ts';
import { screenAround } from '../../../dom/measure/screen.ts';
import { highest } from '../../audit/checks/check.ts';
import type { Run } from '../../audit/options.ts';
import type { Place } from '../../audit/types.ts';
import { addWidths, without, type Widths } from '../../audit/widths.ts';
import { NO_DRAFTS } from '../draft.ts';
import type { Case } from '../prove.ts';
import { recordsAt } from '../target.ts';
import { frees, type Aim } from '../trying/objections.ts';
import { isNear, isOnRun, mayShowOn, runOf, sampleAt, type Sample } from '../trying/screens.ts';
import type { Spot } from './spot.ts';

type Side = 'width' | 'height';

/** A test of the screen. One about size has the first screen that is past its threshold. */
interface Test {
  text: string;
  edge?: { side: Side; sample: Sample };
}

const viewportOf = ({ from: width, height, pointer }: Sample): Viewport => ({ width, height, pointer });

const resized = (sample: Sample, side: Side, px: number): Sample =>
  side === 'width' ? sampleAt(sample, px) : { ...sample, height: px };

const threshold = (side: Side, sign: '<' | '>=', px: number, sample: Sample): Test => ({
  text: `${side} ${sign} ${px}`,
  edge: { side, sample: resized(sample, side, px) },
});

const meets = (tests: Test[], sample: Sample): boolean =>
  tests.every(({ text }) => holds(readCondition(text)!, answersOf(viewportOf(sample))));

/** The ends of each range of widths in which none of some findings shows, and where it turns from tall to wide. */
function samplesWithout(findings: Aim['findings'], runs: Run[]): Sample[] {
  return runs.flatMap((run) => {
    const here = findings.filter((each) => isOnRun(each, run) || isOnRun(each, { ...run, pointer: 'touch' }));
    const free = without(
      [run],
      here.map(({ widths: [from, to] }) => ({ from, to })),
    );
    return free.flatMap(({ from, to }) => [from, to].map((width) => sampleAt(run, width)));
  });
}

const soundFor = (scene: Case, aim: Aim): Sample[] =>
  samplesWithout(
    scene.findings.filter((finding) => frees(finding, aim)),
    scene.runs,
  );

/** The screens that a mend for some faults must leave as they are. */
export function sparedBy(scene: Case, aim: Aim): Sample[] {
  const faultless = samplesWithout(aim.findings, scene.runs);
  const far = faultless.filter((each) => !isNear(aim.findings, each));
  return aim.isBold ? far : [...soundFor(scene, aim), ...far];
}

/** The threshold between a screen that has the fault and a length at which it may not. There is none unless just one of them has it. */
async function bisect({ room }: Case, { ids }: Aim, sample: Sample, side: Side, far: number): Promise<Test[]> {
  async function failsAt(px: number): Promise<boolean> {
    const [sighting] = await room.recall([resized(sample, side, px)]);
    return [...sighting!.failures()].some(([id, { excuse }]) => ids.has(id) && !excuse);
  }
  let [bad, good] = [viewportOf(sample)[side], far];
  if (bad === good || !(await failsAt(bad)) || (await failsAt(good))) return [];
  while (Math.abs(good - bad) > 1) {
    const middle = (good + bad) >> 1;
    if (await failsAt(middle)) bad = middle;
    else good = middle;
  }
  return [good > bad ? threshold(side, '<', good, sample) : threshold(side, '>=', bad, sample)];
}

/** The unbroken range of swept widths around a screen's, in which some of the faults show. */
function rangeAround(sample: Sample, { findings }: Aim): Pick<Place, 'height' | 'widths'> | undefined {
  const swept = findings.filter(({ device }) => device === undefined);
  const around = swept.filter(({ widths: [from, to] }) => from <= sample.from && sample.from <= to);
  const { height } = around.find((each) => mayShowOn(each, sample)) ?? around[0] ?? {};
  const joined: Widths[] = [];
  for (const {
    widths: [from, to],
  } of swept.filter((each) => each.height === height))
    addWidths(joined, { from, to });
  const range = joined.find(({ from, to }) => from <= sample.from && sample.from <= to);
  return range && { height: height!, widths: [range.from, range.to] };
}

/** Lists of tests that hold around a faulty screen, the simplest first. The later ones cost some looks at the page. */
async function* testsAround(scene: Case, aim: Aim, sample: Sample, spared: Sample[]): AsyncGenerator<Test[]> {
  const pointer = { text: sample.pointer };
  // Otherwise a pointer only happens to tell the faulty devices from the rest.
  const isAboutPointer =
    aim.findings.some(({ kind }) => kind === 'small-target') ||
    scene.runs.some(({ device, pointer }) => !device && pointer === 'mouse');
  const shape = { text: sample.from > sample.height ? 'landscape' : 'portrait' };
  const swept = scene.runs.filter(({ device }) => device === undefined);
  const [least, most] = [Math.min(...scene.runs.map(({ from }) => from)), Math.max(...scene.runs.map(({ to }) => to))];
  const range = rangeAround(sample, aim);
  const ends = range ? range.widths.map((width) => sampleAt({ ...sample, height: range.height }, width)) : [];
  const holdsAllAlong = (test: Test): boolean => ends.every((end) => meets([test], end));

  if (holdsAllAlong(shape)) yield [shape];
  // On a device, the insets may be to blame. No condition sees those, so the threshold is sought without them.
  const bare = { ...sample, safeArea: 0 };
  const widths = range
    ? [
        ...(range.widths[0] > swept[0]!.from ? [threshold('width', '>=', range.widths[0], sample)] : []),
        ...(range.widths[1] < swept[0]!.to ? [threshold('width', '<', range.widths[1] + 1, sample)] : []),
      ]
    : [...(await bisect(scene, aim, bare, 'width', least)), ...(await bisect(scene, aim, bare, 'width', most))];
  if (widths.length > 1) yield widths.slice(1);
  if (widths.length) yield widths;
  if (isAboutPointer) yield [...widths, pointer];
  if (holdsAllAlong(shape)) yield [shape, ...widths];

  const heights = spared.filter((each) => meets(widths, each)).map(({ height }) => height);
  const [lower, higher] = [heights.filter((px) => px < sample.height), heights.filter((px) => px > sample.height)];
  const tall = [
    ...(lower.length ? await bisect(scene, aim, bare, 'height', Math.max(...lower)) : []),
    ...(higher.length ? await bisect(scene, aim, bare, 'height', Math.min(...higher)) : []),
  ];
  if (!tall.length) return;
  yield [...tall, ...widths];
  if (isAboutPointer) yield [...tall, ...widths, pointer];
}

/** One round threshold that takes in all the screens with the fault, whatever else it does. */
async function* boldTests(scene: Case, aim: Aim): AsyncGenerator<Test[]> {
  const samples = aim.findings.map((finding) => sampleAt(runOf(finding, scene.options), finding.widths[1]));
  const past = (side: Side, px: number, sample: Sample): Test[] => [
    threshold(side, '<', Math.ceil(px / 50) * 50, sample),
  ];
  const [widest, tallest] = [highest(samples, ({ from }) => from), highest(samples, ({ height }) => height)];
  const taller = scene.runs.map(({ height }) => height).filter((px) => px > tallest.height);
  if (samples.every(({ from, height }) => from > height) && taller.length) {
    const [edge] = await bisect(scene, aim, tallest, 'height', Math.max(...taller));
    if (edge) yield past('height', edge.edge!.sample.height, tallest);
  }
  yield past('width', widest.from + 1, widest);
}

/** Takes an upper threshold up to a round number, if every screen that this adds has some other fault. */
function rounded(tests: Test[], scene: Case, aim: Aim): Test[] {
  const sound = soundFor(scene, aim);
  const tidied = tests.map((test) => {
    const px = test.edge?.side === 'width' && test.text.includes('<') ? test.edge.sample.from : 0;
    return px % 10 && px % 16 ? threshold('width', '<', Math.ceil(px / 10) * 10, test.edge!.sample) : test;
  });
  const isSwept =
    scene.runs.some(({ device }) => device === undefined) && !tests.some(({ text }) => /height/.test(text));
  return isSwept && !sound.some((each) => meets(tidied, each)) ? tidied : tests;
}

/** A condition is about the node's canvas, which may not be the whole screen. */
async function inCanvas({ text, edge }: Test, { room }: Case, spot: Spot, sample: Sample): Promise<string> {
  if (!edge || Math.abs(spot.screen[edge.side] - viewportOf(sample)[edge.side]) < 0.01) return text;
  await room.look(NO_DRAFTS, edge.sample);
  const element = recordsAt(room.host.root, spot.target)[0]?.element;
  const px = element && Math.floor(screenAround(element)[edge.side] * 10 + 0.01) / 10;
  return px ? text.replace(/\d+$/, `${px}`) : text;
}

/** Returns the way to get the condition for a node on a screen. There is none where the fault does not show. */
export function conditionsFor(scene: Case, aim: Aim): (spot: Spot, sample: Sample) => Promise<string | undefined> {
  const spared = sparedBy(scene, aim);
  const faultless = samplesWithout(aim.findings, scene.runs);
  const found: Test[][] = [];
  const searched = new Set<Sample>();
  const texts = new Map<string, string>();

  async function search(sample: Sample): Promise<Test[] | undefined> {
    if (searched.has(sample) || !aim.findings.some((finding) => mayShowOn(finding, sample))) return;
    searched.add(sample);
    for await (const tests of aim.isBold ? boldTests(scene, aim) : testsAround(scene, aim, sample, spared)) {
      // A test that is not about size must tell the faulty screens from all the others.
      const others = tests.some(({ edge }) => edge) ? spared : [...spared, ...faultless];
      if (others.some((each) => meets(tests, each))) continue;
      found.push(aim.isBold ? tests : rounded(tests, scene, aim));
      return found.at(-1);
    }
  }

  return async (spot, sample) => {
    const tests = found.find((each) => meets(each, sample)) ?? (await search(sample));
    if (!tests) return;
    const key = JSON.stringify([found.indexOf(tests), spot.screen, viewportOf(sample)]);
    if (!texts.has(key)) {
      const parts = [];
      for (const test of tests) parts.push(await inCanvas(test, scene, spot, sample));
      texts.set(key, parts.join(' and '));
    }
    return texts.get(key);
  };
}
