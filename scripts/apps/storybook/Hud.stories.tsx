import { useState } from 'react';
import { RectCanvas, RectNode, RectSafeArea } from 'rectnode';

export default { title: 'Hud', parameters: { layout: 'fullscreen', rectnode: { widths: [320, 600] } } };

const plate = { height: 44, inset: 16, style: { background: 'lightblue' } };

function Hud() {
  const [score, setScore] = useState(0);
  return (
    <RectCanvas>
      <RectSafeArea>
        <RectNode name="*score*" anchor="top-left" width={180} {...plate} onPress={() => setScore(score + 1)}>
          Score {score}
        </RectNode>
        <RectNode anchor="top" width={120} {...plate}>
          02:41
        </RectNode>
      </RectSafeArea>
    </RectCanvas>
  );
}

export const Crowded = { render: () => <Hud /> };

export const Boxed = {
  render: () => (
    <div style={{ position: 'relative', width: 700, height: 300 }}>
      <Hud />
    </div>
  ),
};

export const Plain = { render: () => <p>No nodes here</p> };
