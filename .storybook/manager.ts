import { STORY_PREPARED } from 'storybook/internal/core-events';
import { PANEL_ID as CODE_PANEL, SNIPPET_RENDERED } from 'storybook/internal/docs-tools';
import { addons } from 'storybook/manager-api';
import { PANEL as AUDIT_PANEL } from '../src/storybook/protocol.ts';

// A phone on its side gets the desktop layout, whose panel would leave the story a strip. The toolbar can reopen it.
if (Math.min(innerWidth, innerHeight) < 500) addons.setConfig({ layout: { bottomPanelHeight: 0, rightPanelWidth: 0 } });

// The Code panel forgets code that came before it mounted, as on a phone, and shows the story's own source in its place.
// It does read the story's parameters.
addons.register('lesson-code', (api) =>
  api.on(SNIPPET_RENDERED, ({ id, source: code }: { id: string; source: string }) => {
    const parameters = api.getParameters(id);
    if (!parameters?.docs?.codePanel) return;
    const docs = { ...parameters.docs, source: { ...parameters.docs.source, code } };
    void api.updateStory(id, { parameters: { ...parameters, docs } });
  }),
);

// Storybook starts on Controls, and shows a blank panel for a story that has none.
addons.register('first-panel', (api) =>
  api.on(STORY_PREPARED, ({ id }: { id: string }) => {
    const { controls, docs } = api.getParameters(id) ?? {};
    if (!controls?.disable || api.getSelectedPanel() !== 'addon-controls') return;
    api.setSelectedPanel(docs?.codePanel ? CODE_PANEL : AUDIT_PANEL);
  }),
);
