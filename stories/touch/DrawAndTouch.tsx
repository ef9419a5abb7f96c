import { useEffect, useRef, useState } from 'react';
import { getDrawRect, getTouchRect, RectCanvas, RectNode, type Rect, type RectNodeProps } from 'rectnode';
import './touch.css';

const sizeOf = (rect: Rect | null) => rect && `${Math.round(rect.width)} × ${Math.round(rect.height)}`;

type TargetProps = Pick<RectNodeProps, 'hitSlop'> & { title: string; size: number };

function Target({ title, size, hitSlop }: TargetProps) {
  const button = useRef<HTMLButtonElement>(null);
  const [presses, setPresses] = useState(0);
  const [sizes, setSizes] = useState('');

  useEffect(() => {
    setSizes(`draw ${sizeOf(getDrawRect(button.current!))}\ntouch ${sizeOf(getTouchRect(button.current!))}`);
  }, [size, hitSlop]);

  return (
    <figure aria-label={title}>
      <figcaption>{title}</figcaption>
      {/* A mouse gets 24 px by default. Here it gets a finger's 44, so that you can try the same edges. */}
      <RectCanvas height={132} minTouchSize={44} className="frame show-hitboxes">
        <RectNode
          ref={button}
          as="button"
          width={size}
          height={size}
          hitSlop={hitSlop}
          className="box"
          onPress={() => setPresses(presses + 1)}
        >
          {presses}
        </RectNode>
      </RectCanvas>
      <p className="note" style={{ whiteSpace: 'pre' }}>
        {sizes}
      </p>
    </figure>
  );
}

export function DrawAndTouch({ hitSlop }: { hitSlop: number }) {
  return (
    <div className="panels targets">
      <Target title="The minimum" size={24} />
      <Target title="With hitSlop" size={24} hitSlop={hitSlop} />
      <Target title="On one side" size={44} hitSlop={{ bottom: hitSlop }} />
      <Target title="Negative" size={96} hitSlop={-hitSlop / 2} />
    </div>
  );
}
