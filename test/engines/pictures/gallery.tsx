import { RectCanvas, RectImage, type RectImageProps } from 'rectnode';

export interface GalleryProps {
  scale: number;
  images: RectImageProps[];
}

/** Pictures on black, under a scale. */
export const Gallery = ({ scale, images }: GalleryProps) => (
  <RectCanvas uiScale={scale} style={{ background: 'black' }}>
    {images.map((props, key) => (
      <RectImage key={key} anchor="top-left" {...props} />
    ))}
  </RectCanvas>
);
