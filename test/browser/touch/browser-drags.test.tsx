import type { DragEvent } from 'react';
import { RectNode } from 'rectnode';
import { expect, test } from 'vitest';
import { cdp } from 'vitest/browser';
import { mouse } from '../../support/input.ts';
import { absolute, at, createLog, show } from './log.tsx';

/* Drags that are the browser's own. */

test.each(['ltr', 'rtl'])('a resize corner in a panel that pans only resizes, in %s', async (dir) => {
  const log = createLog();
  const { host } = await show(
    <RectNode {...at(100, 100, 400)} {...log.pan('panel')}>
      <p dir={dir} style={{ ...absolute(100, 0, 100), resize: 'vertical', overflow: 'hidden' }} />
    </RectNode>,
  );
  const x = dir === 'ltr' ? 295 : 205;
  await mouse.drag([x, 195], [x, 245], { steps: 2 });
  await log.expect();
  expect(host.querySelector('p')!.offsetHeight).toBe(150);
  await mouse.drag([250, 245], [250, 295], { steps: 2 });
  await log.expect('panel panstart', 'panel pan', 'panel panend');
});

/** Each is where a drag is seen before it drops. The slots meet at 124, and each one's margin covers half the other. */
const PATHS = [[116], [116, 116], [136, 116], [136, 116, 116], [136, 116, 116, 116], [108, 132], [108, 132, 132]];

test.each(PATHS.map((path) => [path]))('a drag through %j drops where it would in plain HTML', async (path) => {
  const drops: string[] = [];
  const slot = (name: string) => ({
    draggable: true,
    onDragOver: (event: DragEvent) => event.preventDefault(),
    onDrop: () => drops.push(name),
  });
  await show(
    [0, 1].flatMap((i) => [
      <RectNode key={i} {...at(100 + 24 * i, 100, 24)} {...slot(`node ${i}`)} />,
      <div key={`plain ${i}`} style={absolute(100 + 24 * i, 300, 24)} {...slot(`plain ${i}`)} />,
    ]),
    { minTouchSize: undefined },
  );
  const { x, y } = window.frameElement!.getBoundingClientRect();
  const data = { items: [{ mimeType: 'text/plain', data: 'sword' }], dragOperationsMask: 1 };
  for (const top of [112, 312]) {
    const send = (type: 'dragEnter' | 'dragOver' | 'drop', left: number) =>
      cdp().send('Input.dispatchDragEvent', { type, x: x + left, y: y + top, data });
    for (const [index, left] of path.entries()) await send(index ? 'dragOver' : 'dragEnter', left);
    await send('drop', path.at(-1)!);
  }
  const index = Number(path.at(-1)! > 124);
  await expect.poll(() => drops).toEqual([`node ${index}`, `plain ${index}`]);
});
