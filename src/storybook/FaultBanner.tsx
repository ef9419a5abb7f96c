/** @jsxRuntime classic */
import React, { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from 'storybook/internal/components';
import { useChannel, useGlobals, useParameter, useStorybookState } from 'storybook/manager-api';
import { listOf, phraseOf } from '../review/audit/wording.ts';
import { readFault, type FaultName } from './fault-link.ts';
import { hasInsets, screenFor, type Globals } from './globals.ts';
import { Banner, Stage } from './banner-parts.ts';
import { ADDON, EVENTS, type RectnodeParameters, type Sighting } from './protocol.ts';
import { asSentence, describeTrials } from './wording.ts';

function wordsFor(fault: FaultName, sighting: Sighting | undefined, isInset: boolean): [string, string] {
  const { kind, nodes } = fault;
  // A link does not say whether it was the screen or the canvas.
  const name = `${nodes[0]} ${kind === 'off-screen' ? 'sticks out' : phraseOf(kind, nodes[1])}`;
  if (!sighting) return [name, 'Looking for it…'];
  const trial = sighting.tried.length ? ` This is with ${describeTrials(sighting.tried)}.` : '';
  switch (sighting.state) {
    case 'found':
      return [`${sighting.fault} ${sighting.screen}`, `${asSentence(sighting.detail)}${trial}`];
    case 'gone': {
      const cause = kind === 'unsafe-area' && !isInset ? ' This screen has no insets: choose a device.' : '';
      return [`Gone ${sighting.screen}`, `The fault was “${name}”.${cause}${trial}`];
    }
    case 'absent':
      return [name, `The story does not show ${listOf(sighting.nodes)} just now.`];
    case 'failed':
      return [name, sighting.message];
  }
}

/** Holds the story's frame, under a sentence on the fault that is marked in it. */
export function FaultBanner({ onClose, children }: { onClose(): void; children: ReactNode }): ReactElement {
  const [globals] = useGlobals() as unknown as [Partial<Globals>];
  const { disable, devices } = useParameter<RectnodeParameters>(ADDON, {});
  const isReviewed = useStorybookState().viewMode === 'story' && !disable;
  const [latest, setLatest] = useState<Sighting>();
  useChannel({ [EVENTS.sighting]: setLatest });
  if (latest && latest.rectFault !== globals.rectFault) setLatest(undefined);
  const screen = isReviewed ? screenFor(globals, devices) : undefined;
  const fault = isReviewed ? readFault(globals.rectFault) : undefined;
  const [headline, sentence] = fault ? wordsFor(fault, latest, hasInsets(screen?.safeArea ?? 0)) : [];
  return (
    <Stage data-on-device={!!screen}>
      {fault && (
        <Banner aria-label="Marked fault" data-state={latest?.state}>
          <p role="status">
            <b>{headline}</b> <span>{sentence}</span>
          </p>
          <Button type="button" variant="ghost" ariaLabel="Close the marked fault" onClick={onClose}>
            Close
          </Button>
        </Banner>
      )}
      <div>{children}</div>
    </Stage>
  );
}
