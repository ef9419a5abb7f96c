import { expect, test } from 'vitest';
import { keys, mouse, outwaitClicks, releaseInput, touch, type Point } from '../support/input.ts';
import { createRandom, type Random } from '../support/random.ts';
import { frame, render, sleep } from '../support/render.tsx';
import { randomSpecs, twinScene, type Spec, type Twin } from './twin-scenes.tsx';

/*
 * Nodes must do what plain HTML does. The input leaves out the documented exceptions: a second finger,
 * a long hold, a release just outside, and a mouse that drags a scroller.
 */

/** Whether two taps are a double tap must not depend on how busy the machine is. */
const DOUBLE_TAP_MS = 450;

type Step = [label: string, act: () => Promise<void>];

function randomStep(random: Random, specs: Spec[]): Step {
  const group = random.pick(specs);
  const at: Point = [group.rect[0] + random.integer(50, 100), group.rect[1] + 30 + random.integer(0, 3) * 50];
  const key = random.pick(['Tab', 'Tab', 'Enter', 'Space', 'a']);
  const scrolls = group.kind === 'scroller' || group.children[0]!.kind === 'scroller';
  const tap: Step = [`tap ${at}`, () => touch.flick(at).then(() => sleep(DOUBLE_TAP_MS))];
  const click: Step = [`click ${at}`, () => mouse.click(at)];
  const press: Step = [`key ${key}`, () => keys.press(key)];
  return random.pick<Step>([
    tap,
    tap,
    click,
    click,
    press,
    press,
    press,
    [`right click ${at}`, () => mouse.click(at, { button: 'right' })],
    [`double click ${at}`, () => mouse.click(at).then(() => mouse.click(at, { clickCount: 2 }))],
    [`wheel ${at}`, () => mouse.wheel(at, [0, 50])],
    scrolls
      ? [`swipe ${at}`, () => touch.drag(at, [at[0], at[1] - 65], { steps: 2 })]
      : [`drag off ${at}`, () => mouse.drag(at, [790, 590], { steps: 2 })],
  ]);
}

async function play(specs: Spec[], steps: Step[], as: Twin): Promise<string[]> {
  const log: string[] = [];
  const { host, unmount } = render(twinScene(specs, as, (id) => log.push(`  press ${id}`)));
  const idOf = (target: unknown) => (target as Element).closest('[id]')?.id ?? 'nothing';
  for (const type of ['click', 'dblclick', 'change', 'submit']) {
    host.addEventListener(type, (event) => {
      // A mouse that is dragged off a button clicks their common ancestor. A press that is given up clicks nothing.
      const isOnAncestor = idOf(event.target) === 'nothing' && log.at(-1)?.startsWith('drag off');
      if (!isOnAncestor) log.push(`  ${type} ${idOf(event.target)}`);
      if (type === 'submit' || (event.target as Element).closest('a')) event.preventDefault();
    });
  }
  host.addEventListener('dragstart', (event) => event.preventDefault());
  host.addEventListener('contextmenu', (event) => event.preventDefault());
  // Tab must not leave the frame.
  host.append(...[...steps].map(() => Object.assign(document.createElement('span'), { tabIndex: 0 })));
  const scrolls = () =>
    [...host.querySelectorAll('div[id][tabindex]')]
      .map(({ scrollTop }) => scrollTop)
      .filter(Boolean)
      .join();
  await mouse.click([790, 5]);
  for (const [label, act] of steps) {
    log.push(label);
    await act();
    // What a double click beside a control selects depends on its tag, and a div's twin is a button.
    getSelection()!.removeAllRanges();
    let before;
    do {
      before = scrolls();
      await frame();
      await frame();
    } while (before !== scrolls());
    log.push(`  focus ${idOf(document.activeElement)}, scrolled ${before}`);
  }
  await outwaitClicks();
  log.push(`values ${[...host.querySelectorAll('input')].map(({ value, checked }) => `${value}/${checked}`)}`);
  unmount();
  await releaseInput();
  return log;
}

/**
 * Chromium moves a finger on a label to the checkbox beside it, but not once the label has a margin. The checkbox is
 * then clicked through the label.
 */
const withoutLabelTaps = (log: string[]): string[] =>
  log.filter((line, index) => !(log[index - 1]?.startsWith('tap') && log[index + 1] === `${line}.box`));

test.each(Array.from({ length: 12 }, (_, seed) => seed))(
  'scene %i does what its plain HTML twin does',
  { timeout: 120_000 },
  async (seed) => {
    const random = createRandom(seed);
    const specs = randomSpecs(random);
    const steps = Array.from({ length: 20 }, () => randomStep(random, specs));
    const plain = await play(specs, steps, 'html');
    expect(plain.filter((line) => line.startsWith('  click')).length).toBeGreaterThan(2);
    expect(await play(specs, steps, 'nodes with no margins')).toEqual(plain);
    expect(withoutLabelTaps(await play(specs, steps, 'nodes'))).toEqual(withoutLabelTaps(plain));
  },
);
