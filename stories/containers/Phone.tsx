import type { ReactNode } from 'react';
import { RectCanvas, RectEnvironment, RectNode } from 'rectnode';
import './containers.css';

const SCREENS = {
  portrait: { width: 260, height: 440, safeArea: { top: 48, bottom: 28 } },
  landscape: { width: 560, height: 260, safeArea: { x: 48, bottom: 20 } },
};

export type Orientation = keyof typeof SCREENS;

/** A pretend phone. On a real one the insets come from `env()`, and no `RectEnvironment` is needed. */
export function Phone({ orientation, children }: { orientation: Orientation; children: ReactNode }) {
  const screen = SCREENS[orientation];
  return (
    <RectEnvironment viewport={screen}>
      <RectCanvas width={screen.width} height={screen.height} className="device" data-testid="frame">
        {children}
        {orientation === 'portrait' ? (
          <RectNode anchor="top" inset={12} width={84} height={24} className="hardware" />
        ) : (
          <RectNode anchor="left" inset={12} width={24} height={84} className="hardware" />
        )}
        <RectNode anchor="bottom" inset={8} width={96} height={4} className="hardware" />
      </RectCanvas>
    </RectEnvironment>
  );
}
