import { render } from '@testing-library/react';
import { RectCanvas } from 'rectnode';
import { auditLayout } from 'rectnode/review';
import { expect, test } from 'vitest';

test('without real layout the audit rejects instead of passing', async () => {
  const { container } = render(<RectCanvas />);
  await expect(auditLayout(container)).rejects.toThrow('there is no real layout here to audit');
});
