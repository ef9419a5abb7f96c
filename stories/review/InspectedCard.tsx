import { RectInspector, type RectInspectorProps } from 'rectnode/review';
import { PhotoCard } from './PhotoCard.tsx';

export const InspectedCard = (props: RectInspectorProps) => (
  <RectInspector {...props}>
    <PhotoCard />
  </RectInspector>
);
