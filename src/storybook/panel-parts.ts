import type { ComponentProps, FunctionComponent, JSX } from 'react';
import { styled } from 'storybook/theming';

type Styled<Tag extends keyof JSX.IntrinsicElements> = FunctionComponent<ComponentProps<Tag>>;

export const Bar: Styled<'form'> = styled.form(({ theme }) => ({
  position: 'sticky',
  top: 0,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '8px 16px',
  padding: '8px 16px',
  background: theme.background.content,
  borderBottom: `1px solid ${theme.appBorderColor}`,
  label: { display: 'flex', alignItems: 'center', gap: 6 },
  output: { marginLeft: 'auto', fontWeight: theme.typography.weight.bold },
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

export const List: Styled<'ul'> = styled.ul({ margin: 0, padding: 0, listStyle: 'none' });

export const Row: Styled<'button'> = styled.button(({ theme }) => ({
  display: 'flex',
  alignItems: 'baseline',
  gap: 12,
  width: '100%',
  padding: '7px 16px',
  font: 'inherit',
  textAlign: 'left',
  color: theme.color.defaultText,
  background: 'none',
  border: 0,
  borderBottom: `1px solid ${theme.appBorderColor}`,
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
