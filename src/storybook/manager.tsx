/** @jsxRuntime classic */
// Storybook's window shares its own React with add-ons, but not its JSX runtime, which must be of the same version.
import React from 'react';
import { AddonPanel } from 'storybook/internal/components';
import { addons, types } from 'storybook/manager-api';
import { AuditPanel } from './AuditPanel.tsx';
import { FaultBanner } from './FaultBanner.tsx';
import { createShowFinding, type ShowFinding } from './finding-screen.ts';
import { keepOneSize } from './one-size.ts';
import { ADDON, PANEL } from './protocol.ts';
import { Toolbar } from './Toolbar.tsx';

const match = ({ viewMode }: { viewMode?: string }): boolean => viewMode === 'story';

let show: ShowFinding;

// Storybook 10.2 takes no wrapper that is added after its first render, which is when it registers add-ons.
addons.add(`${ADDON}/fault`, {
  type: types.PREVIEW,
  render: ({ children }) => <FaultBanner onClose={() => show(undefined)}>{children}</FaultBanner>,
});

addons.register(ADDON, (api) => {
  show = createShowFinding(api);
  keepOneSize(api);
  addons.add(`${ADDON}/toolbar`, { type: types.TOOL, title: 'Layout review', match, render: () => <Toolbar /> });
  addons.add(PANEL, {
    type: types.PANEL,
    title: 'Layout audit',
    paramKey: ADDON,
    match,
    render: ({ active = false }) => (
      <AddonPanel active={active}>
        <AuditPanel show={show} />
      </AddonPanel>
    ),
  });
});
