import { styled } from 'storybook/theming';
import type { Styled } from './panel-parts.ts';

/** Storybook's own box around the frame. A story may fix its size, and then nobody can put its controls away. */
const VIEWPORT = '&[data-on-device=true] [data-dragging][data-scale]';
const AROUND_VIEWPORT = '&[data-on-device=true] div:has(> [data-dragging][data-scale])';

export const Stage: Styled<'div'> = styled.div({
  position: 'absolute',
  inset: 0,
  display: 'flex',
  flexDirection: 'column',
  '& > div': { position: 'relative', flex: 1, minHeight: 0, overflow: 'auto' },
  [VIEWPORT]: { width: '100% !important', height: '100% !important', border: 0, '[data-side]': { display: 'none' } },
  [AROUND_VIEWPORT]: { padding: 0, '& > :not([data-scale])': { display: 'none' } },
});

/** Its height is fixed, or its words would resize the story that they are about. */
export const Banner: Styled<'section'> = styled.section(({ theme }) => ({
  '--tone': theme.textMutedColor,
  '&[data-state=found]': { '--tone': '#f0475a' },
  '&[data-state=gone]': { '--tone': '#2fa866' },
  flex: '0 0 64px',
  '@media (max-width: 600px)': { flexBasis: 88 },
  display: 'flex',
  alignItems: 'center',
  gap: 8,
  minHeight: 0,
  padding: '0 8px 0 16px',
  fontSize: 13,
  lineHeight: '18px',
  color: theme.color.defaultText,
  background: theme.background.content,
  borderBottom: `1px solid ${theme.appBorderColor}`,
  boxShadow: 'inset 4px 0 var(--tone)',
  p: { flex: 1, maxHeight: '100%', margin: 0, overflow: 'auto', overflowWrap: 'anywhere' },
  b: { display: 'block', fontSize: 14 },
}));
