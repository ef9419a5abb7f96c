import { cloneElement, type ReactNode } from 'react';
import { RectCanvas, RectMarker, RectMarkers, RectNode, RectSafeArea } from 'rectnode';
import { auditLayout, DeviceMatrix, devices, groupFindings, turnDevice, type AuditOptions } from 'rectnode/review';
import { describe, expect, test } from 'vitest';
import { elementHost } from '../../../src/review/audit/screen/element-host.ts';
import { sweep } from '../../../src/review/audit/sweep.ts';
import { BrokenHud } from '../../../stories/review/BrokenHud.tsx';
import { render } from '../../support/render.tsx';
import { countWork } from '../../support/work.ts';

const paint = { background: 'teal' };
const phone = devices.find(({ name }) => name === 'Phone')!;
const SWEEP: AuditOptions = { widths: [320, 1200], heights: [700] };

async function messagesOf(page: ReactNode, options = SWEEP): Promise<string[]> {
  const { host, unmount } = render(page);
  const findings = await auditLayout(host, options);
  unmount();
  return findings.map(({ message }) => message);
}

describe('a canvas keeps the size that it has in the page', () => {
  const card = (
    <div style={{ padding: 16 }}>
      <h1 style={{ height: 60, margin: 0 }}>Shop</h1>
      <RectCanvas height={200}>
        <RectNode name="title" anchor="top-left" inset={10} width={200} height={44} style={paint}>
          Title
        </RectNode>
        <RectNode name="menu" as="button" anchor="top-right" inset={10} width={150} height={44} />
      </RectCanvas>
    </div>
  );

  test('in the flow', async () => {
    // 10 + 200 + 150 + 10 > w - 32 while w < 402. Both start 86 px down, clear of the notch.
    expect(await messagesOf(card, { ...SWEEP, devices: [phone] })).toEqual([
      'title overlaps menu at widths 320 to 401 (height 700)',
      'title overlaps menu on Phone (390 by 844)',
    ]);
  });

  const wide = (
    <RectCanvas width={600} height={200}>
      <RectSafeArea>
        <RectNode name="buy" as="button" anchor="right" inset={10} width={80} height={44} />
      </RectSafeArea>
    </RectCanvas>
  );

  test.each<[string, ReactNode]>([
    ['the page', wide],
    ['a page that hides what overflows', <div style={{ overflow: 'hidden' }}>{wide}</div>],
    ['a page that is one scroller', <div style={{ position: 'absolute', inset: 0, overflowY: 'auto' }}>{wide}</div>],
  ])('wider than %s', async (_, page) => {
    expect(await messagesOf(page, { ...SWEEP, devices: [phone] })).toEqual([
      'buy leaves the screen at widths 320 to 589 (height 700)',
      'buy leaves the screen on Phone (390 by 844)',
    ]);
  });

  test('but a strip is meant to scroll sideways', async () => {
    expect(await messagesOf(<div style={{ overflowX: 'auto' }}>{wide}</div>)).toEqual([]);
  });

  test('too short for a heading that wraps', async () => {
    const word = (key: number) => <span key={key} style={{ display: 'inline-block', width: 100, height: 30 }} />;
    const page = (
      <RectCanvas height={80}>
        <RectNode name="heading" anchor="stretch-top" style={{ ...paint, fontSize: 0 }}>
          {[0, 1, 2, 3, 4].map(word)}
        </RectNode>
        <RectNode name="more" as="button" anchor="bottom-right" width={80} height={44} />
      </RectCanvas>
    );
    // A second line reaches 60 px down, and the button starts at 36.
    expect(await messagesOf(page)).toEqual(['heading overlaps more at widths 320 to 499 (height 700)']);
  });

  test('at the foot of a long page, which scrolls out from under the home indicator', async () => {
    const page = (
      <div style={{ paddingTop: 744, height: 1000 }}>
        <RectCanvas height={100}>
          <RectNode as="button" anchor="bottom" width={80} height={44} />
        </RectCanvas>
      </div>
    );
    expect(await messagesOf(page, { devices: [phone] })).toEqual([]);
  });
});

test('an overlap that covers the whole range is no badge', async () => {
  expect(await messagesOf(<BrokenHud />, { widths: [320, 430], heights: [700], kinds: ['overlap'] })).toEqual([
    'score overlaps timer at widths 320 to 430 (height 700)',
  ]);
});

