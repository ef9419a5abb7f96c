import { useLayoutEffect, type ReactNode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { useParentRect, type Rect } from 'rectnode';
import { onTestFinished } from 'vitest';
import { expectRect } from '../../support/expect-close.ts';
import { byName, frame } from '../../support/render.tsx';

export const rect = (x: number, y: number, width: number, height: number): Rect => ({ x, y, width, height });

/** Checks where the browser draws a node, in client px. */
export function expectAt(name: string, x: number, y: number, width: number, height: number, root?: ParentNode): void {
  expectRect(byName(name, root).getBoundingClientRect(), rect(x, y, width, height), { label: name });
}

/** Stands in for text, in any font: 50 by 20 boxes that wrap. */
export function Words({ count }: { count: number }) {
  const word = (_: unknown, key: number) => (
    <span key={key} style={{ display: 'inline-block', width: 50, height: 20, verticalAlign: 'top' }} />
  );
  return <div style={{ lineHeight: 0, fontSize: 0 }}>{Array.from({ length: count }, word)}</div>;
}

/** Adds every committed value of `useParentRect` to a list. */
export function RectLog({ into }: { into: Rect[] }) {
  const parent = useParentRect();
  useLayoutEffect(() => void into.push(parent));
  return null;
}

/** Reads a value at the end of the next frame's layout, so what it sees is what that frame paints. */
export function atNextPaint<Value>(read: () => Value): Promise<Value> {
  // Observers are called shallowest first, and a deeper element that changes meanwhile is reported in a later round.
  const outer = document.body.appendChild(document.createElement('div'));
  let inner = outer;
  for (let depth = 0; depth < 40; depth++) inner = inner.appendChild(document.createElement('div'));
  outer.style.cssText = 'position: fixed; width: 1px; height: 1px';
  return new Promise((resolve) => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry!.target === outer) return observer.observe(inner);
      observer.disconnect();
      // What the test does next must not happen inside an observer.
      setTimeout(resolve, 0, read());
      outer.remove();
    });
    inner.style.height = '1px';
    observer.observe(outer);
  });
}

/** Adds a stylesheet until the test ends. */
export function addCss(css: string): void {
  const style = document.head.appendChild(Object.assign(document.createElement('style'), { textContent: css }));
  onTestFinished(() => style.remove());
}

interface PageOptions {
  width?: number;
  height?: number;
  head?: string;
}

/** A scene's server HTML, in a frame that may run no script. */
export async function serverPage(scene: ReactNode, { width = 800, height = 600, head = '' }: PageOptions = {}) {
  const iframe = document.createElement('iframe');
  iframe.sandbox.add('allow-same-origin');
  iframe.style.cssText = `position: absolute; left: 0; top: 0; border: 0; width: ${width}px; height: ${height}px`;
  iframe.srcdoc = `<!doctype html>${head}<body>${renderToString(scene)}</body>`;
  onTestFinished(() => iframe.remove());
  await new Promise((resolve) => document.body.appendChild(iframe).addEventListener('load', resolve));
  return iframe.contentDocument!;
}

/** Puts a scene's server HTML in an 800 by 600 host, and returns the way to hydrate it. */
export function serverHost(scene: ReactNode): () => Promise<void> {
  const host = document.body.appendChild(document.createElement('div'));
  host.style.cssText = 'position: absolute; left: 0; top: 0; width: 800px; height: 600px';
  host.innerHTML = renderToString(scene);
  onTestFinished(() => host.remove());
  return async () => {
    const root = hydrateRoot(host, scene);
    onTestFinished(() => root.unmount());
    while (host.querySelector('style')) await frame();
    await frame();
  };
}
