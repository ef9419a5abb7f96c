import { RectNode } from 'rectnode';
import { byName, render, unmountAll } from '../../support/render.tsx';

const log: string[] = [];

export const takeHolds = (): string[] => log.splice(0);

/** Mounts and focuses a node that waits for the end of a press. */
export function holdable(as: 'div' | 'button'): void {
  unmountAll();
  const note = (entry: string) => () => log.push(entry);
  render(
    <RectNode as={as} name="held" onPressStart={note('start')} onPressEnd={note('end')} onPress={note('press')} />,
  );
  byName('held').focus();
}
