import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useRef, useState, type ReactNode } from 'react';
import { getDrawRect, RectCanvas, RectEnvironment, RectFollower, RectNode } from 'rectnode';
import { expect, test } from 'vitest';
import { byName } from '../support/by-name.ts';
import { expectRect } from '../support/expect-close.ts';

const isShown = (element: Element | null): boolean =>
  !element || (getComputedStyle(element).display !== 'none' && isShown(element.parentElement));

function Hud({ mirror = false }) {
  const shop = useRef<HTMLDivElement>(null);
  return (
    <RectCanvas referenceSize={[800, 600]} mirror={mirror}>
      <RectNode anchor="stretch" inset={10}>
        <RectFollower name="tip" target={shop} anchor="bottom" pivot="top" offset={[0, 8]} width={100} height={30} />
      </RectNode>
      <RectNode
        ref={shop}
        anchor="top-left"
        width={40}
        height={40}
        when={{ portrait: { anchor: 'bottom-right' }, 'width < 300': { hidden: true } }}
      />
    </RectCanvas>
  );
}

const on = (width: number, height: number, scene: ReactNode) => (
  <RectEnvironment viewport={{ width, height }}>{scene}</RectEnvironment>
);

test('a follower is placed, flipped and hidden from props and the viewport, as soon as it has rendered', () => {
  const hud = <Hud />;
  const { rerender } = render(on(1600, 1200, hud));
  expect(isShown(byName('tip'))).toBe(true);
  expectRect(getDrawRect(byName('tip')), { x: 0, y: 48, width: 100, height: 30 });
  expect(byName('tip').style.getPropertyValue('--rect-target-x')).toBe('20px');

  rerender(on(400, 800, hud));
  expectRect(getDrawRect(byName('tip')), { x: 700, y: 1522, width: 100, height: 30 });
  expect(byName('tip').hasAttribute('data-flipped')).toBe(true);

  rerender(on(200, 800, hud));
  expect(isShown(byName('tip'))).toBe(false);

  rerender(on(800, 600, <Hud mirror />));
  expectRect(getDrawRect(byName('tip')), { x: 700, y: 48, width: 100, height: 30 });
});

test('a follower of plain HTML is shown for as long as that is there', async () => {
  function Closable({ target }: { target: React.Ref<HTMLButtonElement> }) {
    const [isOpen, setOpen] = useState(true);
    return isOpen && <button ref={target} onClick={() => setOpen(false)} />;
  }
  function Page() {
    const target = useRef<HTMLButtonElement>(null);
    return (
      <RectCanvas>
        <RectFollower name="tip" target={target} />
        <Closable target={target} />
      </RectCanvas>
    );
  }
  render(<Page />);
  expect(isShown(byName('tip'))).toBe(true);
  await userEvent.click(screen.getByRole('button'));
  expect(isShown(byName('tip'))).toBe(false);
});

test.each([' ', 'Enter'])('the key "%s" holds a node, once however it repeats', async (key) => {
  const log: string[] = [];
  const note = (entry: string) => () => log.push(entry);
  render(
    <RectNode as="button" autoFocus onPressStart={note('start')} onPressEnd={note('end')} onPress={note('press')} />,
  );
  const user = userEvent.setup();
  await user.keyboard(`{${key}>3}`);
  expect(log).toEqual(['start']);
  await user.keyboard(`{/${key}}`);
  expect(log).toEqual(['start', 'end', 'press']);
});
