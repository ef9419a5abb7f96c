import { act, type ReactElement } from 'react';
import { RectNode, RectOverrides, RectStack, useCanvas } from 'rectnode';
import {
  auditLayout,
  devices,
  groupFindings,
  proposeMends,
  turnDevice,
  type AuditOptions,
  type Mend,
} from 'rectnode/review';
import { describe, expect, test, vi } from 'vitest';
import { auditWindow } from '../../../src/review/audit/audit-window.ts';
import { windowHost } from '../../../src/review/audit/screen/window-host.ts';
import { applyMend } from '../../../src/review/mends/apply.ts';
import { mendFindings } from '../../../src/review/mends/mend-findings.ts';
import { BrokenHud } from '../../../stories/review/BrokenHud.tsx';
import { byName, frame, render, renderPage } from '../../support/render.tsx';
import { Bare, Button, Hud, PANEL, Plate, PLATE, STORY, Text, times } from '../verdict/kit.tsx';

const NARROW: AuditOptions = { widths: [320, 800] };

const mendsOf = (scene: ReactElement, options = NARROW): Promise<Mend[]> => proposeMends(render(scene).host, options);

const changesOf = async (scene: ReactElement, options?: AuditOptions): Promise<Mend['changes'][]> =>
  (await mendsOf(scene, options)).map(({ changes }) => changes);

/** Every element's attributes and styles. A render may write them in another order. */
const markupOf = (host: HTMLElement): string[] =>
  [host, ...host.querySelectorAll('*')].map((element) =>
    [...element.attributes]
      .flatMap(({ name, value }) => (name === 'style' ? value.split(/; ?/) : `${name}=${value}`))
      .sort()
      .join(),
  );

const change = (node: string, set: object, unset: string[] = []) => [{ node, set, unset }];

/** They meet where 16 + 180 > width / 2 - 60, which is under 512. The timer is clear 40 + 8 further down. */
const score = <Plate name="score" anchor="top-left" inset={16} width={180} />;
const timer = (props: object = {}) => <Plate name="timer" anchor="top" inset={16} {...props} />;
const DOWN = { 'width < 512': { offset: [0, 48] } };

test('a sound scene has no mends', async () => {
  expect(await mendsOf(<Bare>{score}</Bare>)).toEqual([]);
});

test('the broken HUD is mended, but for what needs a RectSafeArea', async () => {
  const { host } = render(<BrokenHud />);
  await frame();
  const html = markupOf(host);
  const mends = await proposeMends(host);
  expect(markupOf(host)).toEqual(html);
  expect(mends.map(({ fault }) => fault)).toEqual(groupFindings(await auditLayout(host)));
  for (const { fault, changes, reason } of mends) {
    if (fault.kind === 'unsafe-area')
      expect([changes, reason]).toEqual([[], expect.stringContaining('in a RectSafeArea')]);
  }

  const undos = mends.map((mend) => applyMend(host, mend));
  expect((await auditLayout(host)).filter(({ kind }) => kind !== 'unsafe-area')).toEqual([]);
  for (const undo of undos) undo();
  await frame();
  expect(markupOf(host)).toEqual(html);
});

