import type { ReactElement } from 'react';

/** Outlines on a 24 by 24 grid. */
const OUTLINES = {
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  plus: 'M12 5v14M5 12h14',
  pause: 'M8 5.5v13h1v-13zM15 5.5v13h1v-13z',
  play: 'M8 5.5v13l10.5-6.5z',
  replay: 'M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4.5V9h4.5',
  captions:
    'M6 5.5h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3v-7a3 3 0 0 1 3-3zM7 11.5h2M12.5 11.5H17M7 15h6M16.5 15h.5',
  sliders:
    'M4 7.5h8M17 7.5h3M4 16.5h3M12 16.5h8M12 7.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M7 16.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0',
  expand: 'M4.5 9V4.5H9M15 4.5h4.5V9M19.5 15v4.5H15M9 19.5H4.5V15',
  shrink: 'M9 4.5V9H4.5M19.5 9H15V4.5M15 19.5V15h4.5M4.5 15H9v4.5',
  bag: 'M5.5 8h13l1 12h-15zM9 11V7a3 3 0 0 1 6 0v4',
};

export type IconName = keyof typeof OUTLINES;

/** Takes its size from `font-size` and its colour from `color`. */
export function Icon({ name, filled }: { name: IconName; filled?: boolean }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" fill={filled ? 'currentColor' : 'none'} aria-hidden>
      <path d={OUTLINES[name]} />
    </svg>
  );
}
