'use client';

import {
  cloneElement,
  createElement,
  forwardRef,
  useContext,
  type CSSProperties,
  type ElementType,
  type ForwardedRef,
  type ReactElement,
  type ReactNode,
} from 'react';
import { perAxis, type Vec2 } from '../core/geometry.ts';
import { withNaturalSize } from '../core/picture/natural-size.ts';
import { isSliced, PICTURE_RULES, type PictureProps } from '../core/picture/props.ts';
import { checkValues, described, type Rules } from '../core/validate/rules.ts';
import { addSemantics } from '../dom/node/attributes.ts';
import { flowFor, type Flow } from '../dom/node/flow.ts';
import { canHoldHitbox } from '../dom/node/roles.ts';
import { warnOfFault } from '../dom/node/warn.ts';
import { GIVEN_FILL, IMAGE, PICTURE_CSS } from '../dom/picture/rules.ts';
import { ScopeContext, type NodeScope } from './context.ts';
import type { NodeType, Rendering } from './describe.ts';
import { inScope } from './in-scope.tsx';
import { warnOfNodeProps, warnOfPicture } from './picture/check.ts';
import { Picture } from './picture/Picture.tsx';
import { useLoadEvents, usePictureSize, type LoadProps } from './picture/use-source.ts';
import type { AnyNodeProps, NodeComponent, PolymorphicProps, Skin } from './props.ts';
import { PLAIN_NODE } from './RectNode.tsx';
import { renderNode } from './render-node.tsx';
import { isHandler, NODE_RULES, passedOn } from './rules.ts';
import { addServerRules, LateServerStyle } from './ServerStyle.tsx';
import { showNode, useNode } from './use-node.tsx';

export interface ImageProps extends PictureProps, LoadProps {}

export type RectImageProps<Tag extends ElementType = 'div'> = PolymorphicProps<Tag, ImageProps>;

const OWN_RULES: Rules = { ...PICTURE_RULES, onLoad: isHandler, onError: isHandler };

/** The picture is a child of the element. */
const TAG_RULES: Rules = {
  as: /* @__PURE__ */ described(
    (as) => typeof as !== 'string' || canHoldHitbox(as, {}),
    'an element that can have children, such as div or button',
  ),
};

const IMAGE_NODE: Pick<NodeType, 'kind' | 'rules'> = { kind: 'node', rules: { ...NODE_RULES, ...OWN_RULES } };

/** Checked props, with the sprite's size wherever they give none. */
function sizedBy(picture: PictureProps, pixels: Vec2 | undefined, props: AnyNodeProps, around?: Flow): AnyNodeProps {
  const { frame, tile, imageScale = 1 } = picture;
  const own = frame ? [frame.width, frame.height] : pixels;
  if (!own) return props;
  const size = perAxis((dimension) => own[dimension]! * imageScale);
  if (!tile && !isSliced(picture)) return withNaturalSize(props, size, 'shape');
  const mayGrow = props.children != null || flowFor(props, around);
  return withNaturalSize(props, size, mayGrow ? 'least' : 'length');
}

/** A column shrinks whatever has a minimum. The sprite's height is no reason to squash what the picture holds. */
function unsquashed(element: ReactElement): ReactElement {
  const styled = element as ReactElement<{ style: CSSProperties }>;
  return cloneElement(styled, { style: { ...styled.props.style, flexShrink: 0 } });
}

/** Checks the picture's props, and loads it. */
function usePicture(given: AnyNodeProps & ImageProps) {
  const picture = checkValues(checkValues(given, TAG_RULES, warnOfFault), OWN_RULES, warnOfFault);
  const { size, lastSize } = usePictureSize(picture.src);
  useLoadEvents(picture.src, picture);
  if (process.env.NODE_ENV !== 'production') warnOfPicture(picture, size);

  /** The style and the children that put the picture under what an element holds. */
  function paint(props: AnyNodeProps, scope: NodeScope, content: ReactNode) {
    const html = props.dangerouslySetInnerHTML as { __html: string } | undefined;
    const children = (
      <>
        <Picture picture={picture} size={size} />
        {html ? <span style={{ display: 'contents' }} dangerouslySetInnerHTML={html} /> : content}
        <LateServerStyle node={scope.node} missing={addServerRules(scope.serverRules, [PICTURE_CSS])} />
      </>
    );
    const style =
      picture.fill == null ? props.style : ({ [GIVEN_FILL]: picture.fill, ...props.style } as CSSProperties);
    return { style, children, dangerouslySetInnerHTML: undefined };
  }
  return { picture, lastSize, paint, others: { ...passedOn(picture, OWN_RULES), [IMAGE]: '' } as AnyNodeProps };
}

function useImageNode(given: AnyNodeProps & ImageProps, ref: ForwardedRef<never>): ReactElement {
  const use = useNode(given, IMAGE_NODE);
  const { picture, lastSize, paint, others } = usePicture(use.props);

  function render(rendering: Rendering): ReactElement {
    const { props, scope } = rendering;
    return renderNode({ ...rendering, props: { ...props, ...paint(props, scope, inScope(scope, props.children)) } });
  }

  const type: NodeType = {
    ...PLAIN_NODE,
    describe(props, around) {
      const plain = PLAIN_NODE.describe(props, around);
      const sized = sizedBy(picture, lastSize, plain.props, around);
      const yields = sized.grow && sized.clip;
      const holds = sized.minHeight !== plain.props.minHeight && flowFor(sized, around)?.along === 1 && !yields;
      return { ...plain, props: sized, render: holds ? (rendering) => unsquashed(render(rendering)) : render };
    },
  };
  return showNode({ ...use, props: others }, type, ref);
}

/** As another node's `as`, it is only that node's element and picture. The other has placed it already. */
function useSkin(given: AnyNodeProps & ImageProps, ref: ForwardedRef<never>): ReactElement {
  const scope = useContext(ScopeContext) as NodeScope;
  const { paint, others } = usePicture(given);
  const { as = 'div', name, disabled } = others;
  const attributes = passedOn(others, NODE_RULES);
  if (process.env.NODE_ENV !== 'production') warnOfNodeProps(others);
  addSemantics(attributes, { as, name, disabled }, typeof as === 'string' ? as : '', 'decoration');
  return createElement(as, { ...attributes, ...paint(others, scope, others.children as ReactNode), ref });
}

/** A node that paints a picture under its children: whole, as a sprite, sliced or tiled, and filled or tinted. */
export const RectImage = /* @__PURE__ */ forwardRef<never, AnyNodeProps & ImageProps>(function RectImage(given, ref) {
  // Which it is never changes, so neither does the order of its hooks.
  const useElement = 'data-rect-node' in given ? useSkin : useImageNode;
  return useElement(given, ref);
}) as unknown as NodeComponent<ImageProps> & Skin<ImageProps>;
