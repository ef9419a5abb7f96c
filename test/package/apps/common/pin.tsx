'use client';

import { useState } from 'react';
import { RectMarker, RectMarkers } from 'rectnode';

export function Pin() {
  const [visits, setVisits] = useState(0);
  return (
    <RectMarkers>
      <RectMarker
        as="button"
        name="pin"
        at={() => [0.25, 0.5]}
        width={120}
        height={80}
        aria-label={`Visits ${visits}`}
        onPress={() => setVisits(visits + 1)}
      />
    </RectMarkers>
  );
}
