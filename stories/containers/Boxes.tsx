import { RectNode, RectStack, type RectStackProps } from 'rectnode';
import './containers.css';

export function Boxes(props: RectStackProps) {
  return (
    <RectStack {...props} className="card">
      <RectNode width={40} height={40} className="box">
        40
      </RectNode>
      <RectNode name="growing" grow={1} className="solid" style={{ padding: 6 }}>
        grow
      </RectNode>
      <RectNode width={56} height={72} className="box">
        56
      </RectNode>
      <RectNode name="badge" ignoreLayout anchor="top-left" offset={[12, -10]} className="note card tag">
        ignoreLayout
      </RectNode>
    </RectStack>
  );
}
