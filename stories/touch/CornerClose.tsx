import { useState } from 'react';
import { RectCanvas, RectNode } from 'rectnode';
import './touch.css';

export function CornerClose() {
  const [message, setMessage] = useState(1);
  return (
    <RectCanvas height={180} className="frame stage show-hitboxes">
      <RectNode name="card" width={360} maxWidth="86%" className="card message">
        <strong role="status">Message {message}</strong>
        <p>Close this one and the next takes its place.</p>
        {/* The slop equals the inset, so the touch rect ends exactly at the card's corner. */}
        <RectNode
          as="button"
          name="close"
          aria-label="Close"
          anchor="top-right"
          inset={16}
          hitSlop={16}
          width={16}
          height={16}
          className="close"
          onPress={() => setMessage(message + 1)}
        />
      </RectNode>
    </RectCanvas>
  );
}
