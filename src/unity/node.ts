/** One GameObject as one node. */
import { placementOf } from '../core/placement/read.ts';
import { round } from '../core/print/jsx.ts';
import type { Context } from './context.ts';
import { raycastPart } from './controls/raycast.ts';
import { hiddenUnless } from './controls/switching.ts';
import { merged, type Content, type Draft, type Part } from './draft.ts';
import { at } from './error.ts';
import { arrange, type Arrangement } from './layout/arrange.ts';
import { anchoredSlot, followsContent, type Slot } from './layout/slot.ts';
import { imageComponentOf, imageDrafts, maskStyle } from './looks/image.ts';
import { textDraft } from './looks/text.ts';
import { noteOmissions } from './omissions.ts';
import { clamp, flagOf, numberOf } from './read/fields.ts';
import { componentOf, type GameObject } from './read/hierarchy.ts';

/** These apply to an element's children too, where Unity's apply to the one graphic. */
const INFECTIOUS = ['filter', 'opacity', 'clipPath', 'WebkitMaskImage'];

/** An added node that fills its parent. */
const layer = (draft: Draft, name: string, ignoreLayout: boolean): Draft => ({
  ...draft,
  label: name,
  props: { name, anchor: 'stretch', ignoreLayout, ...draft.props },
});

/** A `RectImage` takes its picture's size on an axis that its props leave open, where Unity's layout would not. */
function isSized({ props = {} }: Slot): boolean {
  const { x, y, aspectRatio } = placementOf(props);
  return aspectRatio ? x.sized || y.sized : x.sized && y.sized;
}

/** What applies to an object and all beneath it. */
function groupPart(object: GameObject, context: Context): Part {
  const alpha = clamp(numberOf(componentOf(object, 'CanvasGroup')?.fields.m_Alpha, 1));
  const hasMask = !!componentOf(object, 'Mask') && !!imageComponentOf(object);
  const canvas = componentOf(object, 'Canvas')?.fields;
  return {
    props: { clip: (hasMask || !!componentOf(object, 'RectMask2D')) && !context.wiring.get(object)?.scrolls },
    style: {
      ...(hasMask && maskStyle(object, context)),
      opacity: alpha < 1 ? round(alpha, 3) : undefined,
      zIndex: flagOf(canvas?.m_OverrideSorting) ? Math.max(Math.round(numberOf(canvas?.m_SortingOrder)), 0) : undefined,
    },
  };
}

function childrenOf(
  object: GameObject,
  room: Slot['lengths'],
  group: Arrangement | undefined,
  context: Context,
): Draft[] {
  return object.children.flatMap((child) =>
    at(child, () => {
      const hidden = hiddenUnless([child], context);
      const inFlow = group?.slots.get(child);
      if (inFlow) {
        const [before = [], after = []] = group?.struts?.(child) ?? [];
        return [...before, convertNode(child, { ...inFlow, props: { hidden, ...inFlow.props } }, context), ...after];
      }
      const slot = anchoredSlot(child, { room }, context);
      return [convertNode(child, { ...slot, props: { hidden, ...slot.props, ignoreLayout: !!group } }, context)];
    }),
  );
}

export function convertNode(object: GameObject, slot: Slot, context: Context): Draft {
  noteOmissions(object, context);
  const wiring = context.wiring.get(object) ?? {};
  const group = arrange(object, slot.lengths, context);
  const text = textDraft(object, slot.lengths, context);
  const { images, shadows } = imageDrafts(object, slot.lengths[1], context);
  const whole = groupPart(object, context);

  let children: Content[] = childrenOf(object, slot.lengths, group, context);
  // An element is one kind of node. What else the object is goes in a layer inside it.
  if (group && wiring.scrolls) children = [layer({ ...group, children }, `${object.name} group`, false)];
  const container: Draft | undefined = wiring.scrolls ? { tag: 'RectScroll' } : group;
  const isTextApart =
    !!container ||
    (children.length > 0 && !followsContent(slot.lengths)) ||
    (text?.tag === 'RectText' && (children.length > 0 || !!wiring.isControl));
  const ownText = isTextApart ? undefined : text;
  const [image] = images;
  const { props, style, liveStyle } = merged(image);
  const isImageApart =
    images.length + shadows.length > 1 ||
    (image?.tag === 'RectImage' && (!!(container ?? ownText ?? props.fit) || !isSized(slot))) ||
    (INFECTIOUS.some((key) => key in style || key in liveStyle) &&
      (children.length > 0 || !!wiring.isControl || Object.keys(merged(whole).style).length > 0));
  const ownImage = isImageApart ? undefined : image;
  const layers = (drafts: Draft[], word: string): Draft[] =>
    drafts.map((draft, i) => layer(draft, `${object.name} ${word}${i ? ` ${i + 1}` : ''}`, !!container));
  const behind: Content[] = [
    ...layers(shadows, 'shadow'),
    ...(isImageApart ? layers(images, 'image') : []),
    ...(text && isTextApart ? [layer(text, `${object.name} text`, !!container)] : (text?.children ?? [])),
  ];

  const bareButton = wiring.props?.as === 'button' && !container?.props?.padding;
  const node: Draft = {
    tag: (container ?? ownText ?? ownImage)?.tag ?? 'RectNode',
    label: object.name,
    prefabs: object.prefabs,
    ...merged(
      { props: { name: object.name, as: wiring.props?.as } },
      { style: wiring.style },
      // A style would beat a container's `padding`.
      { style: { padding: bareButton ? 0 : undefined } },
      slot,
      container,
      ownImage,
      ownText,
      whole,
      { props: wiring.props, liveStyle: wiring.liveStyle },
      raycastPart(object, context),
    ),
    children: [...behind, ...children, ...(wiring.overlay ?? [])],
  };
  return wiring.wrap?.(node) ?? node;
}
