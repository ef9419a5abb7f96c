import { Suspense, type ReactNode } from 'react';
import { RectCanvas, RectNode } from 'rectnode';

export const NARROW = { 'width < 500': { width: 10 } } as const;

export const narrow = (name: string) => <RectNode name={name} anchor="top-left" width={20} height={20} when={NARROW} />;

/** A component that suspends until it is opened. */
export function gate() {
  let isOpen = false;
  let resume: () => void;
  const opening = new Promise<void>((resolve) => (resume = resolve));
  const Gate = ({ children }: { children: ReactNode }) => {
    if (!isOpen) throw opening;
    return children;
  };
  return { Gate, open: () => ((isOpen = true), resume()) };
}

export const gatedScene = ({ Gate }: ReturnType<typeof gate>) => (
  <RectCanvas>
    <Suspense children={<Gate children={narrow('gated')} />} />
  </RectCanvas>
);
