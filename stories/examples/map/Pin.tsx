import type { Map } from 'leaflet';
import { memo, type CSSProperties, type ReactElement } from 'react';
import { RectMarker, type MarkerPoint } from 'rectnode';
import { Glyph } from './Glyph.tsx';
import { KINDS, type Place } from './places.ts';

interface PinProps {
  map: Map;
  place: Place;
  isSelected: boolean;
  onSelect: (place: Place) => void;
}

/** Places that are rated this well show their names. */
const NAMED_FROM = 4.75;
/** How far the middle of a pin is above its place, in px. */
const RISE = 20;

export const Pin = memo(function Pin({ map, place, isSelected, onSelect }: PinProps): ReactElement {
  const { name, kind, rating, point } = place;

  /** Leaflet keeps these as numbers, so this reads nothing from the page. */
  function at(): MarkerPoint | null {
    const { x, y } = map.latLngToContainerPoint(point);
    const { x: width, y: height } = map.getSize();
    // A pin that is mostly off the map would be a stop for Tab that nobody can see.
    const isInView = x >= 0 && x <= width && y >= RISE && y <= height + RISE;
    return isInView ? [x / width, y / height] : null;
  }

  return (
    <RectMarker
      as="button"
      name={name}
      at={at}
      pivot="bottom"
      priority={isSelected ? 10 : rating}
      className="town-pin"
      style={{ '--kind': KINDS[kind].color } as CSSProperties}
      aria-label={name}
      aria-pressed={isSelected}
      onPress={() => onSelect(place)}
    >
      <span className="town-pin-body">
        <span className="town-badge">
          <Glyph outline={KINDS[kind].outline} />
        </span>
        {(isSelected || rating >= NAMED_FROM) && <span className="town-pin-name">{name}</span>}
      </span>
    </RectMarker>
  );
});
