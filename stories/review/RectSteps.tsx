import { useEffect, useState, type ReactElement } from 'react';
import { explainRect, RectCanvas, RectNode, useParentRect, type Rect, type RectExplanation } from 'rectnode';
import { RectInspector, type InspectorLayer } from 'rectnode/review';
import { Resizable } from '../kit/Resizable.tsx';
import './inspector.css';

const PLACEMENT = {
  anchorMin: [0.2, 0.25],
  anchorMax: [0.7, 0.75],
  pivot: [0.25, 0.5],
  anchoredPosition: [70, 40],
  sizeDelta: [40, -50],
} as const;

const tenths = (...values: number[]) => values.map((value) => Math.round(value * 10) / 10).join(', ');
const point = (values: readonly number[]) => `[${tenths(...values)}]`;
const rect = ({ x, y, width, height }: Rect) => `${tenths(width)} × ${tenths(height)} at ${point([x, y])}`;

interface Step {
  title: string;
  adds: InspectorLayer[];
  says: string;
  sums(steps: RectExplanation, parent: Rect): string[];
}

const STEPS: Step[] = [
  {
    title: 'Parent',
    adds: ['parent'],
    says: 'All that a node knows of the world is its parent’s rect.',
    sums: (_, parent) => [`parent = ${rect(parent)}`],
  },
  {
    title: 'Anchors',
    adds: ['anchors'],
    says: 'The anchors are fractions of the parent. Apart, they span a rect that stretches with it. Together, they are a point.',
    sums: ({ anchorMin, anchorMax, anchorsRect }) => [
      `anchorMin = [${anchorMin.join(', ')}], anchorMax = [${anchorMax.join(', ')}]`,
      `anchorsRect = ${rect(anchorsRect)}`,
    ],
  },
  {
    title: 'Reference point',
    adds: ['reference'],
    says: 'The pivot is a fraction too. That fraction of the anchors rect is the point that position is measured from.',
    sums: ({ pivot, anchorReferencePoint }) => [
      `pivot = [${pivot.join(', ')}]`,
      `anchorReferencePoint = ${point(anchorReferencePoint)}`,
    ],
  },
  {
    title: 'Position',
    adds: ['position', 'pivot'],
    says: 'anchoredPosition leads from there to the pivot. The node’s size has played no part, so no size can move it.',
    sums: ({ anchoredPosition, absolutePivot }) => [
      `anchoredPosition = ${point(anchoredPosition)}`,
      `absolutePivot = ${point(absolutePivot)}`,
    ],
  },
  {
    title: 'Size',
    adds: ['corners'],
    says: 'The size is that of the anchors rect plus sizeDelta, laid about the pivot: a quarter to its left, half above it.',
    sums: ({ sizeDelta, rect: final }) => [`sizeDelta = ${point(sizeDelta)}`, `rect = ${rect(final)}`],
  },
  {
    title: 'Final rect',
    adds: [],
    says: 'The same rect, said another way: each corner keeps a fixed offset from its anchor, at any size of the parent.',
    sums: ({ offsetMin, offsetMax, rect: final }) => [
      `offsetMin = ${point(offsetMin)}, offsetMax = ${point(offsetMax)}`,
      `rect = ${rect(final)}`,
    ],
  },
];

/** Hands the parent's size out to the text beside the scene. */
function ReportSize({ onSize }: { onSize(rect: Rect): void }) {
  const { width, height } = useParentRect();
  useEffect(() => onSize({ x: 0, y: 0, width, height }), [width, height, onSize]);
  return null;
}

export function RectSteps(): ReactElement {
  const [at, setAt] = useState(0);
  const [parent, setParent] = useState<Rect>({ x: 0, y: 0, width: 0, height: 0 });
  const step = STEPS[at]!;
  const layers = STEPS.slice(0, at + 1).flatMap(({ adds }) => adds);

  return (
    <div className="steps">
      <div className="steps-buttons" role="group" aria-label="Steps">
        {STEPS.map(({ title }, index) => (
          <button key={title} aria-pressed={index === at} onClick={() => setAt(index)}>
            <b>{index + 1}</b> {title}
          </button>
        ))}
      </div>
      <div className="steps-text" role="status">
        <p>{step.says}</p>
        {step.sums(explainRect(parent, PLACEMENT), parent).map((sum) => (
          <code key={sum}>{sum}</code>
        ))}
      </div>
      <Resizable initialSize={[640, 360]}>
        <RectInspector panel={false} layers={layers} defaultSelected="card">
          <RectCanvas className="steps-scene">
            <RectNode name="parent" anchor="stretch" inset={20}>
              <ReportSize onSize={setParent} />
              <RectNode
                name="card"
                auditIgnore={['off-screen']}
                {...PLACEMENT}
                className={at === STEPS.length - 1 ? 'steps-card' : undefined}
              />
            </RectNode>
          </RectCanvas>
        </RectInspector>
      </Resizable>
    </div>
  );
}
