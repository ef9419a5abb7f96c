import { useState } from 'react';
import { RectCanvas, RectGrid, RectNode, type RectEvent } from 'rectnode';
import './touch.css';

type Entry = { id: number; kind: 'direct' | 'soft'; text: string };

export function EventLog() {
  const [entries, setEntries] = useState<Entry[]>([]);

  const log = (kind: Entry['kind'], handler: string) => (event: RectEvent) => {
    const text = `${kind.padEnd(6)} ${event.currentTarget.dataset.rectNode} ${handler}`;
    setEntries((before) => [...before.slice(-10), { id: (before.at(-1)?.id ?? 0) + 1, kind, text }]);
  };
  const onPressStart = log('direct', 'onPressStart');
  const onPress = log('direct', 'onPress');
  const listeners = { onPressStart, onSoftTouch: log('soft', 'onSoftTouch') };

  function keepToItself(event: RectEvent) {
    onPressStart(event);
    event.stopPropagation();
  }

  return (
    <div className="panels">
      <RectCanvas height={220}>
        <RectNode name="window" anchor="stretch" className="frame" {...listeners}>
          <RectNode anchor="top-left" inset={12} className="note">
            window
          </RectNode>
          <RectNode
            name="panel"
            anchor="stretch"
            inset={{ top: 44, x: 20, bottom: 20 }}
            className="card"
            {...listeners}
          >
            <RectNode anchor="top-left" inset={12} className="note">
              panel
            </RectNode>
            <RectGrid anchor="stretch" inset={{ top: 48, x: 16, bottom: 16 }} columns={2} gap={16} align="stretch">
              <RectNode as="button" name="open" className="solid" onPressStart={onPressStart} onPress={onPress}>
                open
              </RectNode>
              <RectNode as="button" name="private" className="box" onPressStart={keepToItself} onPress={onPress}>
                private
              </RectNode>
            </RectGrid>
          </RectNode>
        </RectNode>
      </RectCanvas>
      <div role="log" aria-label="Events" className="frame log">
        {entries.map(({ id, kind, text }) => (
          <div key={id} className={kind}>
            {text}
          </div>
        ))}
      </div>
    </div>
  );
}
