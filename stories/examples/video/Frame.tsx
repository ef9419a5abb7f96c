import { useId, type ReactElement } from 'react';
import { DURATION } from './film.ts';

const RIDGES = [
  ['#b0628f', 'M-20 205l70-42 38 22 62-66 54 56 34-18 60 52 70-12 58-50 36 24 58-62 66 70 40-22 90 50v50H-20z'],
  ['#74478a', 'M-20 190l56 16 60-38 70 50 52-14 80 38 110-4 64-36 48 18 66-44 60 40 70-18v60H-20z'],
  ['#40336f', 'M-20 216q80-10 150 16t170 22h130q90-8 150-26t140-6v36H-20z'],
];
const PINES = [8, 34, 58, 86, 118, 566, 596, 622, 650, 684];

/** The film is drawn, so that the example needs no file. A `<video>` would sit in the same node. */
export function Frame({ time }: { time: number }): ReactElement {
  const id = useId();
  const part = time / DURATION;
  const dawn = (night: string, day: string): string => `color-mix(in oklab, ${night}, ${day} ${part * 100}%)`;
  const sunY = 200 - 110 * part;

  return (
    <svg viewBox="0 0 640 360" role="img" aria-label="Balloons rise over a mountain lake at dawn">
      <linearGradient id={`${id}sky`} x2="0" y2="1">
        <stop stopColor={dawn('#1d2160', '#4a8fe0')} />
        <stop offset="0.45" stopColor={dawn('#b4568f', '#f5b6b0')} />
        <stop offset="0.8" stopColor={dawn('#ffa060', '#ffe9b0')} />
      </linearGradient>
      <linearGradient id={`${id}lake`} x2="0" y2="1">
        <stop stopColor={dawn('#e98a78', '#ffd6ae')} />
        <stop offset="1" stopColor={dawn('#2a2664', '#4a6fc0')} />
      </linearGradient>
      <path d="M0 0h640v260H0z" fill={`url(#${id}sky)`} />
      {[96, 62, 34].map((radius) => (
        <circle key={radius} cx="352" cy={sunY} r={radius} fill="#fff3cf" opacity={radius > 34 ? 0.14 : 1} />
      ))}
      <path
        d="M60 84h110M100 98h110M430 60h120M400 74h90"
        transform={`translate(${40 * part})`}
        stroke="#fff2"
        strokeWidth="9"
        strokeLinecap="round"
      />
      {RIDGES.map(([fill, path], depth) => (
        <path key={fill} d={path} fill={fill} transform={`translate(${-18 * part * (depth + 1)})`} />
      ))}
      <path d="M0 254h640v106H0z" fill={`url(#${id}lake)`} />
      <path
        d="M312 263h80M326 274h56M318 285h44M340 296h32M344 307h14"
        stroke="#fff3cf"
        strokeWidth="3"
        strokeLinecap="round"
        opacity="0.6"
      />
      <Balloon x={470 + 40 * part} y={130 - 60 * part} size={0.4} color="#2fb5b0" />
      <Balloon x={170 + 120 * part} y={170 - 110 * part} size={1} color="#f0503f" />
      <g fill="#191640" transform={`translate(${-50 * part})`}>
        <path d="M0 318q110-6 210 42H0zM700 312q-130 2-220 48h220z" />
        {PINES.map((x) => (
          <path
            key={x}
            d="M0-72l11 26H6l12 24h-7l13 26h-48l13-26h-7l12-24h-5z"
            transform={`translate(${x} 332) scale(${0.7 + (x % 7) / 9})`}
          />
        ))}
      </g>
    </svg>
  );
}

function Balloon({ x, y, size, color }: { x: number; y: number; size: number; color: string }): ReactElement {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <path d="M-7 38l3 12M7 38L4 50" stroke="#2a1f45" />
      <path d="M-7 38C-58-8-30-42 0-42S58-8 7 38z" fill={color} />
      <path d="M-4 38C-36-8-18-42 0-42S36-8 4 38z" fill="#ffe9c7" />
      <path d="M-1.5 38C-14-8-7-42 0-42S14-8 1.5 38z" fill={color} />
      <path d="M-6 49H6l-1 9H-5z" fill="#2a1f45" />
    </g>
  );
}
