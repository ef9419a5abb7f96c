import { useRef, type ReactElement } from 'react';
import { RectMarker, type MarkerPoint } from 'rectnode';
import { above, type Island, type Vec3 } from './world.ts';

interface WaypointProps {
  island: Island;
  /** Whether the camera last flew there. */
  isCurrent: boolean;
  project: (point: Vec3) => MarkerPoint | null;
  onPress: () => void;
}

const isInView = ([x, y, depth = 0]: MarkerPoint): boolean => Math.min(x, y, 1 - x, 1 - y, depth) >= 0;

/** Floats over its island. When that is out of view, it waits at the edge and points the way. */
export function Waypoint({ island, isCurrent, project, onPress }: WaypointProps): ReactElement {
  const button = useRef<HTMLButtonElement>(null);

  function at(): MarkerPoint | null {
    const ground = project(island.position);
    // Nobody needs the way to where they are. But one who came by key would lose their place if it went.
    const isIdle = isCurrent && ground && isInView(ground) && !button.current!.matches(':focus-visible');
    return isIdle ? null : project(above(island.position, island.height));
  }

  return (
    <RectMarker
      as="button"
      ref={button}
      name={island.name}
      at={at}
      edge="clamp"
      pivot="bottom"
      minWidth={44}
      height={44}
      className="isles-glass isles-waypoint"
      aria-label={`Fly to the ${island.name}`}
      onPress={onPress}
    >
      <span className="isles-compass">
        <svg viewBox="0 0 32 32" aria-hidden>
          <path className="isles-spot" d="M16 8l6 8-6 8-6-8z" />
          <path className="isles-arrow" d="M25 16L10 23l3-7-3-7z" />
        </svg>
      </span>
      {island.name}
    </RectMarker>
  );
}
