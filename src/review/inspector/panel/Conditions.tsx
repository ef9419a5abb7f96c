'use client';

import type { ReactElement } from 'react';
import type { NodeRecord } from '../../../dom/node/record.ts';
import { heldConditions, isMirrored, writtenAndHeld } from '../draft.ts';
import { Section } from './Section.tsx';

/** Which of a node's conditions hold, where an edit will go, and whether it is mirrored. */
export function Conditions({ node, isEditable }: { node: NodeRecord; isEditable: boolean }): ReactElement | null {
  const overrides = node.adaptation?.overrides ?? [];
  const isFlipped = isEditable && isMirrored(node);
  if (!overrides.length && !isFlipped) return null;
  const held = heldConditions(node);
  const taker = writtenAndHeld(node).at(-1);
  const stateOf = (condition: string): string => {
    if (!held.includes(condition)) return 'does not hold';
    return isEditable && condition === taker ? 'holds, and takes your edits' : 'holds';
  };
  return (
    <Section title="On this screen">
      {overrides.length > 0 && (
        <dl className="ri-conditions">
          {overrides.map(({ condition }) => (
            <div key={condition} data-holds={held.includes(condition)}>
              <dt>{condition}</dt>
              <dd>{stateOf(condition)}</dd>
            </div>
          ))}
        </dl>
      )}
      {isEditable && overrides.length > 0 && !held.length && <p>Your edits go to the node’s own props.</p>}
      {isFlipped && <p>Mirrored. Numbers and presets are as you see them; the JSX is as you write it.</p>}
    </Section>
  );
}
