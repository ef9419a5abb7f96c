'use client';

import { useEffect, useRef, useState } from 'react';
import { getDrawRect, RectNode } from 'rectnode';

export function ScoreButton() {
  const ref = useRef<HTMLButtonElement>(null);
  const [score, setScore] = useState(0);
  const [hydrated, setHydrated] = useState(false);
  useEffect(() => setHydrated(ref.current !== null && getDrawRect(ref.current).width > 0), []);
  return (
    <RectNode
      as="button"
      ref={ref}
      name="score"
      anchor="right"
      inset={8}
      width={20}
      height={20}
      hitSlop={12}
      aria-label={`Score ${score}`}
      data-hydrated={hydrated}
      onPress={() => setScore(score + 1)}
    />
  );
}
