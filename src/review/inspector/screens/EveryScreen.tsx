'use client';

import type { ReactElement } from 'react';
import { boundsOf, toSides } from '../../../core/geometry.ts';
import { keysOf } from '../../audit/ledger.ts';
import { count } from '../../audit/wording.ts';
import { polygon } from '../marks.tsx';
import type { ScreenView } from './compare.ts';
import { disturbedIn, flagsOn, flagsOnAll, nameOf } from './flags.ts';
import type { Sketch } from './sketch.ts';
import type { Screens } from './use-screens.ts';

/** Px for the shorter side of a view. */
const SHORT_SIDE = 30;

const pathOf = (sketch: Sketch, keys: readonly string[]): string =>
  keys.map((key) => polygon(sketch.get(key)?.corners ?? [])).join('');

function View({ view }: { view: ScreenView }): ReactElement {
  const { device, before, after, moved, faults } = view;
  const { width, height } = device;
  const { top, right, bottom, left } = toSides(device.safeArea);
  const flags = flagsOn(view);
  const verdict = flags.map(({ text }) => text).join('; ') || (moved.length ? 'changed' : 'as it was');
  const label = `${nameOf(device)}: ${verdict}`;
  const changed = [...after].flatMap(([key, { part }]) => (part === 'changed' ? key : []));
  // What fills the screen would only tint it.
  const others = [...after].flatMap(([key, { corners }]) => {
    const bounds = boundsOf(corners);
    return bounds.width * bounds.height < 0.6 * width * height ? key : [];
  });
  return (
    <svg
      role="img"
      aria-label={label}
      data-flag={flags[0]?.kind}
      data-changed={moved.length > 0}
      viewBox={`0 0 ${width} ${height}`}
      width={(SHORT_SIDE * width) / Math.min(width, height)}
      height={(SHORT_SIDE * height) / Math.min(width, height)}
    >
      <title>{label}</title>
      <rect data-shape="safe" x={left} y={top} width={width - left - right} height={height - top - bottom} />
      <path data-shape="other" d={pathOf(after, others)} />
      <path
        data-shape="was"
        d={pathOf(
          before,
          moved.filter((key) => before.get(key)?.part !== 'carried'),
        )}
      />
      <path data-shape="changed" d={pathOf(after, changed)} />
      <path data-shape="move" d={pathOf(after, disturbedIn(view))} />
      <path data-shape="fault" d={pathOf(after, faults.flatMap(keysOf))} />
    </svg>
  );
}

function verdictOf({ views, state }: Screens): string {
  if (state === 'checking') return 'Checking…';
  if (state === 'failed') return 'Could not be checked';
  const flagged = views.filter((view) => flagsOn(view).length).length;
  const changed = `Changes ${views.filter(({ moved }) => moved.length).length} of ${views.length}`;
  return `${changed}; ${flagged ? `${flagged} flagged` : 'none flagged'}`;
}

/** What to add to "Copied." */
export function warningOf(screens: Screens | undefined): string {
  if (!screens) return '';
  if (screens.state !== 'checked') return ' The other screens have not been checked.';
  const flagged = screens.views.filter((view) => flagsOn(view).length).length;
  return flagged ? ` See the flags on ${count(flagged, 'screen')} below.` : '';
}

/** A small view of the scene on each device, and what the changes disturb there. */
export function EveryScreen({ screens }: { screens: Screens }): ReactElement {
  const { views, state } = screens;
  const flags = flagsOnAll(views);
  const isTall = ({ device }: ScreenView): boolean => device.width <= device.height;
  return (
    <details className="ri-screens" aria-label="Every screen" aria-busy={state === 'checking'} open>
      <summary>
        Every screen <output data-flag={state === 'checked' ? flags[0]?.kind : undefined}>{verdictOf(screens)}</output>
      </summary>
      <div className="ri-views">
        {[...views.filter(isTall), ...views.filter((view) => !isTall(view))].map((view, index) => (
          <View key={index} view={view} />
        ))}
      </div>
      {flags.length > 0 && (
        <ul tabIndex={0}>
          {flags.map(({ kind, text }) => (
            <li key={text} data-flag={kind}>
              {text}
            </li>
          ))}
        </ul>
      )}
    </details>
  );
}
