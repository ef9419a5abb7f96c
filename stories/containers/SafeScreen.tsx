import { RectNode, RectSafeArea, type RectSafeAreaProps } from 'rectnode';
import { Phone, type Orientation } from './Phone.tsx';

export function SafeScreen({ orientation, ...props }: RectSafeAreaProps & { orientation: Orientation }) {
  return (
    <Phone orientation={orientation}>
      <RectSafeArea {...props} className="safe">
        <RectNode name="title" anchor="stretch-top" inset={8} height={40} className="box">
          Title
        </RectNode>
        <RectNode anchor="left" inset={8} className="box padded">
          Map
        </RectNode>
        <RectNode name="actions" anchor="stretch-bottom" inset={8} height={40} className="solid">
          Actions
        </RectNode>
      </RectSafeArea>
    </Phone>
  );
}
