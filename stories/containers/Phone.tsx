import type { ReactNode } from 'react';
import { RectCanvas, RectEnvironment, RectNode, useCanvas } from 'rectnode';
import './containers.css';

const SCREENS = {
  portrait: { width: 260, height: 440, safeArea: { top: 48, bottom: 28 } },
  landscape: { width: 560, height: 200, safeArea: { x: 48, bottom: 20 } },
};
const BEZEL = 6;

export type Orientation = keyof typeof SCREENS;

interface PhoneProps {
  orientation: Orientation;
  children: ReactNode;
}

/** A pretend phone. On a real one the insets come from `env()`, and no `RectEnvironment` is needed. */
export function Phone(props: PhoneProps) {
  const { width, height } = SCREENS[props.orientation];
  return (
    <RectCanvas height={height + 2 * BEZEL} style={{ maxWidth: width + 2 * BEZEL }}>
      <Device {...props} />
    </RectCanvas>
  );
}

/** The insets are measured from the edges of the element that has the viewport's size, so both narrow together. */
function Device({ orientation, children }: PhoneProps) {
  const screen = { ...SCREENS[orientation], width: Math.max(0, Math.floor(useCanvas().width) - 2 * BEZEL) };
  return (
    <RectNode anchor="top-left" inset={BEZEL}>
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
    </RectNode>
  );
}