test('a device’s findings do not depend on the size that the element happens to have', async () => {
  const scene = (
    <RectCanvas>
      <RectNode name="ribbon" anchor="left" width="20%" height={20} style={paint} />
      <RectNode name="badge" anchor="left" inset={50} width={10} height={10} style={paint} />
    </RectCanvas>
  );
  // They are apart only below 250 px.
  for (const width of [200, 800]) expect(await auditLayout(render(scene, { width }).host, { devices })).toEqual([]);
});

test('a matrix is not audited as a page', async () => {
  const banner = (name: string) => (
    <RectCanvas height={50}>
      <RectNode name={name} width={500} height={40} />
    </RectCanvas>
  );
  const matrix = <DeviceMatrix devices={[phone]}>{banner('inside')}</DeviceMatrix>;
  await expect(messagesOf(matrix)).rejects.toThrow('holds only a DeviceMatrix');
  expect(await messagesOf([banner('outside'), matrix].map((part, key) => <div key={key}>{part}</div>))).toEqual([
    'outside leaves the screen at widths 320 to 498 (height 700)',
  ]);
});

describe('the work', () => {
  const nodes = Array.from({ length: 40 }, (_, index) => (
    <RectNode key={index} className="tinted" anchor={[index / 40, index / 40]} pivot="top-left" width={4} height={4} />
  ));
  async function workOn(scene: ReactNode) {
    const { host, unmount } = render(<RectCanvas style={{ containerType: 'size' }}>{scene}</RectCanvas>);
    // Each rest is work too, and a slow machine takes more of them.
    const restless = (root: HTMLElement) => ({ ...elementHost(root), sliceMs: Infinity });
    const work = await countWork(() => sweep(host, { widths: [320, 2560] }, restless));
    unmount();
    return work;
  }

  test.each<[string, ReactNode]>([
    [
      'a container query that sets a colour',
      <>
        <style>{'@container (width > 600px) { .tinted { color: red } }'}</style>
        {nodes}
      </>,
    ],
    ['a safe area', <RectSafeArea>{nodes}</RectSafeArea>],
    [
      'conditions',
      nodes.map((node) => cloneElement(node, { when: { portrait: { width: 5 }, 'width < 480': { width: 3 } } })),
    ],
  ])('is much the same with %s', async (_, scene) => {
    const [plain, other] = [await workOn(nodes), await workOn(scene)];
    expect(other.reads).toBeLessThan(1.5 * plain.reads);
    expect(other.layouts).toBeLessThan(1.5 * plain.layouts);
  });
});

describe('groupFindings', () => {
  const held = [...devices, ...devices.map(turnDevice)];

  test('gives each fault once, with its ranges and devices, from findings that have been through JSON', async () => {
    const { host } = render(<BrokenHud />);
    const findings = await auditLayout(host, { heights: [568, 700], devices: held, kinds: ['overlap', 'collapsed'] });
    const groups = groupFindings(JSON.parse(JSON.stringify(findings)));
    expect(groups.flatMap((group) => group.findings)).toHaveLength(findings.length);
    expect(groups.filter(({ nodes }) => /score|health/.test(nodes[0]!) && nodes[1] !== 'level')).toMatchObject([
      {
        kind: 'overlap',
        nodes: ['score', 'timer'],
        ranges: [568, 700].map((height) => ({ height, widths: [320, 511] })),
        devices: ['Small phone', 'Phone', 'Large phone'],
        message:
          'score overlaps timer at widths 320 to 511 (heights 568 and 700), and on Small phone, Phone and Large phone',
      },
      { kind: 'collapsed', nodes: ['health'], devices: ['Small phone', 'Phone'] },
    ]);
  });

  test('200 markers on 12 screens add nothing to a HUD’s own faults', async () => {
    const plates = Array.from({ length: 200 }, (_, index) => (
      <RectMarker key={index} at={() => [(index % 20) / 19, index / 199]} width={90} height={20}>
        <RectNode anchor="stretch" style={paint} onPress={() => {}} />
      </RectMarker>
    ));
    const faultsWith = async (world: ReactNode) => {
      const { host } = render(
        <>
          <BrokenHud />
          <RectCanvas>
            <RectMarkers>{world}</RectMarkers>
          </RectCanvas>
        </>,
      );
      return groupFindings(await auditLayout(host, { devices: held })).map(({ message }) => message);
    };
    const own = await faultsWith(null);
    expect(own).toContain('score overlaps timer on Small phone, Phone and Large phone');
    expect(await faultsWith(plates)).toEqual(own);
  });
});
