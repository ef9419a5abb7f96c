/** Resolves after the next frame has been painted, so after its layout and ResizeObserver callbacks. */
export function frame(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Resolves once React has rendered what was waiting, and what that gave rise to in the next frame. */
export async function settled(): Promise<void> {
  for (let round = 0; round < 2; round++) {
    await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1000 }));
    await frame();
  }
}

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
