import type { Map } from 'leaflet';
import { useEffect, useMemo, useRef, useState, type CSSProperties, type ReactElement } from 'react';
import {
  getDrawRect,
  RectCanvas,
  RectMarkers,
  RectNode,
  RectSafeArea,
  RectStack,
  type RectMarkersElement,
} from 'rectnode';
import { createMap, zoomer } from './create-map.ts';
import { Glyph } from './Glyph.tsx';
import { Pin } from './Pin.tsx';
import { PlaceCard } from './PlaceCard.tsx';
import { KINDS, PLACES, type Kind, type Place } from './places.ts';
import '../shared/example.css';
import './map.css';

export function TownMap(): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const pins = useRef<RectMarkersElement>(null);
  const search = useRef<HTMLDivElement>(null);
  const zoom = useRef<HTMLDivElement>(null);
  const card = useRef<HTMLElement>(null);
  const [map, setMap] = useState<Map>();
  const zoomBy = useMemo(() => map && zoomer(map), [map]);
  const [kind, setKind] = useState<Kind>();
  const [selected, select] = useState<Place>();
  const places = PLACES.filter((place) => !kind || place.kind === kind);

  useEffect(() => {
    const map = createMap(element.current!);
    // Leaflet says so in the frame in which it moves, so the pins never trail it. Nothing renders.
    map.on('move zoom resize', () => pins.current?.update());
    // A tap on a pin is no click here.
    map.on('click', () => select(undefined));
    // Leaflet by itself would watch only the window.
    const resizes = new ResizeObserver(() => map.invalidateSize());
    resizes.observe(element.current!);
    setMap(map);
    return () => {
      resizes.disconnect();
      map.remove();
    };
  }, []);

  useEffect(() => {
    if (!map || !selected) return;
    // Out from under the panels. A search panel that is hidden has an empty rect.
    const above = getDrawRect(search.current!);
    const [top, bottom] = [above.y + above.height, map.getSize().y - getDrawRect(card.current!).y];
    map.panInside(selected.point, { paddingTopLeft: [100, top + 60], paddingBottomRight: [160, bottom + 10] });
  }, [map, selected]);

  function close(): void {
    if (!selected) return;
    // The map keeps the focus if the pin has been dragged out of view, and so takes none.
    element.current!.focus();
    pins.current!.querySelector<HTMLElement>('[aria-pressed=true]')!.focus();
    select(undefined);
  }

  function filter(pressed: Kind): void {
    setKind(pressed === kind ? undefined : pressed);
    select(undefined);
  }

  return (
    <RectCanvas name="town" className="example town" onKeyDown={({ key }) => key === 'Escape' && close()}>
      <div ref={element} className="town-map" role="application" aria-label="Map of Port Alder" />

      {/* Before the pins for Tab, and over them by its z-index. */}
      <RectSafeArea name="hud" className="town-hud">
        <RectStack
          ref={search}
          name="search"
          anchor="top-left"
          inset={12}
          width={296}
          // A short window has room for the chosen pin and its card, or for this.
          when={{ 'width < 520': { anchor: 'stretch-top' }, 'height < 400': { hidden: !!selected } }}
          align="stretch"
          gap={8}
          padding={12}
          touch="solid"
          className="town-panel"
        >
          <RectStack name="heading" direction="row" justify="space-between" align="center" padding={{ x: 2 }}>
            <h1>Port Alder</h1>
            <p role="status">{places.length} places</p>
          </RectStack>
          <RectStack name="kinds" direction="row" gap={4} role="group" aria-label="Show only">
            {(Object.keys(KINDS) as Kind[]).map((each) => (
              <RectNode
                key={each}
                as="button"
                name={each}
                grow={1}
                width={60}
                height={48}
                className="town-filter"
                style={{ '--kind': KINDS[each].color } as CSSProperties}
                aria-pressed={each === kind}
                onPress={() => filter(each)}
              >
                <Glyph outline={KINDS[each].outline} />
                {each}
              </RectNode>
            ))}
          </RectStack>
        </RectStack>

        <RectStack
          ref={zoom}
          name="zoom"
          anchor="bottom-right"
          inset={12}
          when={{ 'width < 520': { inset: { right: 12, bottom: selected ? 100 : 12 } } }}
          className="town-panel town-zoom"
        >
          <RectNode as="button" name="zoom in" width={44} height={44} aria-label="Zoom in" onPress={() => zoomBy?.(1)}>
            <Glyph outline="M12 5v14M5 12h14" />
          </RectNode>
          <RectNode
            as="button"
            name="zoom out"
            width={44}
            height={44}
            aria-label="Zoom out"
            onPress={() => zoomBy?.(-1)}
          >
            <Glyph outline="M5 12h14" />
          </RectNode>
        </RectStack>

        {selected && <PlaceCard place={selected} panel={card} onClose={close} />}
      </RectSafeArea>

      <RectMarkers ref={pins} name="pins" declutter avoid={[search, zoom, card]}>
        {map &&
          places.map((place) => (
            <Pin key={place.name} map={map} place={place} isSelected={place === selected} onSelect={select} />
          ))}
      </RectMarkers>
    </RectCanvas>
  );
}
