import { useEffect, useRef, useState } from 'react';
import { RectCanvas, RectNode, resolveLayout, type Placement } from 'rectnode';
import { BAR, tint, TOOL_SIZE, TOOLS, type Tool } from './tools.ts';
import { survey, WinnerMap, type Winners } from './WinnerMap.tsx';
import './touch.css';

const place = ({ x, y }: Tool) =>
  ({ anchor: 'top-left', offset: [x, y], width: TOOL_SIZE, height: TOOL_SIZE }) satisfies Placement;

/** `nodeAt` applies the page's own hit rule to plain data, and is quick enough to ask about every pixel. */
function surveyByRule(): Winners {
  const children = TOOLS.map((tool) => ({ name: tool.name, ...place(tool), onPress: true }));
  const layout = resolveLayout({ minTouchSize: 44, children }, BAR);
  return survey((point) => layout.nodeAt(point)?.name);
}

function ArbitratedToolbar() {
  const [pressed, setPressed] = useState('nothing yet');
  const [winners] = useState(surveyByRule);
  return (
    <figure aria-label="rectnode">
      <figcaption>rectnode: the nearest wins</figcaption>
      <RectCanvas {...BAR} minTouchSize={44} className="card">
        {TOOLS.map((tool) => (
          <RectNode
            key={tool.name}
            as="button"
            name={tool.name}
            aria-label={tool.name}
            {...place(tool)}
            className="tool"
            style={tint(tool)}
            onPress={() => setPressed(tool.name)}
          >
            {tool.glyph}
          </RectNode>
        ))}
      </RectCanvas>
      <p className="note" role="status">
        Pressed {pressed}
      </p>
      <WinnerMap winners={winners} />
    </figure>
  );
}

/** The browser answers for plain CSS, but only while the bar is inside the window. */
function surveyWhenSeen(bar: HTMLElement, report: (winners: Winners) => void): () => void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (entries.at(-1)!.intersectionRatio < 1) return;
      observer.disconnect();
      const { left, top } = bar.getBoundingClientRect();
      // Browsers round the point, so each pixel is asked for by its corner.
      const elementAt = (x: number, y: number) => document.elementFromPoint(left + x - 0.5, top + y - 0.5);
      report(survey(([x, y]) => elementAt(x, y)?.ariaLabel ?? undefined));
    },
    { root: document, threshold: 1 },
  );
  observer.observe(bar);
  return () => observer.disconnect();
}

function NaiveToolbar() {
  const bar = useRef<HTMLDivElement>(null);
  const [pressed, setPressed] = useState('nothing yet');
  const [winners, setWinners] = useState<Winners>();
  useEffect(() => surveyWhenSeen(bar.current!, setWinners), []);
  return (
    <figure aria-label="Plain CSS">
      <figcaption>Plain CSS: the last one wins</figcaption>
      <div ref={bar} className="card" style={{ position: 'relative', ...BAR }}>
        {TOOLS.map((tool) => (
          <button
            key={tool.name}
            aria-label={tool.name}
            className="tool enlarged"
            style={{
              position: 'absolute',
              left: tool.x,
              top: tool.y,
              width: TOOL_SIZE,
              height: TOOL_SIZE,
              ...tint(tool),
            }}
            onClick={() => setPressed(tool.name)}
          >
            {tool.glyph}
          </button>
        ))}
      </div>
      <p className="note" role="status">
        Pressed {pressed}
      </p>
      <WinnerMap winners={winners} />
    </figure>
  );
}

export function CrowdedToolbar() {
  return (
    <div className="panels">
      <NaiveToolbar />
      <ArbitratedToolbar />
    </div>
  );
}