describe('what is written', () => {
  test('plain props where they will do, and a condition where they will not', async () => {
    const bar = <Plate name="bar" anchor="bottom" width={440} />;
    const mends = await mendsOf(
      <Bare>
        {score}
        {timer()}
        {bar}
      </Bare>,
    );
    expect(mends.map(({ changes }) => changes)).toEqual([
      change('bar', { maxWidth: '100%' }),
      change('timer', { when: DOWN }),
    ]);
  });

  test('a row of like cells wraps into even rows, and only where it does not fit', async () => {
    const slots = times(8, (index) => <Button key={index} name="slot" width={48} />);
    const scene = (
      <Bare>
        <RectStack name="hotbar" anchor="bottom" direction="row" gap={8} children={slots} />
      </Bare>
    );
    // Eight cells take 440 px, and four take 216.
    const [changes] = await changesOf(scene);
    expect(changes).toEqual(change('hotbar', { when: { 'width < 439': { wrap: true, maxWidth: 216 } } }));
  });

  test('small text elsewhere is no leave to change a screen', async () => {
    const print = <Text name="print" anchor="bottom" size={6} children={<i style={{ fontSize: 6 }}>v1</i>} />;
    const mends = await mendsOf(
      <Bare>
        <Plate name="score" anchor="top-left" inset={16} width={181} />
        {timer()}
        {print}
      </Bare>,
    );
    // They meet under 514. Were every screen free, that would be rounded up to 520.
    expect(mends[0]!.jsx).toContain('"width < 514"');
  });

  test('the tag has all that was written, and names what cannot be', async () => {
    const [mend] = await mendsOf(
      <Bare>
        <RectNode
          name="quest"
          className="hint"
          anchor="stretch-top"
          height={52}
          onPress={() => {}}
          style={{ padding: 4 }}
        >
          {STORY}
        </RectNode>
      </Bare>,
    );
    // Two lines and the padding come to 49.6, so only a third line moves anything.
    expect(mend!.changes).toEqual(change('quest', { minHeight: 52 }, ['height']));
    expect(mend!.jsx.split('\n')).toEqual([
      '{/* quest: add minHeight; remove height */}',
      '<RectNode name="quest" className="hint" anchor="stretch-top" style={{ padding: 4 }} minHeight={52}',
      '  /* onPress as before */>',
    ]);
  });

  test('a when keeps the entries that it had', async () => {
    const when = { 'width >= 700': { width: undefined, minWidth: 200 } };
    const [mend] = await mendsOf(
      <Bare>
        {score}
        {timer({ when })}
      </Bare>,
      { widths: [320, 660] },
    );
    expect(mend!.changes).toEqual(
      change('timer', { when: { 'width >= 700': { width: null, minWidth: 200 }, ...DOWN } }),
    );
    expect(mend!.jsx).toContain(
      'when={{ "width >= 700": { width: undefined, minWidth: 200 }, "width < 512": { offset: [0, 48] } }}',
    );
  });

  test('a threshold that is too low is raised', async () => {
    const scene = (
      <Bare>
        {score}
        {timer({ when: { 'width < 400': { offset: [0, 60] } } })}
      </Bare>
    );
    expect(await changesOf(scene)).toEqual([change('timer', { when: { 'width < 512': { offset: [0, 60] } } })]);
  });

  test.for([
    [{ anchoredPosition: [0, 16] }, { anchoredPosition: [0, 64] }],
    [
      { width: undefined, height: undefined, offsetMin: [-60, 16], offsetMax: [60, 56] },
      { offsetMin: [-60, 64], offsetMax: [60, 104] },
    ],
  ])('a position stays in its spelling: %j', async ([written, moved]) => {
    const scene = (
      <Bare>
        {score}
        {timer({ inset: undefined, ...written })}
      </Bare>
    );
    expect(await changesOf(scene)).toEqual([change('timer', { when: { 'width < 512': moved } })]);
  });

  test('under mirror, props are as they are written and not as they are drawn', async () => {
    const scene = (
      <Bare mirror>
        <Plate name="tab" anchor="left" inset={{ left: -30 }} />
      </Bare>
    );
    expect(await changesOf(scene)).toEqual([change('tab', { inset: { left: 16 } })]);
  });

  test('on a scaled canvas, lengths are its units and a threshold is px', async () => {
    const scene = (
      <Bare uiScale={2}>
        {score}
        {timer()}
      </Bare>
    );
    expect(await changesOf(scene, { widths: [640, 1200] })).toEqual([
      change('timer', { when: { 'width < 1024': { offset: [0, 48] } } }),
    ]);
  });

  test('a threshold is about the canvas, where that is not the whole screen', async () => {
    const scene = (
      <div style={{ position: 'absolute', inset: '0 0 0 100px' }}>
        <Bare>
          {score}
          {timer()}
        </Bare>
      </div>
    );
    expect(await changesOf(scene, { widths: [420, 800] })).toEqual([change('timer', { when: DOWN })]);
  });

  test('two faults that need one node have one mend', async () => {
    const scene = (
      <Bare>
        <RectNode name="tip" anchor="top" width={400} height={20} style={PANEL}>
          {STORY}
        </RectNode>
      </Bare>
    );
    const [one, other] = await mendsOf(scene);
    expect(one!.changes).toEqual(change('tip', { maxWidth: '100%' }, ['height']));
    expect([other!.changes, other!.jsx]).toEqual([one!.changes, one!.jsx]);
  });

  test('a prop that a RectOverrides sets is to be changed there', async () => {
    const scene = (
      <RectOverrides nodes={{ tab: { offset: [-30, 0] } }}>
        <Bare>
          <Plate name="tab" anchor="left" inset={8} />
        </Bare>
      </RectOverrides>
    );
    expect((await mendsOf(scene))[0]!.jsx).toContain('A RectOverrides sets offset, so make that change there');
  });
});

