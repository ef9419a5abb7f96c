import { RectNode } from 'rectnode';
import { expect, test } from 'vitest';
import { mouse } from '../../support/input.ts';
import { at, show } from './log.tsx';

test.each([1, 3, 8])('a native drag in steps of %i px starts on the slot that was pressed', async (step) => {
  const started: number[] = [];
  await show(
    <>
      {[0, 1, 2].map((slot) => (
        <RectNode key={slot} {...at(100 + slot * 18, 100, 16)} draggable onDragStart={() => started.push(slot)} />
      ))}
    </>,
  );
  await mouse.move([114, 108]);
  await mouse.down([114, 108]);
  for (let x = 114 + step; x <= 138; x += step) await mouse.move([x, 108]);
  await mouse.up();
  expect(started).toEqual([0]);
});
