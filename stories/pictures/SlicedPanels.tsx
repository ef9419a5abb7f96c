import { RectCanvas, RectImage } from 'rectnode';
import panel from './panel.svg';
import './pictures.css';

export const SlicedPanels = () => (
  <RectCanvas className="dusk">
    <RectImage name="stretched" src={panel} anchor="stretch-top" height={72} inset={16} className="plaque">
      Stretched
    </RectImage>
    <RectImage
      name="sliced"
      src={panel}
      slice={24}
      anchor="stretch"
      inset={{ x: 16, top: 100, bottom: 16 }}
      className="plaque"
    >
      Sliced
    </RectImage>
  </RectCanvas>
);