describe('which nodes', () => {
  test('one with no name is described, and reached', async () => {
    const { host } = render(
      <Bare>
        <Plate anchor="top" />
        <Plate anchor="bottom" width={440}>
          Hotbar
        </Plate>
      </Bare>,
      { width: 320 },
    );
    const [mend] = await proposeMends(host, NARROW);
    expect(mend!.changes).toEqual(change('<div> "Hotbar"', { maxWidth: '100%' }));
    applyMend(host, mend!);
    await frame();
    expect([...host.querySelectorAll<HTMLElement>('[data-rect-node]')].map((each) => each.offsetWidth)).toEqual([
      120, 320,
    ]);
  });

  test('a list has one change for all, and keeps what differs from row to row', async () => {
    const rows = [0, 60, 120].map((y) => (
      <RectNode key={y} name="row" anchor="top" offset={[0, y]} width={400} height={40} style={PANEL} />
    ));
    const [mend] = await mendsOf(<Bare>{rows}</Bare>);
    expect(mend!.changes).toEqual(change('row', { maxWidth: '100%' }));
    expect(mend!.jsx).toMatch(/^\{\/\* row, all 3: add maxWidth .*\/\* key, offset as before \*\/ \/>$/s);
  });

  test('a prop that differs from row to row is never set', async () => {
    const rows = [-30, 200].map((x) => <Plate key={x} name="pin" anchor="left" offset={[x, 0]} />);
    const mends = await mendsOf(<Bare>{rows}</Bare>);
    expect(mends).toHaveLength(1);
    expect(mends[0]!.changes.flatMap(({ set, unset }) => [...Object.keys(set), ...unset])).not.toContain('offset');
  });

  test('a node that is remounted on a narrow screen is tried there too', async () => {
    function Bar(): ReactElement {
      const isNarrow = useCanvas().width < 380;
      return <Plate key={`${isNarrow}`} name="bar" width={440} height={isNarrow ? 30 : 40} />;
    }
    const [mend] = await mendsOf(
      <Bare>
        <Bar />
      </Bare>,
      { widths: [320, 480] },
    );
    expect(mend!.changes).toEqual(change('bar', { maxWidth: '100%' }));
    expect(mend!.jsx).toContain('/* height as before */');
  });

  test('plain HTML has no props, and the reason says so', async () => {
    const [mend] = await mendsOf(
      <Bare>
        <button style={{ position: 'absolute', left: 700, width: 90, height: 48 }}>Go</button>
      </Bare>,
    );
    expect(mend).toMatchObject({
      changes: [],
      jsx: '',
      reason: expect.stringContaining('<button> "Go" is plain HTML'),
    });
  });
});

test('a change that must touch sound screens is given as a reason, and is no mend', async () => {
  // They meet under 800. The phone on its side is 844 wide, but its insets leave 750, and no condition sees those.
  const scene = (
    <Hud>
      <Plate name="score" anchor="top-left" inset={16} width={324} style={PANEL} />
      {timer()}
    </Hud>
  );
  const { host } = render(scene);
  const [mend] = await proposeMends(host, { widths: [780, 1200], devices: [turnDevice(devices[1]!)] });
  expect(mend!.changes).toEqual([]);
  // There the score has 375 - 60 - 16 - 8 px, which is 38.8%.
  expect(mend!.reason).toMatch(/leaves every sound screen as it is.* give score maxWidth="35%"/);
});

describe('honesty', () => {
  test('text is not cut short to make room, though an ellipsis is no fault', async () => {
    const style = { ...PLATE, display: 'block', overflow: 'hidden', textOverflow: 'ellipsis' };
    const { host } = render(
      <Bare>
        <RectNode name="title" width={400} style={style}>
          {'M'.repeat(27)}
        </RectNode>
      </Bare>,
      { width: 320 },
    );
    const [mend] = await proposeMends(host, NARROW);
    applyMend(host, mend!);
    await frame();
    expect(byName('title').scrollWidth).toBe(byName('title').clientWidth);
  });

  test('a kind that was not asked for is no price to pay', async () => {
    const row = (
      <RectStack name="row" direction="row" gap={12}>
        {[1, 2, 3, 4].map((key) => (
          <Button key={key} width={100} />
        ))}
      </RectStack>
    );
    const { host } = render(<Bare>{row}</Bare>);
    for (const mend of await proposeMends(host, { ...NARROW, kinds: ['off-screen'] })) applyMend(host, mend);
    expect(await auditLayout(host, NARROW)).toEqual([]);
  });
});

describe('the scene is left as it was', () => {
  function Form(): ReactElement {
    return (
      <Bare>
        {score}
        {timer({ style: { ...PLATE, transition: 'all 5s' } })}
        <RectNode as="input" name="field" anchor="bottom" width={440} height={48} defaultValue="Ada" />
      </Bare>
    );
  }

  const stateOf = (host: HTMLElement): unknown[] => [
    markupOf(host),
    document.activeElement,
    host.getAnimations({ subtree: true }),
  ];

  test('no trial shows between tasks, and progress only rises', async () => {
    const { host } = render(<Form />, { width: 400 });
    byName('field').focus();
    const state = stateOf(host);
    const heard: number[] = [];
    function onProgress(done: number): void {
      heard.push(done);
      expect(stateOf(host)).toEqual(state);
    }
    const mends = await proposeMends(host, { ...NARROW, onProgress });
    expect(mends.map(({ changes }) => changes)).toEqual([
      change('field', { maxWidth: '100%' }),
      change('timer', { when: DOWN }),
    ]);
    expect(heard).toEqual([...heard].sort((one, other) => one - other));
    expect(heard.at(-1)).toBe(1);
  });

  test('a font that is written as a shorthand is whole afterwards', async () => {
    const { host } = render(
      <Bare>
        <RectNode name="terms" style={{ font: 'bold 8px/2 serif' }}>
          Terms apply
        </RectNode>
      </Bare>,
    );
    const state = stateOf(host);
    const [mend] = await proposeMends(host, NARROW);
    expect(mend!.changes).toEqual(change('terms', { style: { font: 'bold 10px/2 serif' } }));
    expect(stateOf(host)).toEqual(state);
  });

  test.for(['an abort', 'an error'])('after %s in the middle', async (what) => {
    const { host } = render(<Form />, { width: 400 });
    byName('field').focus();
    const state = stateOf(host);
    const [controller, reason] = [new AbortController(), new Error('Enough')];
    function onProgress(done: number): void {
      if (done < 0.3) return;
      if (what === 'an error') throw reason;
      controller.abort(reason);
    }
    await expect(proposeMends(host, { ...NARROW, signal: controller.signal, onProgress })).rejects.toBe(reason);
    await frame();
    expect(stateOf(host)).toEqual(state);
  });
});

test('with the window as the screen, a fault that a media query makes is mended', async () => {
  const css = '@media (max-width: 450px) { .wide { padding: 0 100px } }';
  const { host } = renderPage(
    <Bare>
      <style>{css}</style>
      <RectNode name="banner" className="wide" anchor="top-left" style={PANEL}>
        <div style={{ width: 100, height: 40 }} />
      </RectNode>
      <Plate name="menu" anchor="top-right" width={60} />
    </Bare>,
  );
  const options: AuditOptions = { widths: [320, 500] };
  const mends = await mendFindings(windowHost(host), await auditWindow(host, options), options);
  expect(mends.map(({ fault, changes }) => [fault.ranges[0]!.widths, changes.length])).toEqual([[[320, 359], 1]]);
  applyMend(host, mends[0]!);
  expect(await auditWindow(host, options)).toEqual([]);
});

test('an act that is open, as while Storybook changes its screen, hides no mend', async () => {
  const { host } = render(
    <Hud>
      <Plate name="bar" anchor="bottom" inset={{ bottom: 16 }} width={440} />
    </Hud>,
  );
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  const mends = await Promise.resolve(act(() => proposeMends(host, NARROW))).finally(vi.unstubAllGlobals);
  expect(mends.map(({ changes }) => changes)).toEqual([change('bar', { maxWidth: '100%' })]);
});
