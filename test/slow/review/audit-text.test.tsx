import type { CSSProperties, ReactNode } from 'react';
import { RectCanvas, RectNode, RectScroll, RectText } from 'rectnode';
import { auditLayout, type AuditOptions } from 'rectnode/review';
import { describe, expect, test } from 'vitest';
import { byName, render } from '../../support/render.tsx';

async function messagesOf(scene: ReactNode, options?: AuditOptions): Promise<string[]> {
  const { host } = render(scene);
  const findings = await auditLayout(host, { widths: [320, 1200], heights: [700], ...options });
  return findings.map(({ message }) => message);
}

const FOR_SCREEN_READERS: CSSProperties = { position: 'absolute', width: 1, height: 1, overflow: 'hidden' };

describe('small-text', () => {
  const kinds = ['small-text'] as const;
  const scaled = (
    <RectCanvas referenceSize={[1000, 500]}>
      <RectNode name="ammo" style={{ fontSize: 40 }}>
        30 <small style={{ fontSize: 16 }}>/ 90</small>
      </RectNode>
    </RectCanvas>
  );

  test('is in screen px, for the smallest text in a node', async () => {
    // 16 · w / 1000 < 10 while w < 625.
    expect(await messagesOf(scaled, { kinds })).toEqual([
      'ammo has text under 10 px at widths 320 to 624 (height 700)',
    ]);
  });

  test('takes minTextSize', async () => {
    expect(await messagesOf(scaled, { kinds, minTextSize: 12 })).toEqual([
      'ammo has text under 12 px at widths 320 to 749 (height 700)',
    ]);
  });

  test('is looked for by default', async () => {
    expect(await messagesOf(scaled)).toEqual(await messagesOf(scaled, { kinds }));
  });

  test('follows a font that is sized by its container, and a turned node', async () => {
    const scene = (
      <RectCanvas style={{ containerType: 'size' }}>
        <RectNode name="hint" rotation={30} scale={0.5} style={{ fontSize: '4cqw' }}>
          Jump
        </RectNode>
      </RectCanvas>
    );
    expect(await messagesOf(scene, { kinds })).toEqual(['hint has text under 10 px at widths 320 to 499 (height 700)']);
  });

  test('spares text that is not there to be seen', async () => {
    const scene = (
      <RectCanvas style={{ fontSize: 6 }}>
        <RectNode width={50} height={50}>
          <span style={FOR_SCREEN_READERS}>Close</span>
          <span style={{ fontSize: 0 }}>Close</span>
          <span style={{ visibility: 'hidden' }}>Close</span>
        </RectNode>
      </RectCanvas>
    );
    expect(await messagesOf(scene, { kinds })).toEqual([]);
  });
});

describe('clipped-text', () => {
  const kinds = ['clipped-text'] as const;
  const TEXT = 'The lighthouse keeper’s second daughter';
  const line = { anchor: 'left', width: '50%', height: 30 } as const;
  const oneLine = { whiteSpace: 'nowrap', fontSize: 16 } as const;

  test.each<[string, object]>([
    ['clip', { clip: true, style: oneLine }],
    ['clip on a control', { clip: true, onPress() {}, style: oneLine }],
    ['its own overflow', { style: { ...oneLine, overflow: 'hidden' } }],
    [
      'a flexbox, which draws no ellipsis',
      { style: { ...oneLine, display: 'flex', overflow: 'hidden', textOverflow: 'ellipsis' } },
    ],
  ])('is found under %s', async (_, props) => {
    const messages = await messagesOf(
      <RectCanvas>
        <RectNode name="quest" {...line} {...props}>
          <span>{TEXT}</span>
        </RectNode>
      </RectCanvas>,
      { kinds },
    );
    const { width } = byName('quest').querySelector('span:not([data-rect-part])')!.getBoundingClientRect();
    // width - w / 2 > 0.5
    const last = Math.ceil(2 * (width - 0.5 - 1 / 128)) - 1;
    expect(messages).toEqual([`quest has text that is cut off at widths 320 to ${last} (height 700)`]);
  });

  test('is found where an ancestor cuts off the last line', async () => {
    const scene = (
      <RectCanvas>
        <RectNode width={200} height={30} clip>
          <RectNode name="note" anchor="top-left" style={{ font: '16px/20px sans-serif' }}>
            <div style={{ whiteSpace: 'pre' }}>{'One\nTwo'}</div>
          </RectNode>
        </RectNode>
      </RectCanvas>
    );
    expect(await messagesOf(scene, { kinds })).toEqual([
      'note has text that is cut off at widths 320 to 1200 (height 700)',
    ]);
  });

  const clamped: CSSProperties = {
    display: '-webkit-box',
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: 1,
    overflow: 'hidden',
  };

  test.each<[string, ReactNode]>([
    [
      'an ellipsis',
      <RectNode {...line} style={{ ...oneLine, overflow: 'hidden', textOverflow: 'ellipsis' }}>
        {TEXT}
      </RectNode>,
    ],
    [
      'a line clamp',
      <RectNode width={90} style={clamped}>
        {TEXT}
      </RectNode>,
    ],
    [
      'a RectText',
      <RectText width={60} height={20} minFontSize={14}>
        {TEXT}
      </RectText>,
    ],
    [
      'a scroller in a clip',
      <RectNode width={200} height={30} clip>
        <RectScroll>
          <RectNode width={150}>{TEXT}</RectNode>
        </RectScroll>
      </RectNode>,
    ],
    [
      'text for screen readers',
      <RectNode width={50} height={50}>
        <span style={FOR_SCREEN_READERS}>{TEXT}</span>
      </RectNode>,
    ],
    [
      'a slide that is put away',
      <RectNode width={50} height={50} clip>
        <p style={{ marginLeft: 60 }}>Next</p>
      </RectNode>,
    ],
  ])('is not found with %s', async (_, nodes) => {
    expect(await messagesOf(<RectCanvas>{nodes}</RectCanvas>, { kinds })).toEqual([]);
  });
});

describe('the ragged side of text', () => {
  // Each word has a line to itself. The longest is 96 px wide, and the plate starts at 105.
  const beside = (words: number, column: number) => (
    <RectCanvas>
      <RectNode name="text" anchor="top-left" width={column} style={{ font: '20px monospace' }}>
        {['mmmmmmmm', 'mmmmmmm', 'mmmmmmmm'].slice(0, words).join(' ')}
      </RectNode>
      <RectNode name="plate" anchor="top-left" offset={[105, 0]} width={99} height={99} style={{ background: 'red' }} />
    </RectCanvas>
  );

  test.each([
    [
      'is its column’s, in a paragraph that nearly fills that',
      3,
      130,
      ['text overlaps plate at widths 320 to 1200 (height 700)'],
    ],
    ['is where the words end, in a paragraph that is far from filling it', 3, 170, []],
    ['is where the words end, in two lines', 2, 130, []],
  ])('%s', async (_, words, column, expected) => {
    expect(await messagesOf(beside(words, column))).toEqual(expected);
  });
});
