import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { RectCanvas, RectNode, RectSafeArea, type RectCanvasProps, type RectNodeProps } from 'rectnode';
import type { LabelledScene } from './scene.ts';

const labelled =
  (label: LabelledScene['label']) =>
  (name: string, seen: string, scene: ReactElement): LabelledScene => ({ name, label, seen, scene });

export const [broken, fine] = [labelled('broken'), labelled('fine')];

export const press = (): void => {};

export const CENTRED: CSSProperties = { display: 'grid', placeItems: 'center', whiteSpace: 'nowrap' };
export const PANEL: CSSProperties = { background: '#26324d', borderRadius: 10 };
export const PLATE: CSSProperties = { ...CENTRED, background: '#3a4a73', borderRadius: 8 };
export const BUTTON: CSSProperties = {
  ...CENTRED,
  background: '#e08a1e',
  color: '#111',
  borderRadius: 8,
  border: 0,
  padding: 0,
  font: 'inherit',
};
export const ROUND: CSSProperties = { ...BUTTON, borderRadius: '50%' };
export const BADGE: CSSProperties = { ...CENTRED, background: '#d22', borderRadius: 99, fontSize: 12 };
export const SCRIM: CSSProperties = { background: '#000a' };

export const svg = (body: string, size = 48): string =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="0 0 48 48" preserveAspectRatio="none">${body}</svg>`)}`;

const LANDSCAPE = svg('<path fill="#58a" d="M0 0h48v48H0z"/><path fill="#274" d="M0 48V30l14-12 16 16 8-8 10 9v13z"/>');
export const PHOTO: CSSProperties = { background: `url("${LANDSCAPE}") center / 100% 100%` };
export const GEM: CSSProperties = {
  background: `url("${svg('<path fill="#5cf" d="M24 2l20 22-20 22L4 24z"/>')}") center / 100% 100%`,
};
const FRAME_ART = svg('<rect x="3" y="3" width="42" height="42" rx="6" fill="#532" stroke="#db6" stroke-width="6"/>');
export const FRAME: CSSProperties = { borderImage: `url("${FRAME_ART}") 12 fill / 12px` };

const WORLD: CSSProperties = { background: '#121826', color: 'white', font: '16px/1.3 "DejaVu Sans", sans-serif' };

/** A canvas that fills the screen. */
export const Bare = ({ style, ...props }: RectCanvasProps): ReactElement => (
  <RectCanvas {...props} style={{ ...WORLD, ...style }} />
);

/** The same, with its children in the safe area. */
export const Hud = ({
  children,
  ...props
}: Omit<RectCanvasProps, 'children'> & { children: ReactNode }): ReactElement => (
  <Bare {...props}>
    <RectSafeArea>{children}</RectSafeArea>
  </Bare>
);

export const Button = (props: RectNodeProps): ReactElement => (
  <RectNode width={120} height={48} onPress={press} style={BUTTON} {...props} />
);

export const Plate = (props: RectNodeProps): ReactElement => (
  <RectNode width={120} height={40} style={PLATE} {...props} />
);

export const Text = ({ size = 16, style, ...props }: RectNodeProps & { size?: number }): ReactElement => (
  <RectNode {...props} style={{ fontSize: size, whiteSpace: 'nowrap', ...style }} />
);

export const times = (count: number, each: (index: number) => ReactNode): ReactNode[] =>
  Array.from({ length: count }, (_, index) => each(index));

export const STORY =
  'The lighthouse keeper has not been seen for three nights. Take the coast road north, and ask at the mill.';
