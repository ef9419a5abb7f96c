/** If one of these fails after an upgrade of React, a private field has changed: see src/react/internals.ts. */
import { useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { expect, test } from 'vitest';
import { findWaitingRenders, ownerThroughPortal, renderedProps } from '../../src/react/internals.ts';
import { render } from '../support/render.tsx';

test('React’s private fibers still lead from a portal to the component that rendered it', () => {
  const Scope = ({ id }: { id: string }) => (
    <>
      <template />
      <div>{createPortal(<button id={id} />, document.body)}</div>
    </>
  );
  const { host } = render(['a', 'b'].map((id) => <Scope key={id} id={id} />));
  const starts = [...host.querySelectorAll('template')];
  const owners = ['a', 'b'].map((id) => ownerThroughPortal(document.getElementById(id)!, starts));
  expect(owners.map((owner) => starts.indexOf(owner!))).toEqual([0, 1]);
});

test('React’s private task still finishes a render that would otherwise wait', async () => {
  function Late() {
    const [text, setText] = useState('first');
    useEffect(() => setText('second'), []);
    return text;
  }
  const { host } = render(<Late />);
  for (let turn = 0; turn < 20; turn++) await Promise.resolve();
  expect(host.textContent).toBe('first');
  await findWaitingRenders(host)();
  expect(host.textContent).toBe('second');
});

test('React’s private props still show an element’s handlers', () => {
  const onPointerDown = () => {};
  const { host } = render(<div onPointerDown={onPointerDown} />);
  expect(renderedProps(host.firstElementChild!)).toEqual({ onPointerDown });
});

test('React still sets onclick for onClick, by which a margin knows to spare a plain div', () => {
  const { host } = render(<div onClick={() => {}} />);
  expect((host.firstElementChild as HTMLElement).onclick).toBeTypeOf('function');
});
