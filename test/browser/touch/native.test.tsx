import { motion } from 'motion/react';
import { forwardRef, type ComponentProps } from 'react';
import { Button } from 'react-aria-components';
import { RectNode, RectScroll, type RectEvent } from 'rectnode';
import { describe, expect, test } from 'vitest';
import { keys, mouse, touch } from '../../support/input.ts';
import { byName, frame } from '../../support/render.tsx';
import { absolute, at, createLog, show, tapOf } from './log.tsx';

describe.each(['div', 'button', Button] as const)('without a pointer, on %s', (tag) => {
  async function focused() {
    const log = createLog();
    const onPress = (event: RectEvent) => log.entries.push(`press by ${event.pointerType}`);
    await show(<RectNode name="a" as={tag as 'div'} {...at(100, 100, 20)} hitSlop={10} onPress={onPress} />);
    byName('a').focus();
    return log;
  }

  test('Enter presses once, however long it is held', async () => {
    const log = await focused();
    await keys.down('Enter');
    await keys.down('Enter');
    await keys.up('Enter');
    await log.expect('press by keyboard');
  });

  test('Space presses as it comes up', async () => {
    const log = await focused();
    await keys.down('Space');
    await log.expect();
    expect(byName('a').hasAttribute('data-pressed')).toBe(true);
    await keys.up('Space');
    await log.expect('press by keyboard');
    expect(byName('a').hasAttribute('data-pressed')).toBe(false);
  });

  test('element.click() presses once', async () => {
    const log = await focused();
    byName('a').click();
    await log.expect('press by virtual');
  });
});

test('onPress makes a div a focusable button, unless told otherwise', async () => {
  const onPress = () => {};
  await show(
    <>
      <RectNode name="plain" onPress={onPress} />
      <RectNode name="switch" onPress={onPress} role="switch" />
      <RectNode name="skipped" onPress={onPress} tabIndex={-1} />
      <RectNode name="off" onPress={onPress} disabled />
      <RectNode name="link" as="a" href="#" onPress={onPress} />
    </>,
  );
  const described = ['plain', 'switch', 'skipped', 'off', 'link'].map((name) =>
    ['role', 'tabindex', 'aria-disabled'].map((attribute) => byName(name).getAttribute(attribute)),
  );
  expect(described).toEqual([
    ['button', '0', null],
    ['switch', '0', null],
    ['button', '-1', null],
    ['button', null, 'true'],
    [null, null, null],
  ]);
});

test('keys typed in a field inside a pressable node stay there', async () => {
  const log = createLog();
  await show(
    <RectNode {...at(100, 100, 200)} {...log.press('card')}>
      <input />
    </RectNode>,
  );
  await mouse.click([120, 110]);
  for (const key of ['a', 'Space', 'b', 'Enter']) await keys.press(key);
  await log.expect();
  expect(document.querySelector('input')!.value).toBe('a b');
});

test("the user's handlers run first, and may veto a key or a gesture", async () => {
  const log = createLog();
  const veto = (event: { preventDefault(): void }) => event.preventDefault();
  await show(<RectNode {...at(100, 100, 40)} {...log.press('a')} onKeyDown={veto} onPointerDown={veto} />);
  byName('a').focus();
  await keys.press('Enter');
  await log.expect();
  await mouse.click([120, 120]);
  await log.expect('a press');
});

test('a margin submits a form, with the name and value of its button', async () => {
  const log = createLog();
  await show(
    <form
      onSubmit={(event) => {
        event.preventDefault();
        log.entries.push(`${[...new FormData(event.currentTarget, (event.nativeEvent as SubmitEvent).submitter)]}`);
      }}
    >
      <RectNode as="button" value="now" {...at(100, 100, 20)} hitSlop={12} {...log.press('save')} />
    </form>,
  );
  await mouse.click([128, 110]);
  await log.expect(...tapOf('save'), 'save,now');
});

test.each(['checkbox', 'radio'])("a finger in a label's margin, right beside its %s, ticks it once", async (type) => {
  const log = createLog();
  await show(
    <RectNode as="label" {...at(100, 100, 120, 20)} hitSlop={15}>
      <input type={type} style={absolute(0, 3, 14)} onChange={log.note('change')} />
    </RectNode>,
  );
  await touch.tap([97, 110]);
  await log.expect('change');
  expect(document.querySelector('input')!.checked).toBe(true);
});

