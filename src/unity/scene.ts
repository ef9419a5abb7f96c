/** A scene's canvases as one component. */
import { Code } from '../core/print/jsx.ts';
import type { Component, Draft } from './draft.ts';
import { at } from './error.ts';
import { numberOf } from './read/fields.ts';
import { canvasOf, type GameObject } from './read/hierarchy.ts';

const OVERLAY = 0;

/** An overlay is drawn after all that cameras draw. So is a canvas that is meant for a camera and has none. */
function placeOf(root: GameObject): [isOverlay: number, order: number] {
  const { m_RenderMode, m_SortingOrder, m_Camera } = canvasOf(root)?.fields ?? {};
  const mode = numberOf(m_RenderMode);
  return [Number(mode === OVERLAY || (mode === 1 && !m_Camera)), numberOf(m_SortingOrder)];
}

/** It takes the props of them all. With `sharesState`, a button in one can show or hide what is in another. */
export function sceneOf(name: string, roots: Map<GameObject, Component>, sharesState: boolean): Component {
  const components = [...roots]
    .map(([root, component]) => ({ component, place: at(root, () => placeOf(root)) }))
    .sort((a, b) => a.place[0] - b.place[0] || a.place[1] - b.place[1])
    .map(({ component }) => ({
      ...component,
      parameters: component.parameters.filter(({ name }) => name !== 'hidden'),
    }));
  const children = components.map(({ name, parameters }): Draft => ({
    tag: name,
    props: Object.fromEntries(parameters.map(({ name }) => [name, new Code(name)])),
  }));
  const shared = { tag: 'SharedActive.Provider', props: { value: new Code('state') }, children };
  return {
    name,
    doc: 'All the canvases, from the back to the front.',
    parameters: components.flatMap(({ parameters }) => parameters.map((one) => ({ ...one, initial: undefined }))),
    nodeNames: new Set(components.flatMap(({ nodeNames }) => [...nodeNames!])),
    statements: sharesState ? ['const state = useActive();'] : [],
    element: {
      tag: 'RectOverrides',
      props: { nodes: new Code('overrides') },
      children: sharesState ? [shared] : children,
    },
  };
}
