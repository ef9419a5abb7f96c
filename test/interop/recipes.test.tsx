/** The manual's own recipes, as they are printed, where two features meet. */
import { motion } from 'motion/react';
import { createRef, type ComponentType, type ReactNode } from 'react';
import { RectCanvas, RectNode, RectStack } from 'rectnode';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { commands } from 'vitest/browser';
import { addCss } from '../browser/layout/helpers.tsx';
import { at } from '../browser/touch/log.tsx';
import { expectRect } from '../support/expect-close.ts';
import { centerOf, mouse, touch, type Point } from '../support/input.ts';
import { byName, frame, render, sleep } from '../support/render.tsx';

const PAGES = import.meta.glob<string>('/docs/*.md', { query: '?raw', import: 'default' });

/** A component that a sample on a page of the manual exports. */
async function recipe(page: string, name: string): Promise<ComponentType<Record<string, unknown>>> {
  const path = `/docs/${page}.md`;
  const text = await PAGES[path]!();
  const before = text.slice(0, text.search(new RegExp(`export (const|function) ${name}\\b`)));
  const line = before.slice(0, before.lastIndexOf('```tsx')).split('\n').length;
  return (await import(/* @vite-ignore */ `${path}.${line}.tsx`))[name];
}

const find = (selector: string) => document.querySelector<HTMLElement>(selector)!;
const boxOf = (selector: string) => find(selector)?.getBoundingClientRect();
const shifted = ([x, y]: Point, right: number, down = 0): Point => [x + right, y + down];

/** Drags an element 200 px right and 40 down, and expects it to go as far. */
async function expectToFollow(element: Element): Promise<void> {
  const from = centerOf(element);
  await mouse.down(from);
  await mouse.move(shifted(from, 200, 40), { steps: 3 });
  await expect.poll(() => centerOf(element).map(Math.round)).toEqual(shifted(from, 200, 40).map(Math.round));
  await mouse.up();
}

