'use client';

import { useId, type ReactElement } from 'react';
import type { Vec2 } from '../../core/geometry.ts';
import type { PictureProps } from '../../core/picture/props.ts';
import { partProps } from '../../dom/node/parts.ts';
import type { Layer } from '../../dom/picture/layer.ts';
import { layerOf } from '../../dom/picture/draw.ts';
import { holdPictureCss } from '../../dom/picture/rules.ts';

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

const adopt = (element: HTMLElement | null): void => void (element && holdPictureCss(element));

/** The elements that paint a `RectImage`. */
export function Picture({ picture, size }: { picture: PictureProps; size: Vec2 | undefined }): ReactElement {
  const { alt, tint } = picture;
  const id = `rect-tint-${useId().replace(/[^\w-]/g, '')}`;
  const { style, inside } = layerOf(picture, size);
  return (
    <span
      ref={adopt}
      {...partProps('picture')}
      {...(alt ? { role: 'img', 'aria-label': alt } : { 'aria-hidden': true })}
      style={tint ? { ...style, filter: `url(#${id})` } : style}
    >
      {inside?.map(renderPiece)}
      {tint && renderTint(id, tint)}
    </span>
  );
}
