import type { CSSProperties } from 'react';

export const FONT = '12px/18px system-ui, sans-serif';
export const RED = '#d81b34';

export const BUTTON: CSSProperties = {
  padding: '4px 12px',
  border: '1px solid #888',
  borderRadius: 7,
  background: 'none',
  color: 'inherit',
  font: FONT,
  whiteSpace: 'nowrap',
  textDecoration: 'none',
  cursor: 'pointer',
};

/** A fault's number, in the summary and on each screen that has it. */
export const PIN: CSSProperties = {
  flex: 'none',
  width: 18,
  height: 18,
  borderRadius: 9,
  background: RED,
  color: '#fff',
  font: `700 ${FONT}`,
  textAlign: 'center',
};
