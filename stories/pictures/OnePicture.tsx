import { RectCanvas, RectImage, type RectImageProps } from 'rectnode';
import panel from './panel.svg';
import './pictures.css';

export const OnePicture = (props: RectImageProps) => (
  <RectCanvas height={240} className="dusk view">
    <RectImage name="picture" src={panel} {...props} />
  </RectCanvas>
);
