/* Checked by the compiler: the right usage must compile, and every line after a `@ts-expect-error` must not. */
import { forwardRef, useRef, type ComponentProps } from 'react';
import { fromUnity, placementFromRect, resolveLayout, resolveRect, withAnchors, withPivot } from 'rectnode';
import { RectCanvas, RectGrid, RectNode, RectSafeArea, RectScroll, RectStack, type Rect } from 'rectnode';

declare const parent: Rect;

const Card = forwardRef<HTMLElement, ComponentProps<'section'> & { tone: 'warm' | 'cool' }>(function Card(
  { tone, ...props },
  ref,
) {
  return <section {...props} ref={ref} data-tone={tone} />;
});

export function Right() {
  const button = useRef<HTMLButtonElement>(null);
  const div = useRef<HTMLDivElement>(null);
  return (
    <RectCanvas ref={div} referenceSize={[1280, 720]} width="100%" height={300} minTouchSize={{ mouse: 0 }}>
      <RectNode as="button" ref={button} type="submit" onClick={(event) => event.currentTarget.form} />
      <RectNode as="a" href="/" onPress={(event) => event.point[0]} />
      <RectNode as="img" src="map.png" alt="" width="50%" />
      <RectNode as={Card} tone="warm" anchor="top" />
      <RectNode anchorMin={[0, 0]} anchorMax={[1, 0]} inset={{ x: 8 }} height={40} />
      <RectNode>{({ width }) => width.toFixed()}</RectNode>
      <RectNode {...fromUnity({ sizeDelta: [10, 10] })} name="imported" rotation={5} />
      <RectNode {...withPivot(parent, { width: 1, height: 1 }, 'top')} as="button" type="button" />
      <RectNode {...withAnchors(parent, {}, [0, 0], [1, 1])} />
      <RectNode {...placementFromRect(parent, parent, { anchor: 'stretch' })} />
      <RectStack as="ul" direction="row" gap={4} padding={{ x: 4 }} wrap />
      <RectGrid columns={3} gap={[4, 8]} cellSize={[10, 10]} />
      <RectScroll ref={div} axis="both" onScroll={(event) => event.currentTarget.scrollTop} />
      <RectSafeArea edges={['top', 'left']} />
    </RectCanvas>
  );
}

export function Wrong() {
  const link = useRef<HTMLAnchorElement>(null);
  return [
    // @ts-expect-error: not an anchor's name
    <RectNode anchor="topLeft" />,
    // @ts-expect-error: a pivot is a point
    <RectNode pivot="stretch" />,
    // @ts-expect-error: a length is a number or a percentage
    <RectNode width="10px" />,
    // @ts-expect-error: a pair has two numbers
    <RectNode offset={[1, 2, 3]} />,
    // @ts-expect-error: the anchors, said twice
    <RectNode anchor="top" anchorMin={[0, 0]} />,
    // @ts-expect-error: the size, said twice
    <RectNode sizeDelta={[1, 1]} width={1} />,
    // @ts-expect-error: the size, said twice
    <RectStack sizeDelta={[1, 1]} offsetMin={[0, 0]} />,
    // @ts-expect-error: a div has no href
    <RectNode href="/" />,
    // @ts-expect-error: the ref is for another element
    <RectNode as="button" ref={link} />,
    // @ts-expect-error: the component needs its tone
    <RectNode as={Card} />,
    // @ts-expect-error: a stack has one gap
    <RectStack gap={[1, 2]} />,
    // @ts-expect-error: not a side
    <RectSafeArea edges={['start']} />,
    // @ts-expect-error: not a scale mode
    <RectCanvas scaleMode="fit" />,
    // @ts-expect-error: the anchors, said twice
    resolveRect(parent, { anchor: 'top', anchorMax: [1, 1] }),
    // @ts-expect-error: not a placement prop
    resolveLayout({ children: [{ left: 5 }] }, parent),
  ];
}
