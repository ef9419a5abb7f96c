import { render } from '@testing-library/react';
import { forwardRef, type ReactNode } from 'react';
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
