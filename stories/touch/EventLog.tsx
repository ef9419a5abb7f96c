import { useState } from 'react';
import { RectCanvas, RectNode, type RectEvent } from 'rectnode';

type Entry = { id: number; kind: 'direct' | 'soft'; text: string };

export function EventLog() {
  const [entries, setEntries] = useState<Entry[]>([]);

  const log = (kind: Entry['kind'], handler: string) => (event: RectEvent) => {
    const text = `${kind.padEnd(6)} ${event.currentTarget.dataset.rectNode} ${handler}`;
    setEntries((before) => [...before.slice(-10), { id: (before.at(-1)?.id ?? 0) + 1, kind, text }]);
  };
  const listeners = { onPressStart: log('direct', 'onPressStart'), onSoftTouch: log('soft', 'onSoftTouch') };

  function keepToItself(event: RectEvent) {
    listeners.onPressStart(event);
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
            <RectNode
              as="button"
              name="open"
              anchorMin={[0, 1]}
              anchorMax={[0.5, 1]}
              pivot="bottom"
              inset={{ left: 16, right: 8, bottom: 16 }}
              height={72}
              className="solid"
              {...listeners}
              onPress={log('direct', 'onPress')}
              onLongPress={log('direct', 'onLongPress')}
            >
              open
            </RectNode>
            <RectNode
              as="button"
              name="private"
              anchorMin={[0.5, 1]}
              anchorMax={[1, 1]}
              pivot="bottom"
              inset={{ left: 8, right: 16, bottom: 16 }}
              height={72}
              className="box"
              onPressStart={keepToItself}
              onPress={log('direct', 'onPress')}
            >
              private
            </RectNode>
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
