/** One root as one component. */
import { perAxis } from '../core/geometry.ts';
import { Code, round, SPREAD } from '../core/print/jsx.ts';
import type { Context, FileContext } from './context.ts';
import { hiddenUnless } from './controls/switching.ts';
import { wireControls } from './controls/wire-controls.ts';
import { defined, isDraft, merged, type Component, type Draft, type Props } from './draft.ts';
import { at } from './error.ts';
import { both, spansOf } from './layout/rect.ts';
import { anchoredSlot, FILLS, STRETCHED, type Slot } from './layout/slot.ts';
import { convertNode } from './node.ts';
import { clamp, numberOf, pairOf } from './read/fields.ts';
import { ancestryOf, canvasOf, componentOf, fillsScreen, type GameObject } from './read/hierarchy.ts';

/** The outermost canvases. A prefab needs none, since it is meant to go in one. */
export const findRoots = (objects: GameObject[], isPrefab: boolean): GameObject[] =>
  objects.flatMap((object) =>
    canvasOf(object) || (isPrefab && object.hasRect) ? [object] : findRoots(object.children, isPrefab),
  );

function scalingOf(root: GameObject, context: Context): Props {
  const fields = componentOf(root, 'CanvasScaler')?.fields ?? {};
  const mode = numberOf(fields.m_UiScaleMode);
  if (mode === 2) context.leave('setting', 'Constant Physical Size', root);
  if (mode === 0) {
    const factor = round(numberOf(fields.m_ScaleFactor, 1), 4);
    return { uiScale: factor > 0 && factor !== 1 ? factor : undefined };
  }
  if (mode !== 1) return {};
  const referenceSize = perAxis((i) => Math.max(round(pairOf(fields.m_ReferenceResolution)[i]), 1));
  const matchMode = numberOf(fields.m_ScreenMatchMode);
  if (matchMode) return { referenceSize, scaleMode: matchMode === 2 ? 'shrink' : undefined };
  const match = round(clamp(numberOf(fields.m_MatchWidthOrHeight)), 4);
  return { referenceSize, scaleMode: 'match', match: match === 0.5 ? undefined : match };
}

/** A root's size on each axis, where it has one of its own. One that a parent sets is stretched, or saved as zero. */
const ownSize = (root: GameObject) =>
  both((i) => {
    const { min, max, delta } = spansOf(root)[i];
    return min === max && delta > 0 ? delta : undefined;
  });

/** A canvas is no node, so whatever else its object is goes in one that fills it. */
function canvasDraft(root: GameObject, isInWorld: boolean, context: Context): Draft {
  const [width, height] = isInWorld ? ownSize(root) : [];
  const slot: Slot = { lengths: width && height ? [width, height] : FILLS };
  const own = width && height ? { width: round(width), height: round(height) } : {};
  const node = convertNode(root, slot, context);
  const { name, ...props } = node.props ?? {};
  const { style, liveStyle } = merged(node);
  const isBare = node.tag === 'RectNode' && ![props, style, liveStyle].flatMap(Object.values).some(Boolean);
  return {
    tag: 'RectCanvas',
    props: { name, ...own, ...(!isInWorld && scalingOf(root, context)) },
    children: isBare
      ? node.children
      : [{ ...node, label: `${root.name} content`, prefabs: [], props: { anchor: 'stretch', ...props } }],
  };
}

/** Where a prefab's root goes is up to whoever uses it, so only its size is kept. */
function prefabDraft(root: GameObject, context: Context): Draft {
  const spans = both((i) => {
    const delta = ownSize(root)[i];
    return delta ? { min: 0.5, max: 0.5, pivot: 0.5, position: 0, delta } : STRETCHED;
  });
  const isMoved = spansOf(root).some(({ min, max, position }, i) => ownSize(root)[i] && (min + max !== 1 || position));
  if (isMoved) context.leave('setting', 'the place of the top object (it is centred in its parent)', root);
  const slot = anchoredSlot(root, { room: FILLS, spans }, context);
  return convertNode(root, { ...slot, props: { ...slot.props, rotation: undefined, scale: undefined } }, context);
}

/** The names of an object and of all the nodes in it, by which `overrides` finds them. */
function namesIn(draft: Draft, names = new Set<string>()): Set<string> {
  if (/^Rect/.test(draft.tag) && draft.props?.name) names.add(draft.props.name as string);
  for (const child of draft.children?.filter(isDraft) ?? []) namesIn(child, names);
  return names;
}

/** What hides a root: its own `hidden` prop, or else what Unity says of it and of the objects around it. */
function hiddenProp(root: GameObject, context: Context): Code | undefined {
  const inUnity = hiddenUnless(ancestryOf(root), context);
  if (!inUnity) return;
  const doc = inUnity === true ? 'It is off in Unity.' : 'Without this, the controls show and hide it.';
  context.parameters.unshift({ name: 'hidden', type: 'boolean', doc, initial: inUnity === true ? 'true' : undefined });
  if (inUnity === true) return new Code('hidden');
  return new Code(`hidden ?? ${inUnity.source.includes('||') ? `(${inUnity.source})` : inUnity.source}`);
}

export function convertRoot(root: GameObject, name: string, file: FileContext): Component {
  return at(root, () => {
    const pixelsPerUnit = numberOf(componentOf(root, 'CanvasScaler')?.fields.m_ReferencePixelsPerUnit, 100);
    const context: Context = {
      ...file,
      pixelsPerUnit: Math.max(pixelsPerUnit, 0),
      wiring: new Map(),
      sizes: new Map(),
      parameters: [],
      statements: [],
      switching: new Set(),
    };
    wireControls(root, context);
    const draft = canvasOf(root) ? canvasDraft(root, !fillsScreen(root), context) : prefabDraft(root, context);

    const { [SPREAD]: base, ...style } = defined(draft.style);
    const font = context.helper('unityFont').source;
    const top: Draft = {
      ...draft,
      label: name,
      prefabs: [],
      props: { ...draft.props, hidden: hiddenProp(root, context), 'data-unity': '' },
      style: { [SPREAD]: new Code(base instanceof Code ? `${base.source}, ...${font}` : font), ...style },
    };
    const { parameters, statements, switching } = context;
    if (switching.size) statements.unshift(`const { ${[...switching].sort().join(', ')} } = useActive();`);
    const rules = { tag: 'style', props: { dangerouslySetInnerHTML: new Code('rules') } };
    const element = { tag: 'RectOverrides', props: { nodes: new Code('overrides') }, children: [rules, top] };
    return { name, parameters, statements, element, nodeNames: namesIn(top) };
  });
}
