import { useState } from 'react';
import { RectCanvas, RectText } from 'rectnode';
import './layout.css';

export function FittedLabel() {
  const [text, setText] = useState('Speed up');
  return (
    <>
      <label className="setting">
        Label
        <input value={text} onChange={(event) => setText(event.target.value)} />
      </label>
      <RectCanvas height={140} className="screen sky" style={{ maxWidth: 600 }}>
        <RectText name="label" width={240} height={72} minFontSize={12} maxFontSize={32} className="solid padded">
          {text}
        </RectText>
      </RectCanvas>
    </>
  );
}
