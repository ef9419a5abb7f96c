'use client';

import { useContext, useId, useRef, useState, useSyncExternalStore, type ComponentProps, type ReactNode } from 'react';
import type { NodeRecord } from '../dom/node/record.ts';
import { holdRules } from '../dom/style/adopt.ts';
import { STYLESHEET } from '../dom/style/stylesheet.ts';
import { useMountEffect } from './commit.ts';
import { EnvironmentContext } from './context.ts';

/* Server HTML carries our rules in a `<style>`. Once script runs, a constructed sheet takes over and leaves no element. */

/** The rules that the conditions in an outermost node need. Its `<style>` comes after its content, so it has them all. */
export interface ServerRules {
  rules: Set<string>;
  isWritten: boolean;
}

/** Returns the rules that come too late for the `<style>`, as those of a part that has suspended do. */
export function addServerRules(collected: ServerRules, rules: string[]): string {
  if (!collected.isWritten) for (const rule of rules) collected.rules.add(rule);
  return rules.filter((rule) => !collected.rules.has(rule)).join('');
}

const subscribe = () => () => {};

/** True on the server, and while hydrating. */
const useIsServerHtml = (): boolean =>
  useSyncExternalStore(
    subscribe,
    () => false,
    () => true,
  );

/** An id that only server HTML has, so that what the client renders is the same each time. */
export function useServedId(): string | undefined {
  const id = useId();
  return useState(useIsServerHtml())[0] ? id : undefined;
}

function Style({ text, attributes }: { text: string; attributes: ComponentProps<'style'> }): ReactNode {
  const { nonce } = useContext(EnvironmentContext);
  // React 18 would escape the `>` in a child string.
  return <style {...attributes} nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: text }} />;
}

/** Repeats the rules of the conditions, for script. A minifier may have rewritten the element's own text. */
const ASKS = 'data-rect-asks';

export function ServerStyle({ rules }: { rules: ServerRules }): ReactNode {
  const served = useRef<HTMLStyleElement>(null);
  // A part that hydrates later goes on needing its rules after the element has gone.
  useMountEffect(() => {
    const asks = served.current?.getAttribute(ASKS);
    return asks ? holdRules(served.current!.ownerDocument, asks) : undefined;
  }, []);
  rules.isWritten = true;
  if (!useIsServerHtml()) return null;
  const asks = [...rules.rules].join('');
  const ref = (element: HTMLStyleElement | null): void => void (served.current ??= element);
  const attributes = { ref, [ASKS]: asks || undefined };
  return <Style attributes={attributes} text={STYLESHEET + asks} />;
}

const outermostOf = (node: NodeRecord): NodeRecord => (node.parent ? outermostOf(node.parent) : node);

/** The rules of a node that the server streamed in after its `ServerStyle`. */
export function LateServerStyle({ node, missing }: { node: NodeRecord; missing: string }): ReactNode {
  const id = useId();
  if (!useIsServerHtml()) return null;
  // What is late differs between the server and the client, so in hydration the page says whether it has one.
  const { root } = outermostOf(node);
  const isServed = !!(root ?? globalThis.document)?.getElementById(id);
  return (isServed || (!!missing && !root)) && <Style attributes={{ id }} text={missing} />;
}
