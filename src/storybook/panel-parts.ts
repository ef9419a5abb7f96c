import type { ComponentProps, FunctionComponent, JSX } from 'react';
import { styled } from 'storybook/theming';

export type Styled<Tag extends keyof JSX.IntrinsicElements> = FunctionComponent<ComponentProps<Tag>>;

export const Bar: Styled<'form'> = styled.form(({ theme }) => ({
  position: 'sticky',
  zIndex: 1,
  top: 0,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '8px 16px',
  padding: '8px 16px',
  background: theme.background.content,
  borderBottom: `1px solid ${theme.appBorderColor}`,
  label: { display: 'flex', alignItems: 'center', gap: 6 },
  progress: { marginLeft: 'auto' },
  'progress, [type=checkbox]': { accentColor: theme.color.secondary },
}));

export const Field: Styled<'input'> = styled.input(({ theme }) => ({
  width: 68,
  height: 28,
  padding: '0 6px',
  font: 'inherit',
  color: theme.input.color,
  background: theme.input.background,
  border: `1px solid ${theme.input.border}`,
  borderRadius: theme.input.borderRadius,
}));

export const Note: Styled<'p'> = styled.p(({ theme }) => ({ margin: 16, color: theme.textMutedColor }));

export const Warning: Styled<'p'> = styled.p(({ theme }) => ({
  margin: 0,
  padding: '9px 16px',
  color: theme.base === 'dark' ? '#ffd98a' : '#5c4300',
  background: '#ffc83d2e',
}));

export const Verdict: Styled<'div'> = styled.div(({ theme }) => ({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '6px 16px',
  padding: '8px 16px',
  borderBottom: `1px solid ${theme.appBorderColor}`,
  p: { flex: '1 1 200px', margin: 0, color: theme.textMutedColor },
  output: { marginRight: 6, fontSize: 14, fontWeight: theme.typography.weight.bold, color: theme.color.defaultText },
}));

export const Scope: Styled<'details'> = styled.details(({ theme }) => ({
  margin: '10px 16px',
  color: theme.textMutedColor,
  summary: { width: 'fit-content', cursor: 'pointer' },
  'p, ul': { maxWidth: 760, margin: '6px 0 0', paddingLeft: 16 },
}));

export const List: Styled<'ul'> = styled.ul(({ theme }) => ({
  margin: 0,
  padding: 0,
  listStyle: 'none',
  containerType: 'inline-size',
  li: { borderBottom: `1px solid ${theme.appBorderColor}` },
}));

export const Row: Styled<'button'> = styled.button(({ theme }) => ({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  gap: '4px 12px',
  width: '100%',
  padding: '7px 16px',
  font: 'inherit',
  textAlign: 'left',
  color: theme.color.defaultText,
  background: 'none',
  border: 0,
  cursor: 'pointer',
  outlineOffset: -2,
  '&:hover, &[aria-pressed=true]': { background: theme.background.hoverable },
  '&[aria-pressed=true]': { boxShadow: `inset 3px 0 ${theme.color.secondary}` },
}));

export const Kind: Styled<'span'> = styled.span(({ theme }) => ({
  flex: '0 0 124px',
  padding: '1px 0',
  font: `11px/18px ${theme.typography.fonts.mono}`,
  textAlign: 'center',
  color: theme.base === 'dark' ? '#ffb3b9' : '#a3121f',
  background: '#ff4d5e22',
  borderRadius: 10,
}));

export const Message: Styled<'span'> = styled.span(({ theme }) => ({
  flex: 1,
  // In a narrow panel the kind and the ruler share the line above it.
  '@container (max-width: 620px)': { flexBasis: '100%', order: 1 },
  color: theme.textMutedColor,
  overflowWrap: 'anywhere',
  b: { color: theme.color.defaultText, fontWeight: 600 },
  mark: {
    marginLeft: 8,
    padding: '1px 7px',
    whiteSpace: 'nowrap',
    color: theme.base === 'dark' ? '#9be8bd' : '#0a5c33',
    background: '#2fa8662e',
    borderRadius: 10,
  },
  small: { display: 'block', marginTop: 2, fontSize: 12, color: theme.color.defaultText },
}));

export const Ruler: Styled<'span'> = styled.span(({ theme }) => ({
  position: 'relative',
  flex: '0 0 124px',
  height: 6,
  marginLeft: 'auto',
  background: theme.appBorderColor,
  borderRadius: 3,
  i: { position: 'absolute', top: 0, bottom: 0, minWidth: 3, background: '#f0475a', borderRadius: 3 },
}));

export const Opened: Styled<'div'> = styled.div(({ theme }) => ({
  display: 'grid',
  gap: 8,
  padding: '2px 16px 10px',
  '& > p': { maxWidth: 760, margin: 0 },
  '@container (min-width: 621px)': { paddingLeft: 152 },
  background: theme.background.hoverable,
  boxShadow: `inset 3px 0 ${theme.color.secondary}`,
}));

export const Snippet: Styled<'pre'> = styled.pre(({ theme }) => ({
  maxWidth: 860,
  margin: 0,
  padding: '6px 10px',
  font: `11px/17px ${theme.typography.fonts.mono}`,
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
  color: theme.color.defaultText,
  background: theme.background.content,
  border: `1px solid ${theme.appBorderColor}`,
  borderRadius: 6,
}));

export const Trial: Styled<'div'> = styled.div({
  display: 'flex',
  flex: '1 1 280px',
  alignItems: 'center',
  justifyContent: 'flex-end',
  gap: 12,
  p: { margin: 0 },
  button: { flex: 'none' },
});

export const Actions: Styled<'div'> = styled.div({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 6 });

export const Places: Styled<'div'> = styled.div(({ theme }) => ({
  display: 'flex',
  flexWrap: 'wrap',
  gap: 6,
  button: {
    padding: '3px 9px',
    font: 'inherit',
    fontSize: 12,
    color: theme.color.defaultText,
    background: theme.background.content,
    border: `1px solid ${theme.appBorderColor}`,
    borderRadius: 12,
    cursor: 'pointer',
    '&[aria-pressed=true]': { borderColor: theme.color.secondary, boxShadow: `0 0 0 1px ${theme.color.secondary}` },
  },
}));
