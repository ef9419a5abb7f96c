import { useState, type CSSProperties } from 'react';
import { flushSync } from 'react-dom';
import { RectCanvas, RectNode, RectStack, RectText, type RectTextProps } from 'rectnode';
import { describe, expect, onTestFinished, test } from 'vitest';
import { page } from 'vitest/browser';
import webFont from '../../../node_modules/storybook/assets/browser/nunito-sans-regular.woff2?url';
import { byName, frame, render } from '../../support/render.tsx';
import { expectWarning } from '../../support/warnings.ts';
import { countWork } from '../../support/work.ts';
import { atNextPaint, serverHost, serverPage } from './helpers.tsx';

const TEXTS = {
  en: 'Press any key to start the next round',
  de: 'Geschwindigkeitsbegrenzung überschritten',
  ar: 'اضغط على أي مفتاح لبدء الجولة التالية',
  ja: '次のラウンドを始めるには何かキーを押してください',
};

/** The largest quarter size from 10 to 40 at which a plain block holds the text, by trying each. */
function largestInTwin(text: string, width: number, height: number, style: CSSProperties = {}): number {
  const twin = document.body.appendChild(document.createElement('div'));
  twin.textContent = text;
  Object.assign(twin.style, { width: `${width}px`, minWidth: 'min-content' }, style);
  for (let size = 40; ; size -= 0.25) {
    twin.style.fontSize = `${size}px`;
    const drawn = twin.getBoundingClientRect();
    if (size > 10 && (drawn.width > width + 0.02 || drawn.height > height + 0.02)) continue;
    twin.remove();
    return size;
  }
}

const fontSize = (name = 'label'): number => parseFloat(getComputedStyle(byName(name)).fontSize);
const textBox = (): HTMLElement => byName('label').querySelector('[data-rect-part=text]')!;

const Label = (props: RectTextProps) => (
  <RectCanvas>
    <RectText name="label" anchor="top-left" width={220} height={60} children={TEXTS.en} {...props} />
  </RectCanvas>
);

const paintedSize = (): Promise<number> => atNextPaint(fontSize);

describe('the font is the largest at which a plain block holds the text', () => {
  test.each(Object.entries(TEXTS))('in %s', async (lang, text) => {
    render(<Label lang={lang} dir={lang === 'ar' ? 'rtl' : 'ltr'} children={text} />, { strict: true });
    await Promise.resolve();
    expect(fontSize()).toBe(largestInTwin(text, 220, 60));
    expect(fontSize()).toBeGreaterThan(10);
    expect(fontSize()).toBeLessThan(40);
  });

  test.each<[string, CSSProperties]>([
    ['on one line', { whiteSpace: 'nowrap' }],
    ['with tight lines', { lineHeight: 0.9 }],
    ['with letters spaced', { letterSpacing: '0.1em' }],
  ])('%s', async (_, style) => {
    render(<Label style={style} />);
    expect(await paintedSize()).toBe(largestInTwin(TEXTS.en, 220, 60, style));
  });

  test.each<[string, RectTextProps]>([
    ['a flex row', { style: { display: 'flex' } }],
    ['a centring column', { style: { display: 'flex', flexDirection: 'column', justifyContent: 'center' } }],
    ['a grid', { style: { display: 'grid' } }],
    ['a control', { onPress() {} }],
    ['a node that does not clip', { clip: false }],
    ['a node with a transition', { style: { transition: 'all 1s' } }],
    ['a turned node', { rotation: 30, scale: 2 }],
    ['a node with padding and a border', { width: 240, height: 80, style: { padding: 8, border: '2px solid' } }],
    ['a node whose children are a function', { children: () => TEXTS.en }],
  ])('in %s', async (_, props) => {
    render(<Label {...props} />);
    expect(await paintedSize()).toBe(largestInTwin(TEXTS.en, 220, 60));
  });

  test('in canvas units', async () => {
    render(
      <RectCanvas referenceSize={[400, 300]}>
        <RectText name="label" width={220} height={60} children={TEXTS.en} />
      </RectCanvas>,
    );
    expect(await paintedSize()).toBe(largestInTwin(TEXTS.en, 220, 60));
  });
});