test('a label works from its margin, and presses the node that it is for', async () => {
  const log = createLog();
  await show(
    <>
      <RectNode as="label" htmlFor="target" {...at(100, 100, 20)} hitSlop={12} {...log.press('label')} />
      <RectNode as="button" id="target" {...at(300, 100, 20)} {...log.press('button')} />
    </>,
  );
  await mouse.click([128, 110]);
  await log.expect(...tapOf('label'), 'button press');
});

test('plain HTML that stops its own click keeps it from the node', async () => {
  const log = createLog();
  await show(
    <RectNode {...at(100, 100, 100)} onPress={log.note('press')}>
      <span style={absolute(0, 0, 40)} onClick={(event) => event.stopPropagation()} />
    </RectNode>,
  );
  await mouse.click([120, 120]);
  await mouse.click([170, 170]);
  await log.expect('press');
});

test('a listener inside the node keeps a click that it stops, and one around the node does not', async () => {
  const log = createLog();
  const stops = (element: HTMLElement | null) => element?.addEventListener('click', (click) => click.stopPropagation());
  await show(
    <div ref={stops}>
      <RectNode {...at(100, 100, 100)} onPress={log.note('press')}>
        <span style={absolute(0, 0, 40)} ref={stops} />
        <span style={absolute(60, 60, 40)} />
      </RectNode>
    </div>,
  );
  await mouse.click([120, 120]);
  await log.expect();
  await mouse.click([180, 180]);
  await log.expect('press');
});

test('text in a scroller can be selected, and a field in it does not drag it', async () => {
  await show(
    <RectScroll name="list" {...at(100, 100, 200)}>
      <p style={{ margin: 0, font: '20px monospace' }}>selectable</p>
      <textarea style={{ height: 900 }} />
    </RectScroll>,
  );
  await mouse.click([130, 110]);
  await mouse.click(undefined, { clickCount: 2 });
  expect(getSelection()!.toString().trim()).toBe('selectable');
  await mouse.drag([150, 280], [150, 200]);
  expect(byName('list').scrollTop).toBe(0);
});

describe.each([
  ['mouse', mouse.click],
  ['finger', touch.tap],
] as const)('other libraries, by %s', (_, tap) => {
  test("a react-aria Button borrows a node's margin", async () => {
    const log = createLog();
    await show(
      <RectNode {...at(100, 100, 20)} hitSlop={30}>
        <Button style={absolute(0, 0, 20)} onPressStart={log.note('start')} onPress={log.note('press')} />
      </RectNode>,
    );
    await tap([146, 110]);
    await log.expect('start', 'press');
  });

  test('a react-aria Button is a node', async () => {
    const log = createLog();
    await show(<RectNode as={Button} {...at(100, 100, 20)} hitSlop={30} {...log.press('a')} />);
    await frame();
    await tap([146, 110]);
    await log.expect(...tapOf('a'));
  });

  test('a slider that is a node keeps its margin from its own thumb', async () => {
    const log = createLog();
    const Slider = forwardRef<HTMLSpanElement, ComponentProps<'span'>>(function Slider({ children, ...props }, ref) {
      const onPointerDown = ({ target }: { target: unknown }) => log.entries.push((target as Element).role ?? 'track');
      return (
        <span {...props} ref={ref} onPointerDown={onPointerDown}>
          <span role="slider" style={absolute(0, 0, 8)} />
          {children}
        </span>
      );
    });
    await show(<RectNode as={Slider} {...at(100, 100, 300, 8)} hitSlop={20} />);
    await frame();
    await tap([300, 104]);
    await log.expect('track');
  });

  test('a motion element is a node, keeps its transform, and wins a contested tap', async () => {
    const log = createLog();
    await show(
      <>
        <RectNode
          as={motion.div}
          {...at(100, 100, 20)}
          hitSlop={30}
          name="a"
          style={{ y: 100 } as object}
          onTap={log.note('tap')}
        />
        <RectNode {...at(170, 200, 20)} hitSlop={40} {...log.press('b')} />
      </>,
    );
    await frame();
    await tap([140, 210]);
    await log.expect('tap');
  });
});

test('the focus ring is on the art, and the hitbox is hidden from assistive technology', async () => {
  await show(<RectNode name="close" {...at(100, 100, 20)} hitSlop={12} clip onPress={() => {}} />);
  await keys.press('Tab');
  const art = byName('close');
  const hitbox = art.querySelector('[data-rect-hitbox]')!;
  expect(art).toHaveFocus();
  expect(art.getBoundingClientRect()).toMatchObject({ x: 100, y: 100, width: 20, height: 20 });
  expect([art, hitbox].map((element) => getComputedStyle(element).outlineStyle)).toEqual(['auto', 'none']);
  expect(hitbox).toHaveAttribute('aria-hidden', 'true');
});
