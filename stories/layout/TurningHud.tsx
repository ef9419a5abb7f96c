import { useState } from 'react';
import { RectCanvas, RectNode, RectStack } from 'rectnode';
import './layout.css';

const TOOLS = ['Dig', 'Build', 'Plant'];

export function TurningHud() {
  const [tool, setTool] = useState('Dig');
  return (
    <RectCanvas className="sky">
      <RectStack
        name="tools"
        anchor="stretch-left"
        inset={12}
        width={88}
        gap={8}
        align="stretch"
        when={{ portrait: { anchor: 'stretch-bottom', height: 48, direction: 'row' } }}
      >
        {TOOLS.map((name) => (
          <RectNode
            as="button"
            key={name}
            grow={1}
            className={name === tool ? 'box' : 'solid'}
            aria-pressed={name === tool}
            onPress={() => setTool(name)}
          >
            {name}
          </RectNode>
        ))}
      </RectStack>

      <RectNode
        name="map"
        anchor="top-right"
        inset={12}
        width={96}
        height={96}
        className="box round"
        // Later keys win.
        when={{ 'width < 420': { width: 64, height: 64 }, 'width < 260': { hidden: true } }}
      >
        Map
      </RectNode>
    </RectCanvas>
  );
}