describe('it is fitted again before paint', () => {
  test('when a component inside it changes the text', async () => {
    let setText!: (text: string) => void;
    function Words() {
      const [text, set] = useState(TEXTS.en);
      setText = set;
      return text;
    }
    render(<Label children={<Words />} />);
    await frame();
    for (const text of ['Go', TEXTS.de, TEXTS.en]) {
      flushSync(() => setText(text));
      expect(await paintedSize()).toBe(largestInTwin(text, 220, 60));
    }
  });

  test('when its rect changes with no render, frame after frame', async () => {
    const { host } = render(<Label width="50%" />);
    await frame();
    for (const width of [300, 700, 260, 262, 800]) {
      host.style.width = `${width}px`;
      expect(await paintedSize()).toBe(largestInTwin(TEXTS.en, width / 2, 60));
    }
  });

  test('when a condition flips', async () => {
    const { host } = render(<Label when={{ portrait: { width: 120, height: 200 } }} />);
    await frame();
    host.style.width = '400px';
    expect(await paintedSize()).toBe(largestInTwin(TEXTS.en, 120, 200));
  });

  test('when it hugs its text, and its limit grows', async () => {
    const style = { whiteSpace: 'nowrap' } as const;
    const { resize } = render(<Label width={undefined} height={undefined} maxWidth="50%" style={style} />);
    for (const width of [400, 700, 500]) {
      await resize(width, 600);
      expect(fontSize()).toBe(largestInTwin(TEXTS.en, width / 2, Infinity, style));
    }
  });

  test('when its limits change', async () => {
    const { rerender } = render(<Label children="Go" />);
    expect(await paintedSize()).toBe(40);
    rerender(<Label children="Go" maxFontSize={21.1} />);
    expect(await paintedSize()).toBe(21.1);
  });

  test('when it is shown', async () => {
    const { rerender } = render(<Label hidden />);
    await frame();
    rerender(<Label />);
    expect(await paintedSize()).toBe(largestInTwin(TEXTS.en, 220, 60));
  });

  test.each([
    ['60%', 'after'],
    ['170%', 'after'],
    ['60%', 'before'],
    ['170%', 'before'],
  ])('when a font %s as large loads %s it is added to the page', async (sizeAdjust, order) => {
    const style = { fontFamily: 'Late, serif', lineHeight: 1.2, whiteSpace: 'nowrap' } as const;
    render(<Label width={400} style={style} />);
    const fallback = await paintedSize();
    const face = new FontFace('Late', `url(${webFont})`, { sizeAdjust } as FontFaceDescriptors);
    onTestFinished(() => void document.fonts.delete(face));
    if (order === 'before') await face.load();
    document.fonts.add(face);
    await face.load();
    await frame();
    expect(fontSize()).toBe(largestInTwin(TEXTS.en, 400, 60, style));
    expect(fontSize()).not.toBe(fallback);
  });
});

describe('text that is too large at the least size', () => {
  const long = `${TEXTS.en} `.repeat(9);

  test('keeps the whole lines that fit, and is whole again when it has room', async () => {
    const { rerender } = render(<Label children={long} minFontSize={16} style={{ lineHeight: '18px' }} />);
    expect(await paintedSize()).toBe(16);
    expect(getComputedStyle(textBox()).webkitLineClamp).toBe('3');
    expect(textBox().offsetHeight).toBe(54);
    rerender(<Label children={long} minFontSize={16} height={590} style={{ lineHeight: '18px' }} />);
    await frame();
    expect(getComputedStyle(textBox())).toMatchObject({ webkitLineClamp: 'none', overflow: 'visible' });
    expect(textBox().scrollHeight).toBeLessThanOrEqual(590);
  });

  test('on one line ends in an ellipsis at the edge', async () => {
    render(<Label children={long} style={{ whiteSpace: 'nowrap' }} />);
    expect(await paintedSize()).toBe(10);
    expect(getComputedStyle(textBox())).toMatchObject({ textOverflow: 'ellipsis', overflow: 'hidden', width: '220px' });
  });
});

test('texts that share a row fit, and then come to rest', async () => {
  const { resize } = render(
    <RectCanvas>
      <RectStack direction="row" anchor="stretch-top" style={{ whiteSpace: 'nowrap' }}>
        <RectText name="en" children={TEXTS.en} />
        <RectText name="de" children={TEXTS.de} />
      </RectStack>
    </RectCanvas>,
  );
  for (const width of [800, 500, 760]) {
    await resize(width, 600);
    for (const node of [byName('en'), byName('de')]) expect(node.scrollWidth).toBeLessThanOrEqual(node.clientWidth);
    await frame();
    expect(await countWork(frame)).toEqual({ layouts: 0, reads: 0 });
  }
});

test('it is decoration, and a link in it takes input', async () => {
  render(
    <Label
      children={
        <>
          words <a href="#top">link</a>
        </>
      }
    />,
  );
  await frame();
  const { x, y } = byName('label').querySelector('a')!.getBoundingClientRect();
  expect(document.elementFromPoint(x + 5, y + 15)!.localName).toBe('a');
  expect(byName('label').contains(document.elementFromPoint(10, 20))).toBe(false);
});

