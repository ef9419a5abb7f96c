import { forwardRef } from 'react';
import { RectCanvas, RectImage, RectNode, type RectImageProps } from 'rectnode';
import { auditLayout } from 'rectnode/review';
import { expect, test } from 'vitest';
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
