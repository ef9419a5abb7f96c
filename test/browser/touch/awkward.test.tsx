import { useState } from 'react';
import { RectNode, RectScroll, type RectPanEvent } from 'rectnode';
import { describe, expect, test } from 'vitest';
import { keys, mouse, touch } from '../../support/input.ts';
import { byName, frame } from '../../support/render.tsx';
import { at, createLog, show, tapOf } from './log.tsx';

const stick = <RectNode {...at(400, 300, 100)} onPan={() => {}} />;
const lender = { anchor: 'top-left', offset: [100, 100], hitSlop: 30 } as const;

test('an <svg> is pressed by a key and by a second finger', async () => {
  const log = createLog();
  await show(
    <>
      {stick}
      <RectNode as="svg" {...at(100, 100, 40)} {...log.press('icon')} />
    </>,
  );
  byName('icon').focus();
  await keys.press('Enter');
  await log.expect(...tapOf('icon'));
  await touch.down([450, 350]);
  await touch.tap([120, 120], { id: 1 });
  await log.expect(...tapOf('icon'));
});

test('a second finger clicks the button that wins it from another margin', async () => {
  const log = createLog();
  await show(
    <>
      {stick}
      <RectNode as="button" {...at(100, 100, 20)} hitSlop={12} onClick={log.note('nearer')} />
      <RectNode as="button" {...at(130, 100, 20)} hitSlop={12} onClick={log.note('on top')} />
    </>,
  );
  await touch.down([450, 350]);
  await touch.tap([123, 110], { id: 1 });
  await log.expect('nearer');
});

test('a margin keeps its trusted click while the children change between text and an element', async () => {
  const log = createLog();
  function Rippling() {
    const [isDown, setDown] = useState(false);
    const swapping = { onPressStart: () => setDown(true), onPressEnd: () => setDown(false) };
    return (
      <RectNode as="button" {...at(100, 100, 20)} hitSlop={30} {...swapping} onClick={log.native('a').onClick}>
        {isDown ? <b>Go</b> : 'Go'}
      </RectNode>
    );
  }
  await show(<Rippling />);
  await mouse.click([140, 110]);
  await log.expect('a click');
});

test('a border that comes later takes nothing from the margin', async () => {
  const log = createLog();
  await show(<RectNode {...at(100, 100, 80)} hitSlop={12} {...log.press('a')} />);
  byName('a').style.border = '4px solid';
  await frame();
  await mouse.click([90, 140]);
  await log.expect(...tapOf('a'));
});

test('an editable node can be emptied, and then made read-only', async () => {
  const note = (editable: boolean) => (
    <RectNode name="note" {...at(100, 100, 200, 40)} contentEditable={editable} suppressContentEditableWarning>
      text
    </RectNode>
  );
  const { update } = await show(note(true));
  await mouse.click([150, 110]);
  for (const key of ['Control+a', 'Backspace', 'x']) await keys.press(key);
  update(note(false));
  await frame();
  expect(byName('note').textContent).toBe('x');
});

test('a button in a disabled fieldset hears nothing', async () => {
  const log = createLog();
  await show(
    <RectNode as="fieldset" disabled anchor="stretch">
      <RectNode as="button" {...at(100, 100, 50)} {...log.press('button')} />
    </RectNode>,
  );
  await mouse.down([125, 125]);
  expect(byName('button')).not.toHaveAttribute('data-pressed');
  await mouse.up();
  await log.expect();
});

describe('the element under a finger is removed', () => {
  test('during a press, which still ends', async () => {
    const log = createLog();
    const button = (icon: string) => (
      <RectNode {...at(100, 100, 100)} {...log.press('button')}>
        <div key={icon} style={{ height: 100 }} />
      </RectNode>
    );
    const { update } = await show(button('play'));
    await touch.down([150, 150]);
    update(button('pause'));
    await frame();
    await touch.up();
    await log.expect(...tapOf('button'));
    expect(byName('button')).not.toHaveAttribute('data-pressed');
  });

  test("during an ancestor's pan, which goes on to its end", async () => {
    const log = createLog();
    function Map() {
      const [x, setX] = useState(0);
      const onPanEnd = ({ movement, cancelled }: RectPanEvent & { cancelled: boolean }) =>
        log.note(`${movement} ${cancelled}`)();
      return (
        <RectNode anchor="stretch" onPan={({ movement }) => setX(movement[0])} onPanEnd={onPanEnd}>
          {x < 100 && <RectNode {...at(100, 100, 100)} onPress={() => {}} />}
        </RectNode>
      );
    }
    await show(<Map />);
    await touch.drag([150, 150], [450, 150]);
    await log.expect('300,0 false');
  });
});

describe('a mouse drag in a scroller', () => {
  test('with nothing to scroll still presses and clicks', async () => {
    const log = createLog();
    await show(
      <RectScroll {...at(100, 100, 300)}>
        <RectNode height={60} {...log.press('row')} />
        <button style={{ height: 60 }} onClick={log.note('native')} />
      </RectScroll>,
    );
    await mouse.drag([150, 115], [150, 135]);
    await log.expect(...tapOf('row'));
    await mouse.drag([150, 175], [150, 195]);
    await log.expect('native');
  });

  test('with nothing to scroll moves the scroller around it', async () => {
    await show(
      <RectScroll name="outer" {...at(100, 100, 300)}>
        <RectScroll height={200} />
        <RectNode height={900} />
      </RectScroll>,
    );
    await mouse.drag([150, 280], [150, 150]);
    expect(byName('outer').scrollTop).toBe(130);
  });

  test('stays with an element that has captured it', async () => {
    const log = createLog();
    await show(
      <RectScroll name="list" {...at(100, 100, 300)}>
        <div style={{ height: 200 }} />
        <div
          style={{ height: 30 }}
          onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
          onPointerUp={log.note('up')}
        />
        <RectNode height={900} />
      </RectScroll>,
    );
    await mouse.drag([110, 310], [110, 150]);
    await log.expect('up');
    expect(byName('list').scrollTop).toBe(0);
  });
});

describe('a lent margin', () => {
  test.each([
    ['mouse', () => mouse.click([75, 110])],
    ['finger', () => touch.tap([75, 110])],
  ])('opens a select for a %s', async (_, press) => {
    await show(
      <RectNode {...lender}>
        <select name="size">
          <option>Small</option>
        </select>
      </RectNode>,
    );
    await press();
    await expect.poll(() => document.querySelector('select:open')).not.toBeNull();
    await keys.press('Escape');
  });

  test('and its button take a second finger, once for each tap', async () => {
    const log = createLog();
    await show(
      <>
        {stick}
        <RectNode {...lender}>
          <button style={{ width: 40, height: 40 }} onClick={log.note('click')} />
        </RectNode>
      </>,
    );
    await touch.down([450, 350]);
    await touch.tap([120, 120], { id: 1 });
    await log.expect('click');
    await touch.tap([80, 120], { id: 1 });
    await touch.up();
    await log.expect('click');
  });

  test('is not lent by a disabled node', async () => {
    const scene = (disabled: boolean) => (
      <RectNode {...lender} disabled={disabled}>
        <input type="checkbox" />
      </RectNode>
    );
    const { update } = await show(scene(true));
    await mouse.click([80, 110]);
    expect(document.querySelector('input')).not.toBeChecked();
    update(scene(false));
    await mouse.click([81, 110]);
    expect(document.querySelector('input')).toBeChecked();
  });
});
