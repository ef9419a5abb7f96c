'use client';

import { useId, useInsertionEffect, useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { Vec2 } from '../../core/geometry.ts';
import type { PictureProps } from '../../core/picture/props.ts';
import { listen } from '../../dom/node/events.ts';
import { partProps } from '../../dom/node/parts.ts';
import { layerOf } from '../../dom/picture/draw.ts';
import { styled, type Layer } from '../../dom/picture/layer.ts';
import { pinned, stickingPlace } from '../../dom/picture/pin.ts';
import { keepPictureProps } from '../../dom/picture/record.ts';
import { holdPictureCss, IMAGE } from '../../dom/picture/rules.ts';
import { whileMounted } from '../while-mounted.ts';

const renderPiece = ({ style, inside }: Layer, key: number): ReactElement => (
  <span key={key} {...partProps('piece')} style={style} children={inside?.map(renderPiece)} />
);

/** Multiplies by a colour. That is laid over white first, so that it has no transparency to pass on. */
const renderTint = (id: string, tint: string): ReactElement => (
  <svg {...partProps('piece')} aria-hidden style={{ width: 0, height: 0 }}>
    <filter id={id} colorInterpolationFilters="sRGB">
      <feFlood floodColor="white" result="white" />
      <feFlood floodColor="white" style={{ floodColor: tint }} />
      <feComposite in2="white" />
      <feComposite in2="SourceGraphic" operator="arithmetic" k1={1} />
    </filter>
  </svg>
);

/** The picture's ref. It says where the picture must stick whenever its node scrolls. */
const attaching = (latest: { current: PictureProps }, onScroll: (place: string) => void) =>
  whileMounted((element: HTMLElement) => {
    holdPictureCss(element);
    keepPictureProps(element, latest);
    const node = element.closest(`[${IMAGE}]`);
    // The component that is its node's `as` has dropped its props.
    if (!node) return;
    // Before the scroll is painted.
    return listen(node, ['scroll'], () => flushSync(() => onScroll(stickingPlace(node))));
  });

/** The elements that paint a `RectImage`. */
export function Picture({ picture, size }: { picture: PictureProps; size: Vec2 | undefined }): ReactElement {
  const { alt, tint } = picture;
  const id = `rect-tint-${useId().replace(/[^\w-]/g, '')}`;
  const [place, setPlace] = useState<string>();
  const latest = useRef(picture);
  useInsertionEffect(() => void (latest.current = picture));
  const [attach] = useState(() => attaching(latest, setPlace));
  const drawn = styled(layerOf(picture, size), tint ? { filter: `url(#${id})` } : {});
  const { style, inside } = place ? pinned(drawn, place) : drawn;
  return (
    <span
      ref={attach}
      {...partProps('picture')}
      {...(alt ? { role: 'img', 'aria-label': alt } : { 'aria-hidden': true })}
      style={style}
    >
      {inside?.map(renderPiece)}
      {tint && renderTint(id, tint)}
    </span>
  );
}
