import { screen, waitFor } from '@testing-library/dom';
import type { ReactNode } from 'react';
import { RectCanvas, type Rect, type RectNodeProps } from 'rectnode';
import { RectInspector, type RectInspectorProps } from 'rectnode/review';
import { expectRect } from '../../support/expect-close.ts';
import { centerOf, mouse, type Point } from '../../support/input.ts';
import { byName, render } from '../../support/render.tsx';
import { settled } from '../../support/timing.ts';

/** Scenes are 400 by 300 at the window's top-left, clear of the panel. */
export const SCENE = { width: 400, height: 300 };

export async function mount(ui: ReactNode) {
  const rendered = render(ui, { ...SCENE, strict: true });
  await waitFor(() => document.querySelector('[data-rect-inspector]')!.localName);
  await settled();
  return rendered;
}

export const inspected = (nodes: ReactNode, props?: RectInspectorProps) => (
  <RectInspector {...props}>
    <RectCanvas name="canvas">{nodes}</RectCanvas>
  </RectInspector>
);

export const inspect = (nodes: ReactNode, props?: RectInspectorProps) => mount(inspected(nodes, props));

export const rectOf = (name: string): DOMRect => byName(name).getBoundingClientRect();

export const grip = (name: string): HTMLElement => screen.getByRole('button', { name: `Move ${name}` });

export const jsx = (): string => screen.getByRole('code').textContent;

export const numbers = (field: string): number[] =>
  [...document.querySelectorAll(`[data-field=${field}] dd`)].map((cell) => Number(cell.textContent));

/** Clicks a part of the panel with the real mouse. */
export async function click(role: string, name: string | RegExp): Promise<void> {
  const element = screen.getByRole(role, { name });
  element.scrollIntoView({ block: 'center' });
  await mouse.click(centerOf(element));
  await settled();
}

export async function dragBy(from: Point, [x, y]: Point): Promise<void> {
  await mouse.drag(from, [from[0] + x, from[1] + y], { steps: 3 });
  await settled();
}

export const layer = (name: string) => document.querySelector<SVGGElement>(`[data-layer=${name}]`);

/** The shape of one of a layer's marks. */
export const markOf = (name: string, index = 0) =>
  layer(name)!.querySelectorAll('.ri-mark')[index]!.querySelector('path')!;

export const middleOf = (shape: SVGGraphicsElement): Point => {
  const { x, y, width, height } = shape.getBBox();
  return [x + width / 2, y + height / 2];
};

export const expectDrawn = (name: string, rect: Rect, index = 0) =>
  waitFor(() => expectRect(markOf(name, index).getBBox(), rect, { label: name }));

/** Reads JSX attributes back, as a compiler would. */
export function parse(text: string): RectNodeProps {
  const attributes = [...text.matchAll(/ (\w+)=(?:"([^"]*)"|\{(.*?)\}(?= \w+=| \/>))/g)];
  return Object.fromEntries(attributes.map(([, key, plain, code]) => [key, plain ?? new Function(`return ${code}`)()]));
}
