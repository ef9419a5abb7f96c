import { getChildAtPoint, RectNode, resolveLayout, scaleFactor, type PointerKind, type Vec2 } from 'rectnode';
import { expect, test } from 'vitest';
import { mouse, touch } from '../support/input.ts';
import { crowdedScene, shapedScene } from '../support/random-scenes.ts';
import { createRandom } from '../support/random.ts';
import { frame, render } from '../support/render.tsx';
import { SceneView } from '../support/scene-view.tsx';
import { at, createLog, show, tapOf } from '../browser/touch/log.tsx';

const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y] as const));

const SCENES = {
  crowded: crowdedScene,
  shaped: shapedScene,
  mirrored: (seed: number) => ({ ...shapedScene(seed), tree: { ...shapedScene(seed).tree, mirror: true } }),
};

test.each([
  ...[1, 2, 3, 4, 5, 6].map((seed) => ['crowded', seed] as const),
  ...[1, 2].map((seed) => ['shaped', seed] as const),
  ...[3, 4].map((seed) => ['mirrored', seed] as const),
])('the click, getChildAtPoint and nodeAt agree in %s scene %i', { timeout: 90_000 }, async (kind, seed) => {
  const scene = SCENES[kind](seed);
  const random = createRandom(seed);
  const layout = resolveLayout(scene.tree, scene.viewport);
  const scale = scaleFactor(scene.viewport, scene.tree);
  const { host } = render(<SceneView scene={scene} />, scene.viewport);
  const canvas = host.firstElementChild!;
  const nameOf = (element: Element | null) => element?.closest<HTMLElement>('[data-rect-node]')?.dataset.rectNode;
  const clicks: (string | undefined)[] = [];
  host.addEventListener('click', (event) => clicks.push(nameOf(event.target as Element)));
  await frame();

  /** A point and its winner, a px clear of any boundary, where the browser's rounding could go either way. */
  function sample(pointer: PointerKind): { client: Vec2; point: Vec2; name: string | undefined } {
    const client: Vec2 = [random.integer(2, 398), random.integer(2, 298)];
    const names = AROUND.map(
      ([x, y]) => layout.nodeAt([(client[0] + x) / scale, (client[1] + y) / scale], pointer)?.name,
    );
    return new Set(names).size > 1
      ? sample(pointer)
      : { client, point: [client[0] / scale, client[1] / scale], name: names[0] };
  }

  for (let count = 0; count < 150; count++) {
    const { point, name } = sample('touch');
    const found = [getChildAtPoint(canvas, point), getChildAtPoint(canvas, point, scene.viewport)].map(nameOf);
    expect(found, `at ${point}`).toEqual([name, name]);
  }
  for (let count = 0; count < 40; count++) {
    const pointer = count % 2 ? 'touch' : 'mouse';
    const { client, name } = sample(pointer);
    // Away from every touch rect, Chromium is free to move a finger to something nearby.
    if (pointer === 'touch' && !name) continue;
    await (pointer === 'touch' ? touch.tap(client) : mouse.click(client));
    await expect.poll(() => clicks, { message: `${pointer} at ${client}` }).toEqual([name]);
    clicks.length = 0;
  }
});

test.each([1, 2, 3])(
  'storm %i of fingers and changes ends every start, and leaves nothing pressed, captured or dead',
  { timeout: 90_000 },
  async (seed) => {
    const random = createRandom(seed);
    const open = new Map<string, number>();
    let starts = 0;
    const count = (key: string, step: number) => (event: { pointerId: number }) => {
      const id = `${key} ${event.pointerId}`;
      const depth = (open.get(id) ?? 0) + step;
      expect([0, 1], id).toContain(depth);
      open.set(id, depth);
      if (step > 0) starts++;
    };
    const panning = (key: string) => ({ onPanStart: count(`${key} pan`, 1), onPanEnd: count(`${key} pan`, -1) });
    const pressing = (key: string) => ({ onPress() {}, onPressStart: count(key, 1), onPressEnd: count(key, -1) });
    const sometimes = (props: object) => random.chance(0.1) && props;
    const mishaps = () => ({
      ...sometimes({ hidden: true }),
      ...sometimes({ disabled: true }),
      ...sometimes({ style: { visibility: 'hidden' } }),
      ...sometimes({ as: 'span' }),
    });
    const control = (key: number) => (
      <RectNode
        key={key}
        {...at(20 + (key % 4) * 70, 20 + Math.floor(key / 4) * 70, 40)}
        hitSlop={random.chance(0.9) ? 25 : undefined}
        {...sometimes({ offset: [random.integer(0, 260), random.integer(0, 260)] })}
        {...mishaps()}
        {...(random.chance(0.8) && pressing(`${key}`))}
        {...(key % 3 === 0 && random.chance(0.8) && panning(`${key}`))}
      />
    );
    /** Each render removes some controls, sorts the rest anew, and moves some to the other parent. */
    function scene() {
      const keys = Array.from({ length: 16 }, (_, key) => ({ key, rank: random.between(0, 1) }))
        .sort((one, other) => one.rank - other.rank)
        .flatMap(({ key }) => (random.chance(0.9) ? [key] : []));
      const moved = keys.filter(() => random.chance(0.1));
      return (
        <RectNode {...at(0, 0, 300)} style={{ touchAction: 'none' }} {...(random.chance(0.8) && panning('panel'))}>
          {keys.filter((key) => !moved.includes(key)).map(control)}
          <RectNode anchor="stretch" {...mishaps()} children={moved.map(control)} />
        </RectNode>
      );
    }
    const { update, host } = await show(scene());
    const pointerIds = new Set<number>();
    host.addEventListener('pointerdown', (event) => pointerIds.add(event.pointerId));

    const down = new Set<number>();
    const anywhere = (): Vec2 => [random.integer(5, 295), random.integer(5, 295)];
    for (let step = 0; step < 120; step++) {
      const id = random.integer(0, 3);
      if (random.chance(0.2)) update(scene());
      if (!down.has(id)) await touch.down(anywhere(), { id }).then(() => down.add(id));
      else if (random.chance(0.05)) await touch.cancel().then(() => down.clear());
      else if (random.chance(0.4)) await touch.move(anywhere(), { id });
      else await touch.up({ id }).then(() => down.delete(id));
    }
    for (const id of down) await touch.up({ id });
    for (let step = 0; step < 15; step++) {
      for (const act of [mouse.down, mouse.move, mouse.up]) {
        await act(anywhere());
        if (random.chance(0.4)) update(scene());
      }
    }

    expect(starts).toBeGreaterThan(20);
    await expect.poll(() => [...open].filter(([, depth]) => depth)).toEqual([]);
    expect(host.querySelector('[data-pressed], [data-panning]')).toBeNull();
    const elements = [...host.querySelectorAll('*')];
    expect(elements.filter((element) => [...pointerIds].some((id) => element.hasPointerCapture(id)))).toEqual([]);
    await expect
      .poll(() =>
        elements.filter(
          (element) => getComputedStyle(element).pointerEvents === 'none' && element.matches('[data-rect-hitbox]'),
        ),
      )
      .toEqual([]);

    const log = createLog();
    update(<RectNode {...at(100, 100, 20)} hitSlop={12} {...log.press('after')} />);
    await mouse.click([128, 110]);
    await log.expect(...tapOf('after'));
  },
);