test('the server gives the greatest size, clipped, and hydration fits it', async () => {
  const page = await serverPage(<Label maxFontSize={32} />);
  expect(page.defaultView!.getComputedStyle(byName('label', page))).toMatchObject({
    fontSize: '32px',
    overflow: 'clip',
  });
  await serverHost(<Label maxFontSize={32} />)();
  await frame();
  expect(fontSize()).toBe(largestInTwin(TEXTS.en, 220, 60));
});

test('a least size above the greatest warns, and wins', async () => {
  expectWarning(/"label": minFontSize is 30, but maxFontSize is 12\. Swap them/, { times: 1 });
  render(<Label minFontSize={30} maxFontSize={12} />);
  expect(await paintedSize()).toBe(30);
});

test('a bad size warns and is left out, and a default gives way to the other limit', async () => {
  expectWarning(/"label": maxFontSize is NaN\. Use a finite number above 0/, { times: 1 });
  const { rerender } = render(<Label children="Go" maxFontSize={NaN} />);
  expect(await paintedSize()).toBe(40);
  rerender(<Label children="Go" maxFontSize={8} />);
  expect(await paintedSize()).toBe(8);
  rerender(<Label children="Go" minFontSize={48} />);
  expect(await paintedSize()).toBe(48);
});

test('500 texts fit in as many layouts as 20, on mounting and on a resize', async () => {
  async function layoutsFor(count: number): Promise<number[]> {
    const scene = render(null);
    const texts = Array.from({ length: count }, (_, index) => (
      <RectText key={index} width={`${10 + (index % 20)}%`} height={40} children={TEXTS.en} />
    ));
    const mount = await countWork(() => scene.rerender(<RectNode anchor="stretch" children={texts} />));
    const resize = await countWork(() => scene.resize(500, 600));
    scene.unmount();
    return [mount.layouts, resize.layouts];
  }
  const few = await layoutsFor(20);
  const many = await layoutsFor(500);
  for (const step of [0, 1]) {
    expect(few[step]).toBeLessThan(20);
    // The page's own last layout may fall either side of the count.
    expect(many[step]).toBeLessThanOrEqual(few[step]! + 1);
  }
});

describe('verticalAlign', () => {
  const SHARES = { top: 0, center: 0.5, bottom: 1 };
  const KINDS: [string, object][] = [
    ['a plain node', {}],
    ['a button', { as: 'button', onPress: () => {} }],
    ['a least height', { height: undefined, minHeight: 100 }],
    ['a control with a least height', { height: undefined, minHeight: 100, onPress: () => {} }],
  ];

  test.each(KINDS)('shares out the spare height of %s, and leaves text-align working', async (_, props) => {
    const style = { lineHeight: 1.5, padding: 10, border: 0, textAlign: 'right' } as const;
    const { rerender } = render(null);
    for (const [verticalAlign, share] of Object.entries(SHARES) as [keyof typeof SHARES, number][]) {
      rerender(
        <Label height={100} maxFontSize={20} {...props} verticalAlign={verticalAlign} style={style} children="Go" />,
      );
      await frame();
      const letters = document.createRange();
      letters.selectNodeContents(textBox());
      expect(textBox().getBoundingClientRect().top).toBeCloseTo(10 + share * (80 - 30), 1);
      expect(letters.getBoundingClientRect().right).toBeCloseTo(210, 1);
    }
  });

  test('changes neither the font nor what hidden does', async () => {
    const { rerender } = render(<Label verticalAlign="center" />);
    await frame();
    expect(fontSize()).toBe(largestInTwin(TEXTS.en, 220, 60));
    rerender(<Label verticalAlign="center" hidden />);
    expect(byName('label').checkVisibility()).toBe(false);
  });
});

test.each([
  ['no height', { height: undefined }],
  ['a height that it fills', { height: 40 }],
  ['a control with no height', { height: undefined, onPress: () => {} }],
])('a tight line shows whole letters, with %s', async (_, props) => {
  const scene = (clip: boolean) => (
    <Label {...props} clip={clip} style={{ lineHeight: 1, fontFamily: 'DejaVu Sans' }} children="Åump gap" />
  );
  const { host, rerender } = render(scene(true), { width: 240, height: 60 });
  host.style.top = '20px';
  await frame();
  const shoot = () => page.screenshot({ save: false });
  const clipped = await shoot();
  rerender(scene(false));
  await frame();
  expect(clipped === (await shoot())).toBe(true);
});
