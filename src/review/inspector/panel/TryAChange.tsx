'use client';

import { useRef, useState, type ReactElement } from 'react';
import type { AnchorName } from '../../../core/placement/props.ts';
import { axesOf, placementOf } from '../../../core/placement/read.ts';
import { presetOf } from '../../../core/print/shortest.ts';
import { jsxOf } from '../node-jsx.ts';
import { hasAnchors, type Subject } from '../subject.ts';

export interface TryAChangeProps {
  subject: Subject;
  canReset: boolean;
  /** What someone who copies the JSX should know of the other screens. */
  warning: string;
  onPreset(anchor: AnchorName): void;
  onReset(): void;
}

const PRESETS: readonly (readonly AnchorName[])[] = [
  ['top-left', 'top', 'top-right', 'stretch-top'],
  ['left', 'center', 'right', 'stretch-middle'],
  ['bottom-left', 'bottom', 'bottom-right', 'stretch-bottom'],
  ['stretch-left', 'stretch-center', 'stretch-right', 'stretch'],
];

function PresetIcon({ anchor }: { anchor: AnchorName }): ReactElement {
  const { x, y } = placementOf({ anchor });
  const start = ({ min }: typeof x): number => 5 + min * 9;
  const length = ({ min, max }: typeof x): number => 5 + (max - min) * 9;
  return (
    <svg width={24} height={24} aria-hidden>
      <rect x={2.5} y={2.5} width={19} height={19} rx={3} />
      <rect x={start(x)} y={start(y)} width={length(x)} height={length(y)} rx={1} />
    </svg>
  );
}

/** Keeps Reset in reach while no node is selected. */
export function ChangesElsewhere({ count, onReset }: { count: number; onReset(): void }): ReactElement {
  return (
    <div className="ri-changes">
      <p>{count > 1 ? `${count} nodes are changed.` : '1 node is changed.'}</p>
      <button type="button" onClick={onReset}>
        Reset
      </button>
    </div>
  );
}

/** The presets, and the JSX for whatever has been tried. */
export function TryAChange({ subject, canReset, warning, onPreset, onReset }: TryAChangeProps): ReactElement {
  const code = useRef<HTMLElement>(null);
  const [copy, setCopy] = useState<{ jsx: string; outcome: string }>();
  const jsx = jsxOf(subject);
  const current = hasAnchors(subject) ? presetOf(axesOf(placementOf(subject.placement))) : undefined;
  const hint = hasAnchors(subject)
    ? 'Drag the node, an edge, an anchor or the pivot, or Tab to one and use the arrows.'
    : `Its ${subject.inFlow ? 'container' : 'at prop'} places it, so it has no anchors to change.`;

  async function copyJsx(): Promise<void> {
    try {
      // Only the window that has focus may write, and the panel may be in another than the scene.
      await code.current!.ownerDocument.defaultView!.navigator.clipboard.writeText(jsx);
      setCopy({ jsx, outcome: 'Copied.' });
    } catch {
      // There is no clipboard on plain HTTP, or in a frame that is not allowed one.
      code.current?.ownerDocument.getSelection()?.selectAllChildren(code.current);
      setCopy({ jsx, outcome: 'The clipboard is closed to this page. The JSX is selected for you to copy.' });
    }
  }

  return (
    <div className="ri-try">
      <div className="ri-presets" role="group" aria-label="Anchor presets">
        {PRESETS.flat().map((anchor) => (
          <button
            key={anchor}
            type="button"
            title={anchor}
            aria-label={anchor}
            aria-pressed={anchor === current}
            disabled={!hasAnchors(subject)}
            onClick={() => onPreset(anchor)}
          >
            <PresetIcon anchor={anchor} />
          </button>
        ))}
      </div>
      <p role="status">{copy?.jsx === jsx ? copy.outcome + warning : hint}</p>
      <div className="ri-actions">
        <button type="button" onClick={copyJsx}>
          Copy JSX
        </button>
        <button type="button" aria-disabled={!canReset} onClick={onReset}>
          Reset
        </button>
      </div>
      <code ref={code} tabIndex={0}>
        {/* Lines break between attributes, and not inside them. */}
        {jsx.split(/( )(?=\w+=)/).map((piece, index) => (index % 2 ? piece : <span key={index}>{piece}</span>))}
      </code>
    </div>
  );
}