describe.each([
  ['scaled', 0.5, false],
  ['mirrored', 1, true],
] as const)('on a %s canvas', (_, scale, mirror) => {
  const inCanvas = (scene: ReactNode) => (
    <RectCanvas referenceSize={[800 / scale, 600 / scale]} mirror={mirror} children={scene} />
  );

  async function show(page: string, name: string, props = {}): Promise<void> {
    const Recipe = await recipe(page, name);
    render(inCanvas(<Recipe {...props} />));
    await frame();
  }

  /** The left edge, in px, of something this wide and this many units from the canvas's right. */
  const fromRight = (inset: number, width: number) => (mirror ? inset * scale : 800 - (inset + width) * scale);

  test("Radix's menu opens from its margin, under its trigger", async () => {
    await show('other-libraries', 'Menu');
    const trigger = boxOf('[aria-label=Menu]');
    expect(trigger.x).toBe(fromRight(16, 20));
    await touch.tap(shifted(centerOf(find('[aria-label=Menu]')), mirror ? 18 : -18));
    await expect.poll(() => boxOf('[role=menu]')?.y).toBeCloseTo(trigger.bottom, 0);
    expect(boxOf('[role=menu]').left).toBeLessThanOrEqual(trigger.left);
    expect(boxOf('[role=menu]').right).toBeGreaterThanOrEqual(trigger.right);
  });

  test("Radix's slider is set from its margin", async () => {
    await show('other-libraries', 'Volume');
    await mouse.click([400 + 75 * scale, 600 - 20 * scale]);
    await expect.poll(() => find('[role=slider]').ariaValueNow).toBe('75');
  });

  test("React Aria's button is pressed from its margin", async () => {
    const go = vi.fn();
    await show('other-libraries', 'Go', { go });
    await mouse.click([centerOf(find('button'))[0], boxOf('button').top - 10 * scale]);
    await expect.poll(() => go).toHaveBeenCalledOnce();
  });

  test("Motion's card stays under the pointer", async () => {
    await show('other-libraries', 'Card');
    await expectToFollow(find('[data-rect-node]'));
  });

  test("Motion's layout animation starts where the node was", async () => {
    const CanvasMotion = await recipe('other-libraries', 'CanvasMotion');
    const standingStill = { duration: 60, ease: () => 0 };
    const scene = (justify: 'start' | 'end') =>
      inCanvas(
        <CanvasMotion>
          <RectStack {...at(0, 0, 800 / scale, 40)} direction="row" justify={justify}>
            <RectNode as={motion.div} name="knob" layout transition={standingStill} width={40} height={40} />
          </RectStack>
        </CanvasMotion>,
      );
    const { rerender } = render(scene('start'));
    // Motion starts no layout animation just after the window is resized, as the test's frame is.
    await sleep(500);
    rerender(scene('end'));
    await expect.poll(() => byName('knob').style.transform).toMatch(/translate/);
    expect(byName('knob').getBoundingClientRect().x).toBeCloseTo(0, 0);
  });

  test("Floating UI's tooltip is under its button, and on the screen", async () => {
    await show('other-libraries', 'MapButton');
    await mouse.move([400, 300]);
    await mouse.move(centerOf(find('button')));
    await expect.poll(() => boxOf('[role=tooltip]')?.y).toBeCloseTo(48 * scale, 0);
    expect(centerOf(find('[role=tooltip]'))[0]).toBeCloseTo(fromRight(0, 40) + 20 * scale, -0.5);
  });

  test("the HUD over Leaflet's element takes its press, and leaves it the rest", async () => {
    const [goHome, mapRef] = [vi.fn(), createRef<HTMLDivElement>()];
    await show('other-libraries', 'MapWithHud', { goHome, mapRef });
    expect(boxOf('button').x).toBeCloseTo(fromRight(16, boxOf('button').width / scale), 1);
    await mouse.click(centerOf(find('button')));
    expect(goHome).toHaveBeenCalledOnce();
    expect(document.elementFromPoint(400, 200)).toBe(mapRef.current);
  });

  test("Tailwind's bar is centred, and a translate utility adds to that", async () => {
    addCss(await commands.compileTailwind('hidden items-center gap-2 md:flex size-10 translate-x-2'.split(' ')));
    await show('other-libraries', 'Bar');
    const size = { y: 600 - 56 * scale, width: 40 * scale, height: 40 * scale };
    expectRect(boxOf('.size-10'), { x: 400 - 20 * scale, ...size });
    find('.hidden').classList.add('translate-x-2');
    expectRect(boxOf('.size-10'), { x: 400 - 12 * scale, ...size });
  });

  test('an anchored popover is under its button', async () => {
    await show('containers', 'Settings', { isOpen: true, toggle() {} });
    expectRect(boxOf('[role=dialog]'), {
      x: fromRight(20, 200),
      y: 50 * scale,
      width: 200 * scale,
      height: 120 * scale,
    });
  });

  test('a measured popover is under its button', async () => {
    await show('containers', 'Menu');
    await mouse.click(centerOf(find('button')));
    await expect.poll(() => boxOf('[role=dialog]')?.x).toBeCloseTo(boxOf('button').x, 0);
    expect(boxOf('[role=dialog]').y).toBeCloseTo(boxOf('button').bottom, 0);
  });

  test('a wrapped checkbox is ticked from its margin', async () => {
    await show('touch', 'Sound');
    await mouse.click([centerOf(find('input'))[0], boxOf('input').bottom + 10 * scale]);
    await expect.poll(() => find('input').matches(':checked')).toBe(true);
  });

  test('a panel stays under the pointer', async () => {
    await show('touch', 'Panel', { fire() {} });
    await expectToFollow(find('button'));
  });

  test('a photo stays under the pointer', async () => {
    await show('overlays', 'Photo');
    await expectToFollow(find('[data-rect-touch]'));
  });

  test("a player's button stays under the pointer", async () => {
    onTestFinished(() => localStorage.clear());
    localStorage.setItem('fire', '[-300, -300]');
    await show('overrides', 'MovableHud', { leftHanded: mirror });
    await expect.poll(() => byName('fire').getBoundingClientRect().y).toBeLessThan(400);
    await expectToFollow(byName('fire'));
  });

  test('a wedge takes a press inside its shape only', async () => {
    const go = vi.fn();
    await show('overlays', 'Up', { go });
    await mouse.click([400, 300 + 60 * scale]);
    await mouse.click([400, 300 - 60 * scale]);
    expect(go).toHaveBeenCalledOnce();
  });
});
