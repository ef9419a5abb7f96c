/** @jsxRuntime classic */
// Storybook's window shares its own React with add-ons, but not its JSX runtime, which must be of the same version.
import React from 'react';
import { AddonPanel } from 'storybook/internal/components';
import { addons, types } from 'storybook/manager-api';
import { AuditPanel } from './AuditPanel.tsx';
import { FaultBanner } from './FaultBanner.tsx';
import { createShowFinding } from './finding-screen.ts';
import { keepOneSize } from './one-size.ts';
import { ADDON, PANEL } from './protocol.ts';
import { Toolbar } from './Toolbar.tsx';

const match = ({ viewMode }: { viewMode?: string }): boolean => viewMode === 'story';

addons.register(ADDON, (api) => {
  const show = createShowFinding(api);
  keepOneSize(api);
  addons.add(`${ADDON}/fault`, {
    type: types.PREVIEW,
    render: ({ children }) => <FaultBanner onClose={() => show(undefined)}>{children}</FaultBanner>,
  });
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
