import type { Dependencies } from '../observe/dependencies.ts';

const KEYFRAME_FIELDS = /^(offset|computedOffset|easing|composite)$/;
const PAINTS = /^(opacity|color|filter|fill|stroke|background.*|outline.*|.*Color|.*Shadow)$/;
const TRANSFORMS = /^(transform|translate|rotate|scale)$/;

/** What an animation can move: nothing, its element and what is in that, or the element's siblings as well. */
type Reach = 'nothing' | 'itself' | 'siblings';

function reachOf(effect: KeyframeEffect): Reach {
  const properties = effect
    .getKeyframes()
    .flatMap((frame) => Object.keys(frame).filter((key) => !KEYFRAME_FIELDS.test(key)));
  // Chromium does not list a custom property, which may be used for anything.
  if (!properties.length) return 'siblings';
  const moving = properties.filter((property) => !PAINTS.test(property));
  if (!moving.length) return 'nothing';
  return moving.every((property) => TRANSFORMS.test(property)) ? 'itself' : 'siblings';
}

/** Returns the way to tell whether an animation that is running now may move what has these dependencies. */
export function runningIn(roots: Iterable<Document | ShadowRoot>): (dependencies: Dependencies) => boolean {
  const moved = new Set<Element>();
  const reflowed = new Set<Element | null>();
  for (const { playState, timeline, effect } of [...roots].flatMap((root) => root.getAnimations())) {
    const { target, pseudoElement } = (effect ?? {}) as Partial<KeyframeEffect>;
    // One that a scroll drives is always running, and moves only with a scroll event.
    if (playState !== 'running' || !target || pseudoElement || (timeline && 'source' in timeline)) continue;
    const reach = reachOf(effect as KeyframeEffect);
    if (reach !== 'nothing') moved.add(target);
    if (reach === 'siblings') reflowed.add(target.parentElement);
  }
  return ({ path, flows }) => path.some((at) => moved.has(at)) || flows.some((at) => reflowed.has(at));
}
