'use client';

import { useState, type HTMLAttributes, type ReactElement } from 'react';
import { whileMounted } from '../../react/while-mounted.ts';
import { STYLES } from './styles.ts';

function show(element: HTMLElement): () => void {
  // jsdom has neither popovers nor constructed sheets.
  element.showPopover?.();
  const root = element.getRootNode() as Document;
  if (!root.adoptedStyleSheets) return () => {};
  const sheet = new element.ownerDocument.defaultView!.CSSStyleSheet();
  sheet.replaceSync(STYLES);
  root.adoptedStyleSheets.push(sheet);
  return () => (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet));
}

/** Covers the window from the browser's top layer, where no ancestor scales or clips it and it takes no space. */
export function TopLayer(props: HTMLAttributes<HTMLDivElement>): ReactElement {
  const [ref] = useState(() => whileMounted(show));
  return <div ref={ref} popover="manual" data-rect-inspector="" dir="ltr" {...props} />;
}
