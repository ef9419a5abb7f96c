import { useRef, useState } from 'react';
import { RectCanvas, RectImage, RectStack } from 'rectnode';
import panel from './panel.svg';
import sheet from './sheet.svg';
import './pictures.css';

const NAMES = ['Fire', 'Frost', 'Bolt', 'Heal'];
const BAR = { x: 0, y: 48, width: 48, height: 24 };

function Spell({ index, onCast }: { index: number; onCast: () => void }) {
  const frame = { x: 48 * index, y: 0, width: 48, height: 48 };
  const shade = useRef<HTMLDivElement>(null);
  function cast() {
    if (shade.current!.getAnimations().length) return;
    shade.current!.animate({ '--rect-fill': [1, 0] }, 3000);
    onCast();
  }
  return (
    <RectImage as="button" src={sheet} frame={frame} alt={NAMES[index]} onPress={cast} className="spell">
      <RectImage ref={shade} src={sheet} frame={frame} tint="#445" fill={0} fillFrom="anticlockwise" />
    </RectImage>
  );
}

export function Spells() {
  const [mana, setMana] = useState(4);
  return (
    <RectCanvas height={200} className="dusk view">
      <RectImage name="panel" src={panel} slice={24} width={284} height={148}>
        <RectImage src={sheet} frame={BAR} slice={{ x: 12 }} tint="#0e1428" anchor="top" inset={28} width={222}>
          <RectImage
            name="mana"
            src={sheet}
            frame={BAR}
            slice={{ x: 12 }}
            tint="#4fb4ff"
            fill={mana / 4}
            anchor="stretch"
            className="glides"
          />
        </RectImage>
        <RectStack anchor="bottom" inset={30} direction="row" gap={10}>
          {NAMES.map((name, index) => (
            <Spell key={name} index={index} onCast={() => setMana(name === 'Heal' ? 4 : Math.max(0, mana - 1))} />
          ))}
        </RectStack>
      </RectImage>
    </RectCanvas>
  );
}
