import { forwardRef, type CSSProperties } from 'react';
import { RectCanvas, RectImage, RectNode, type RectImageProps } from 'rectnode';
import { auditLayout } from 'rectnode/review';
import { describe, expect, test } from 'vitest';
import { frame, render } from '../../support/render.tsx';

const src =
  'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="36" height="36"><path d="M0 0h36v36H0z"/></svg>';

test.each<RectImageProps>([
  {},
  { slice: 12, tint: 'red' },
  { slice: 4, tile: true, frame: { x: 0, y: 0, width: 18, height: 18 } },
  { objectFit: 'cover' },
])('the audit sees a picture with %o as its rect, and none of the boxes that paint it', async (props) => {
  const { host } = render(
    <RectCanvas>
      <RectImage name="a" src={src} anchor="left" width={284} height={99} {...props} />
      <RectImage name="b" src={src} anchor="right" width={284} height={99} {...props} />
    </RectCanvas>,
  );
  await Object.assign(new Image(), { src }).decode();
  await frame();
  const findings = await auditLayout(host, { widths: [500, 700], heights: [600] });
  expect(findings.map(({ kind, nodes }) => [kind, ...nodes])).toEqual([['overlap', 'a', 'b']]);
});

test('it sees a picture that a wrapper gives a node, and none where the wrapper has no art', async () => {
  const overlaps = async (art?: string) => {
    const Panel = forwardRef<never, object>(function Panel(props, ref) {
      return <RectImage src={art} slice={12} {...props} ref={ref} />;
    });
    const { host, unmount } = render(
      <RectCanvas>
        <RectNode as={Panel} name="a" anchor="left" width={284} height={99} />
        <RectNode as={Panel} name="b" anchor="right" width={284} height={99} />
      </RectCanvas>,
    );
    await frame();
    const findings = await auditLayout(host, { widths: [500, 700], heights: [600] });
    unmount();
    return findings.map(({ kind, nodes }) => [kind, ...nodes]);
  };
  expect(await overlaps(src)).toEqual([['overlap', 'a', 'b']]);
  expect(await overlaps()).toEqual([]);
});

describe.each(['its own node', 'a wrapper'])('a picture that gets its props from %s', (from) => {
  const fillOf = (fill: number) => ({ style: { '--rect-fill': fill } as CSSProperties });

  test.each<[RectImageProps, string[]]>([
    [{}, ['hidden-control', 'overlap']],
    [{ slice: 12 }, ['hidden-control', 'overlap']],
    [{ fill: 0.1 }, ['overlap']],
    [fillOf(0.1), ['overlap']],
    // The button's middle is 82.5% of the way across, and level with the picture's.
    [{ fill: 0.9 }, ['hidden-control', 'overlap']],
    [{ fill: 0.8 }, ['overlap']],
    [{ fill: 0.2, fillFrom: 'right' }, ['hidden-control', 'overlap']],
    [{ fill: 0.6, fillFrom: 'bottom' }, ['hidden-control', 'overlap']],
    [{ fill: 0.4, fillFrom: 'top' }, ['overlap']],
    [{ fill: 0.5, fillFrom: 'clockwise' }, ['hidden-control', 'overlap']],
    [{ fill: 0.5, fillFrom: 'anticlockwise' }, ['overlap']],
    [{ fill: 0.5, fillFrom: 'anticlockwise', fillStart: 180 }, ['hidden-control', 'overlap']],
    [{ fill: 0.7, fillFrom: 'clockwise', fillStart: 100 }, ['overlap']],
    [{ fill: 0 }, []],
    [fillOf(0), []],
    [{ fill: 0, ...fillOf(1) }, ['hidden-control', 'overlap']],
    // It is a square in the middle of the rect.
    [{ objectFit: 'contain' }, []],
    [{ objectFit: 'contain', frame: { x: 0, y: 0, width: 36, height: 10 } }, ['hidden-control', 'overlap']],
  ])('with %j, over a button and a list’s top, is found as %j', async (picture, kinds) => {
    const Art = forwardRef<never, { style?: CSSProperties }>(function Art(props, ref) {
      return <RectImage src={src} {...picture} {...props} style={{ ...props.style, ...picture.style }} ref={ref} />;
    });
    const place = { name: 'art', anchor: 'left', width: 400, height: 100 } as const;
    const { host } = render(
      <RectCanvas>
        <RectNode name="buy" as="button" anchor="left" inset={{ left: 300 }} width={60} height={60} children="Buy" />
        <RectNode name="list" anchor="right" offset={[0, 140]} width={140} height={260} style={{ background: 'tan' }} />
        {from === 'a wrapper' ? <RectNode as={Art} {...place} /> : <RectImage src={src} {...place} {...picture} />}
      </RectCanvas>,
    );
    await Object.assign(new Image(), { src }).decode();
    await frame();
    const findings = await auditLayout(host, { widths: [500, 700], heights: [600] });
    expect([...new Set(findings.map(({ kind }) => kind))].sort()).toEqual(kinds);
  });
});

test.each<[height: number, kinds: string[]]>([
  // Drawn from 20 to 380 px, over the button at 300 to 360.
  [10, ['hidden-control', 'overlap']],
  // Drawn from 150 to 250 px.
  [36, []],
])('a contained <img> of 36 by %i px hides a button only where it is drawn', async (height, kinds) => {
  const art = src.replace('height="36"', `height="${height}"`);
  const style = { objectFit: 'contain' } as const;
  const { host } = render(
    <RectCanvas>
      <RectNode name="buy" as="button" anchor="left" inset={{ left: 300 }} width={60} height={60} children="Buy" />
      <RectNode name="art" as="img" src={art} alt="" anchor="left" width={400} height={100} style={style} />
    </RectCanvas>,
  );
  await host.querySelector('img')!.decode();
  await frame();
  const findings = await auditLayout(host, { widths: [500, 700], heights: [600] });
  expect([...new Set(findings.map(({ kind }) => kind))].sort()).toEqual(kinds);
});
