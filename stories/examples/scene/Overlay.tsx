import { useRef, type ReactElement, type ReactNode, type Ref } from 'react';
import { RectMarkers, RectNode, RectSafeArea, RectStack, type RectMarkersElement } from 'rectnode';

interface OverlayProps {
  layer: Ref<RectMarkersElement>;
  title: string;
  /** Fades the title and the hint, and gives the markers their room. */
  isBare: boolean;
  /** The markers. */
  children: ReactNode;
}

const MARGIN = 10;

/** All that lies over the picture. The markers share one layer, since a layer keeps only its own apart. */
export function Overlay({ layer, title, isBare, children }: OverlayProps): ReactElement {
  const heading = useRef<HTMLDivElement>(null);
  const hint = useRef<HTMLDivElement>(null);

  return (
    <RectSafeArea name="hud">
      <RectNode name="chrome" anchor="stretch" inset={MARGIN} className="isles-chrome" data-away={isBare || undefined}>
        <RectStack ref={heading} name="title" anchor="top-left" className="isles-glass isles-title">
          <p className="isles-eyebrow">Sky Isles</p>
          <h1 aria-live="polite">{title}</h1>
        </RectStack>
        <RectNode ref={hint} name="hint" anchor="bottom" className="isles-glass isles-hint">
          Drag to orbit · Tap a unit for orders
        </RectNode>
      </RectNode>
      <RectMarkers
        ref={layer}
        name="markers"
        inset={MARGIN}
        declutter
        avoid={isBare ? [] : [heading, hint]}
        touch="through"
        // A drag from a marker goes to the camera. If that marker kept the focus, nothing could crowd it out.
        onPointerCancel={({ target }) => isBare || (target as Element).closest('button')?.blur()}
      >
        {children}
      </RectMarkers>
    </RectSafeArea>
  );
}
