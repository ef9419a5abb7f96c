import type { ReactNode } from 'react';
import { getDrawRect, RectCanvas, RectGrid, RectNode, RectScroll, RectStack } from 'rectnode';
import { byName } from '../../support/by-name.ts';
import { frame, render } from '../../support/render.tsx';
import { difference, screenRect } from './compare.ts';

interface Case {
  scene: ReactNode;
  /** x, y, width and height by name, on a canvas of 400 by 300 units. */
  rects: Record<string, [number, number, number, number]>;
}

/** Wraps like text, at a size that does not depend on the fonts installed. */
const words = (count: number) =>
  Array.from({ length: count }, (_, index) => (
    <span key={index} style={{ display: 'inline-block', verticalAlign: 'top', width: 90, height: 20 }} />
  ));

const cells = (count: number) =>
  Array.from({ length: count }, (_, index) => <RectNode key={index} name={`cell ${index}`} />);

const CASES: Record<string, Case> = {
  'a column hugs its children about its pivot': {
    scene: (
      <RectStack name="stack" anchor="bottom-right" inset={10} gap={5} padding={4} align="center">
        <RectNode name="a" width={60} height={20} />
        <RectNode name="b" width={30} height={40} />
      </RectStack>
    ),
    rects: { stack: [322, 217, 68, 73], a: [326, 221, 60, 20], b: [341, 246, 30, 40] },
  },
  'a row shares spare room, and its children keep anchored children': {
    scene: (
      <RectStack anchor="stretch-top" height={50} direction="row" gap={10} align="stretch">
        <RectNode name="fixed" width={80} />
        <RectNode name="growing" width={20} grow={1}>
          <RectNode name="badge" anchor="top-right" width={10} height={10} />
        </RectNode>
        <RectNode name="loose" ignoreLayout anchor="bottom" width={20} height={6} />
      </RectStack>
    ),
    rects: { fixed: [0, 0, 80, 50], growing: [90, 0, 310, 50], badge: [390, 0, 10, 10], loose: [190, 44, 20, 6] },
  },
  'a reversed row wraps, under clip': {
    scene: (
      <RectStack name="stack" anchor="top-left" width={100} direction="row" wrap reverse clip gap={10}>
        <RectNode name="a" width={60} height={20} />
        <RectNode name="b" width={50} height={30} />
      </RectStack>
    ),
    rects: { stack: [0, 0, 100, 60], a: [40, 0, 60, 20], b: [50, 30, 50, 30] },
  },
  'a grid hugs its columns': {
    scene: (
      <RectGrid name="grid" columns={3} cellSize={[30, 20]} gap={[4, 6]} padding={2}>
        {cells(5)}
      </RectGrid>
    ),
    rects: { grid: [149, 125, 102, 50], 'cell 4': [185, 153, 30, 20] },
  },
  'a grid takes as many columns as fit': {
    scene: (
      <RectGrid name="grid" anchor="stretch-top" cellSize={[90, 20]} gap={10}>
        {cells(5)}
      </RectGrid>
    ),
    rects: { grid: [0, 0, 400, 50], 'cell 3': [300, 0, 90, 20], 'cell 4': [0, 30, 90, 20] },
  },
  'content wraps at the parent less the insets, and grows about the pivot': {
    scene: (
      <RectNode name="text" anchor="bottom-right" inset={25} style={{ lineHeight: 0, fontSize: 0 }}>
        {words(7)}
      </RectNode>
    ),
    rects: { text: [25, 215, 350, 60] },
  },
  'a stack hugs wrapped content': {
    scene: (
      <RectStack name="stack" width={200} padding={5} align="stretch">
        <RectNode name="text" style={{ lineHeight: 0, fontSize: 0 }}>
          {words(5)}
        </RectNode>
      </RectStack>
    ),
    rects: { stack: [100, 115, 200, 70], text: [105, 120, 190, 60] },
  },
  'scrolled content starts at the top-left': {
    scene: (
      <RectScroll name="scroll" inset={20}>
        <RectStack>
          <RectNode name="a" width={100} height={250} />
          <RectNode name="b" width={100} height={250} />
        </RectStack>
      </RectScroll>
    ),
    rects: { scroll: [20, 20, 360, 260], a: [20, 20, 100, 250], b: [20, 270, 100, 250] },
  },
};

export const containerCases = () => Object.keys(CASES);

export async function container(title: string, scale: number): Promise<string[]> {
  const { scene, rects } = CASES[title]!;
  const canvas = <RectCanvas referenceSize={[400, 300]}>{scene}</RectCanvas>;
  const { unmount } = render(canvas, { width: 400 * scale, height: 300 * scale });
  await frame();
  const faults = Object.entries(rects).flatMap(([name, [x, y, width, height]]) => {
    const label = `${title}, at scale ${scale}: ${name}`;
    const onScreen = { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
    return [
      ...difference(`${label} on the page`, screenRect(byName(name)), onScreen),
      ...difference(`${label} by getDrawRect`, getDrawRect(byName(name)), { x, y, width, height }),
    ];
  });
  unmount();
  return faults;
}
