/** @jsxRuntime classic */
import React, { type ReactElement } from 'react';
import { Button, Select, ToggleButton } from 'storybook/internal/components';
import { useGlobals, useParameter } from 'storybook/manager-api';
import { DEFAULTS } from '../review/audit/options.ts';
import { devices, orientationOf } from '../review/devices.ts';
import { GIZMO_LAYERS } from '../review/inspector/layers.ts';
import {
  atSize,
  hasInsets,
  isGizmo,
  layersOf,
  onDevice,
  screenFor,
  screenOfSize,
  withLayers,
  type Globals,
} from './globals.ts';
import { ADDON, type RectnodeParameters } from './protocol.ts';
import { SizeField } from './SizeField.tsx';

const SWITCHES = [
  ['rectDraw', 'Draw rects', 'M1.5 3.5h11v7h-11z'],
  ['rectTouch', 'Touch rects', 'M5 5h4v4H5zM1 4V1h3M10 1h3v3M13 10v3h-3M4 13H1v-3'],
  ['rectAnchors', 'Anchors', 'M6 6 1 4l3-3zM8 6l2-5 3 3zM8 8l5 2-3 3zM6 8l-2 5-3-3z'],
  ['rectInspect', 'Inspector panel', 'M1.5 2.5h11v9h-11zM8 2.5v9M9.5 5H11M9.5 7H11'],
] as const;

type Switch = (typeof SWITCHES)[number][0];

const isOn = (globals: Globals, key: Switch): boolean =>
  key === 'rectAnchors' ? layersOf(globals).some(isGizmo) : !!globals[key];

function toggled(globals: Globals, key: Switch): Partial<Globals> {
  // The inspector always opens with handles to hold.
  if (key === 'rectInspect' && globals.rectLayers === 'none') return { [key]: !globals[key], rectLayers: '' };
  if (key !== 'rectAnchors') return { [key]: !globals[key] };
  const others = layersOf(globals).filter((layer) => !isGizmo(layer));
  return withLayers(globals, isOn(globals, key) ? others : [...others, ...GIZMO_LAYERS]);
}

/** The fields beside the list give a size's numbers. What they cannot show is that a device's insets have gone. */
function titleOf(name: string): string {
  const size = screenOfSize(name);
  if (!size) return name;
  return `${size.pointer === 'mouse' ? 'Mouse' : 'Touch'}, ${hasInsets(size.safeArea) ? 'with' : 'no'} insets`;
}

const PHONE = 'M3.5 1.5h7v11h-7zM6 10.5h2';
const TURN = 'M1.5 7.5h8v5h-8zM5.5 2.5h3a4 4 0 0 1 4 4v1M7 1 5.5 2.5 7 4';

const Icon = ({ path }: { path: string }): ReactElement => (
  <svg width="14" height="14" viewBox="0 0 14 14" fill="none" stroke="currentColor" strokeLinejoin="round" aria-hidden>
    <path d={path} />
  </svg>
);

export function Toolbar(): ReactElement | null {
  const [globals, update] = useGlobals() as unknown as [Globals, (changes: Partial<Globals>) => void];
  const { disable, devices: own = [] } = useParameter<RectnodeParameters>(ADDON, {});
  if (disable) return null;
  const screen = screenFor(globals, own);
  const names = new Set([...own, ...devices, ...(screen ? [screen] : [])].map(({ name }) => name));
  const turned = screen && orientationOf(screen) === 'portrait' ? 'landscape' : 'portrait';
  const choose = (name: unknown): void => update(onDevice(`${name ?? ''}`));
  const resize = (width: number | undefined, height: number = DEFAULTS.heights[0]): void =>
    update(width ? atSize(width, height, screen?.pointer) : onDevice(''));
  return (
    <>
      {SWITCHES.map(([key, label, path]) => (
        <ToggleButton
          key={key}
          ariaLabel={label}
          padding="small"
          variant="ghost"
          pressed={isOn(globals, key)}
          onClick={() => update(toggled(globals, key))}
        >
          <Icon path={path} />
        </ToggleButton>
      ))}
      <Select
        key={screen?.name}
        ariaLabel="Device"
        icon={<Icon path={PHONE} />}
        options={[...names].map((name) => ({ title: titleOf(name), value: name }))}
        defaultOptions={screen?.name}
        resetLabel="The story’s own size"
        onReset={() => choose('')}
        onSelect={choose}
      />
      <SizeField label="Width" value={screen?.width} onChange={(width) => resize(width, screen?.height)} />
      {screen && <SizeField label="Height" value={screen.height} onChange={(height) => resize(screen.width, height)} />}
      {screen && (
        <Button
          ariaLabel={`Turn to ${turned}`}
          padding="small"
          variant="ghost"
          onClick={() => update({ rectOrientation: turned })}
        >
          <Icon path={TURN} />
        </Button>
      )}
    </>
  );
}
