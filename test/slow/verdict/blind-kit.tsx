/* The art and small parts that blind.scenes.tsx is built from. */
import type { ComponentProps, CSSProperties } from 'react';
import { RectNode, type RectCanvas } from 'rectnode';

type NodeProps = ComponentProps<typeof RectNode>;

export const noop = () => {};

export const screen = (background: string, color = 'white'): CSSProperties => ({
  background,
  color,
  font: '15px/1.3 "DejaVu Sans", sans-serif',
});

export const box = (background: string, borderRadius: number | string = 10): CSSProperties => ({
  background,
  borderRadius,
});

export const bold = (fontSize: number): CSSProperties => ({ fontSize, fontWeight: 700 });

export const centred: CSSProperties = { display: 'grid', placeItems: 'center' };

export const button = (background: string, borderRadius: number | string = 10): CSSProperties => ({
  ...box(background, borderRadius),
  color: 'white',
  font: 'inherit',
  border: 0,
  padding: 0,
});

/** CSS px on a small phone, and scaled up on anything larger. */
export const SCALED = {
  referenceSize: [760, 428],
  minScale: 1,
  when: { portrait: { referenceSize: [400, 700] } },
} satisfies ComponentProps<typeof RectCanvas>;

const svg = (width: number, height: number, body: string) =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${body}</svg>`,
  )}`;

export const gem = (colour: string) =>
  svg(64, 64, `<path d="M16 8h32l14 18-30 32L2 26z" fill="${colour}"/><path d="M16 8l16 50 16-50z" fill="#fff5"/>`);

export const HEART = svg(32, 32, '<path d="M16 29C-8 13 6-4 16 8 26-4 40 13 16 29z" fill="#f43f5e"/>');

export const PIN = svg(
  32,
  44,
  '<path d="M16 44C-14 8 8 0 16 0s30 8 0 44z" fill="#dc2626"/><circle cx="16" cy="14" r="6" fill="#fff"/>',
);

export const ROBOT = svg(
  100,
  100,
  '<rect width="100" height="100" fill="#155e75"/><circle cx="50" cy="50" r="36" fill="#e2e8f0"/><circle cx="37" cy="44" r="7"/><circle cx="63" cy="44" r="7"/><rect x="36" y="64" width="28" height="6"/>',
);

export const HILLS = svg(
  320,
  180,
  '<rect width="320" height="180" fill="#312e81"/><circle cx="190" cy="56" r="26" fill="#fbbf24"/><path d="M0 150l80-90 70 80 70-40 100 55v25H0z" fill="#134e4a"/>',
);

export const STREETS = svg(
  400,
  400,
  '<rect width="400" height="400" fill="#e7e5d8"/><path d="M0 290q140-90 400-10" stroke="#9cd0ee" stroke-width="26" fill="none"/><rect x="215" y="105" width="70" height="70" fill="#b9dfa8"/><path d="M0 90h400M0 190h400M110 0v400M200 0v400M300 0v400" stroke="#fff" stroke-width="9"/>',
);

export const PANEL = svg(
  48,
  48,
  '<rect x="2" y="2" width="44" height="44" rx="10" fill="#292018" stroke="#d6a84c" stroke-width="4"/>',
);

export const Meter = ({ value, colour, ...rest }: { value: number; colour: string } & NodeProps) => (
  <RectNode height={14} style={box('#000a', 7)} {...rest}>
    <RectNode name="fill" anchor="stretch-left" width={`${value * 100}%`} style={box(colour, 7)} />
  </RectNode>
);
