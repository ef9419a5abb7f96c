import type { CSSProperties, ReactElement, Ref } from 'react';
import { RectNode, RectStack } from 'rectnode';
import { Glyph } from './Glyph.tsx';
import { KINDS, type Place } from './places.ts';

interface PlaceCardProps {
  place: Place;
  panel: Ref<HTMLElement>;
  onClose: () => void;
}

export function PlaceCard({ place, panel, onClose }: PlaceCardProps): ReactElement {
  const { name, kind, rating, address } = place;
  return (
    <RectStack
      as="section"
      ref={panel}
      name="card"
      anchor="bottom-left"
      inset={12}
      width={296}
      when={{ 'width < 520': { anchor: 'stretch-bottom' } }}
      direction="row"
      align="center"
      gap={12}
      padding={14}
      touch="solid"
      className="town-panel town-card"
      style={{ '--kind': KINDS[kind].color } as CSSProperties}
      aria-label={name}
    >
      <RectNode name="kind" width={48} height={48} className="town-badge">
        <Glyph outline={KINDS[kind].outline} />
      </RectNode>
      <RectStack name="details" grow={1} gap={3}>
        <h2>{name}</h2>
        <p>
          <b>★ {rating.toFixed(1)}</b> · {address}
        </p>
      </RectStack>
      <RectNode as="button" name="close" width={24} height={24} aria-label="Close" onPress={onClose}>
        <Glyph outline="M6 6l12 12M18 6L6 18" />
      </RectNode>
    </RectStack>
  );
}
