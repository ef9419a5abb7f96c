import { fireEvent, render, screen } from '@testing-library/react';
import { RectCanvas, RectNode } from 'rectnode';
import { RectInspector } from 'rectnode/review';
import { expect, test, vi } from 'vitest';

test('a scene goes on working inside an inspector where there is no layout', () => {
  const onPress = vi.fn();
  render(
    <RectInspector defaultSelected="fire" defaultLayers={['draw', 'touch', 'anchors']}>
      <RectCanvas>
        <RectNode name="fire" aria-label="Fire" width={40} height={40} onPress={onPress} />
      </RectCanvas>
    </RectInspector>,
  );
  fireEvent.click(screen.getByRole('button', { name: 'Fire' }));
  expect(onPress).toHaveBeenCalledOnce();
});
