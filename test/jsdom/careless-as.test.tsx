import { render } from '@testing-library/react';
import { Component, createRef, forwardRef, useImperativeHandle, type ReactNode } from 'react';
import * as rectnode from 'rectnode';
import { expect, test } from 'vitest';
import { expectWarning } from '../support/warnings.ts';

const { RectCanvas, RectMarker, RectMarkers } = rectnode;

const Careless = forwardRef<HTMLDivElement, { children?: ReactNode }>(function Careless({ children }, ref) {
  return <div ref={ref}>{children}</div>;
});

const marker = <RectMarker at={() => [0, 0]} edge="clamp" width={20} height={20} children="Gold" />;

test.each([
  ['RectNode', {}],
  ['RectStack', {}],
  ['RectGrid', {}],
  ['RectScroll', {}],
  ['RectSafeArea', {}],
  ['RectText', {}],
  ['RectImage', { src: '/panel.png' }],
  ['RectFollower', { target: document.body }],
  ['RectMarkers', { children: marker }],
  ['RectMarker', marker.props],
] as const)('a %s whose `as` drops its props warns, and does not take the app down', (name, props) => {
  expectWarning(new RegExp(`"${name}": the component given as "as" does not pass its props on`), { times: 1 });
  const Node = rectnode[name] as typeof rectnode.RectNode;
  const node = <Node as={Careless} name={name} children="Gold" {...props} />;
  const { container } = render(
    <RectCanvas>{name === 'RectMarker' ? <RectMarkers>{node}</RectMarkers> : node}</RectCanvas>,
  );
  expect(container.textContent).toBe('Gold');
});

test('so does one that is a node itself', () => {
  expectWarning(/"oops": the component given as "as" does not pass its props on/, { times: 1 });
  const Panel = forwardRef<HTMLDivElement>(function Panel(_, ref) {
    return <rectnode.RectImage src="/panel.png" ref={ref} />;
  });
  render(<rectnode.RectNode as={Panel} name="oops" />);
});

const WithHandle = forwardRef<object, object>(function WithHandle(props, ref) {
  useImperativeHandle(ref, () => ({ open() {} }), []);
  return <div {...props} />;
});

class Classic extends Component {
  override render() {
    return <div {...this.props} />;
  }
}

test.each([
  ['handle', WithHandle],
  ['instance', Classic],
])('an `as` whose ref is a %s warns, still draws, and hands that on', async (name, as) => {
  expectWarning(new RegExp(`"${name}": the ref of the component given as "as" is not an element`), { times: 1 });
  const ref = createRef<HTMLDivElement>();
  const { container, unmount } = render(
    <rectnode.RectNode as={as as unknown as 'div'} name={name} ref={ref} children="Gold" />,
  );
  expect(container.querySelector('[data-rect-node]')!.textContent).toBe('Gold');
  expect(ref.current).toHaveProperty(name === 'handle' ? 'open' : 'render');
  unmount();
  await expect.poll(() => ref.current).toBeNull();
});

test('an `as` that makes a new element in every render comes to rest', () => {
  const Restless = forwardRef<HTMLButtonElement, object>(function Restless(props, ref) {
    return <button key={Math.random()} {...props} ref={ref} />;
  });
  const { getByRole } = render(<rectnode.RectNode as={Restless} children="Gold" />);
  expect(getByRole('button').textContent).toBe('Gold');
});

test("a picture in an `as` warns of the node's props that it is given, and keeps them off its element", () => {
  expectWarning(
    /"buy": the RectImage in the component given as "as" only paints, so it ignores width, hitSlop, onPress\. Give/,
    { times: 1 },
  );
  const Skinned = forwardRef<HTMLButtonElement, object>(function Skinned(props, ref) {
    return (
      <rectnode.RectImage as="button" src="/a.png" width={120} hitSlop={20} onPress={() => {}} {...props} ref={ref} />
    );
  });
  const { getByRole } = render(<rectnode.RectNode as={Skinned} name="buy" />);
  expect(
    getByRole('button')
      .getAttributeNames()
      .filter((name) => /width|hitslop/.test(name)),
  ).toEqual([]);
});

test('an `as` that replaces its element stays a button that keys reach', () => {
  const Row = forwardRef<HTMLLIElement, { item: string }>(function Row({ item, ...props }, ref) {
    return <li key={item} {...props} ref={ref} />;
  });
  const row = (item: string) => <rectnode.RectNode as={Row} item={item} onPress={() => {}} children={item} />;
  const { getByRole, rerender } = render(row('Gold'));
  for (const item of ['Iron', 'Salt']) {
    rerender(row(item));
    expect(getByRole('button', { name: item }).tabIndex).toBe(0);
  }
});
