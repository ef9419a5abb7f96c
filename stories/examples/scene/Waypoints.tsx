import type { ReactElement, Ref } from 'react';
import { RectMarker, RectMarkers, RectNode, useCanvas, type MarkerPoint, type RectMarkersElement } from 'rectnode';
import { above, ISLANDS, type Island, type Vec3 } from './world.ts';

interface WaypointsProps {
  layer: Ref<RectMarkersElement>;
  /** Gives fractions of the whole picture. */
  project: (point: Vec3) => MarkerPoint | null;
  /** The camera is there, so it needs no waypoint. */
  current: Island;
  onTravel: (island: Island) => void;
}

/** One for each other island. Out of view, it waits at the edge of the safe area and points the way. */
export function Waypoints({ layer, project, current, onTravel }: WaypointsProps): ReactElement {
  const { width, height, safeArea } = useCanvas();
  // Off the title and the hint, where there is room.
  const inset = height < 560 ? { top: 10, bottom: 10, x: 10 } : { top: 84, bottom: 68, x: 10 };

  /** This layer is smaller than the picture, and a marker's point is in fractions of its layer. */
  function inLayer(point: MarkerPoint | null): MarkerPoint | null {
    const [left, right] = [safeArea.left + inset.x, width - safeArea.right - inset.x];
    const [top, bottom] = [safeArea.top + inset.top, height - safeArea.bottom - inset.bottom];
    if (!point || right <= left || bottom <= top) return null;
    return [(point[0] * width - left) / (right - left), (point[1] * height - top) / (bottom - top), point[2]];
  }

  return (
    <RectMarkers ref={layer} name="waypoints" inset={inset}>
      {ISLANDS.map((island) => (
        <RectMarker
          key={island.name}
          as="button"
          name={island.name}
          at={() => (island === current ? null : inLayer(project(above(island.position, island.height))))}
          edge="clamp"
          width={84}
          height={56}
          when={{ 'width < 520': { width: 32 } }}
          pivot="bottom"
          className="isles-waypoint"
          aria-label={`Fly to the ${island.name}`}
          onPress={() => onTravel(island)}
        >
          <RectNode as="span" anchor="top" width={32} height={32} className="isles-compass">
            <svg viewBox="0 0 32 32" aria-hidden>
              <path className="isles-spot" d="M16 8l6 8-6 8-6-8z" />
              <path className="isles-arrow" d="M25 16L10 23l3-7-3-7z" />
            </svg>
          </RectNode>
          <RectNode as="span" anchor="bottom" className="isles-glass isles-place">
            {island.name}
          </RectNode>
        </RectMarker>
      ))}
    </RectMarkers>
  );
}
