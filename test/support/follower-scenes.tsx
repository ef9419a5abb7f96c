import { createRef, type CSSProperties, type ReactNode } from 'react';
import { RectCanvas, RectFollower, RectNode, RectScroll, RectStack, type Rect, type Vec2 } from 'rectnode';
import { isClose, show } from './closeness.ts';
import { atPaint, grown, isShown, rectOf } from './followers.ts';
import { createRandom, type Random } from './random.ts';
import { byName, render } from './render.tsx';

/* Every expected rect is worked out from the browser's own rect of the target. */

const SHARES = [0, 0.25, 0.5, 1];
const STYLES = `
  @keyframes drift { to { translate: 60px -25px; scale: 1.2 } }
  .drifts { animation: drift 1s infinite alternate }
  .eased { transition: transform 400ms linear }`;

type Wrap = (inner: ReactNode) => ReactNode;

function randomWrap(random: Random, name: string): Wrap {
  const place = {
    anchor: [random.between(0.4, 0.6), random.between(0.4, 0.6)] as Vec2,
    width: `${random.integer(75, 95)}%` as const,
    height: `${random.integer(75, 95)}%` as const,
  };
  const border = { border: `${random.integer(0, 5)}px solid` };
  const [scale, rotation] = [random.between(0.7, 1.1), random.between(-20, 20)];
  const plain: CSSProperties = { position: 'relative', margin: 11, height: '85%', ...border };
  return random.pick<Wrap>([
    (inner) => <RectNode name={name} {...place} scale={scale} style={border} children={inner} />,
    (inner) => <RectNode name={name} {...place} rotation={rotation} children={inner} />,
    (inner) => <RectNode name={name} {...place} when={{ 'width < 650': { offset: [25, -15] } }} children={inner} />,
    (inner) => <div id={name} style={plain} children={inner} />,
    (inner) => (
      <RectScroll name={name} {...place} className="scroller">
        <RectNode height={420} children={inner} />
      </RectScroll>
    ),
    (inner) => (
      <RectNode name={name} {...place}>
        <RectCanvas referenceSize={[500, 400]} children={inner} />
      </RectNode>
    ),
  ]);
}

function randomScene(random: Random) {
  const target = createRef<HTMLButtonElement>();
  const wraps = Array.from({ length: random.integer(1, 3) }, (_, depth) => randomWrap(random, `wrap${depth}`));
  const [isPlain, isApart, mirror, isFirst] = [0.5, 0.3, 0.5, 0.5].map(random.chance);
  const reference: Vec2 = [random.integer(600, 1400), random.integer(500, 900)];
  const ownScale = random.between(0.6, 1.5);
  const tip = {
    anchor: [random.pick(SHARES), random.pick(SHARES)] as Vec2,
    pivot: [random.pick(SHARES), random.pick(SHARES)] as Vec2,
    offset: [random.between(-20, 20), random.between(-20, 20)] as Vec2,
    width: random.between(30, 120),
    height: random.between(20, 60),
  };
  // Elements that never change, so that a render of the scene renders no follower.
  const followers = (
    <RectNode
      key="followers"
      name="holder"
      anchor="stretch"
      inset={30}
      scale={ownScale}
      style={{ border: '3px solid' }}
    >
      <RectFollower name="ring" target={target} anchor="stretch" inset={-6} />
      <RectFollower name="tip" target={target} keepInside={false} {...tip} />
    </RectNode>
  );
  function scene(gap: number): ReactNode {
    const inner = (
      <RectStack direction="row">
        <RectNode width={gap} height={10} />
        {isPlain ? <button ref={target}>Shop</button> : <RectNode as="button" ref={target} width={70} height={44} />}
      </RectStack>
    );
    const world = (
      <RectNode key="world" anchor="stretch" children={wraps.reduce((all, wrap) => wrap(all), inner as ReactNode)} />
    );
    const both = isFirst ? [followers, world] : [world, followers];
    return (
      <>
        <style>{STYLES}</style>
        {isApart && <RectCanvas referenceSize={[700, 700]} children={world} />}
        <RectCanvas referenceSize={reference} mirror={mirror} children={isApart ? followers : both} />
      </>
    );
  }

  function expectedTip(on: Rect, scale: number): Rect {
    const flip = ([x, y]: Vec2): Vec2 => (mirror ? [1 - x, y] : [x, y]);
    const [anchor, pivot] = [flip(tip.anchor), flip(tip.pivot)];
    const [width, height] = [tip.width * scale, tip.height * scale];
    return {
      x: on.x + anchor[0] * on.width + (mirror ? -1 : 1) * tip.offset[0] * scale - pivot[0] * width,
      y: on.y + anchor[1] * on.height + tip.offset[1] * scale - pivot[1] * height,
      width,
      height,
    };
  }
  const scaleIn = ({ clientWidth, clientHeight }: Element) =>
    ownScale * Math.min(clientWidth / reference[0], clientHeight / reference[1]);
  return { target, scene, expectedTip, scaleIn };
}

const fieldsOf = (rect: Rect): Rect => grown(rect, 0);

/** Stops the clock of every animation, which still counts as running, and moves it on by hand. */
function stepAnimations(): void {
  for (const animation of document.getAnimations()) {
    animation.playbackRate = 0;
    animation.currentTime = Number(animation.currentTime) + 30;
  }
}

/**
 * Changes a seeded scene four times, and says where a follower is off its target in any frame. `isStepped` is for
 * WebKit, whose animations move on between two readings in one frame.
 */
export async function followerFaults(seed: number, tolerance: number, isStepped = false): Promise<string[]> {
  const random = createRandom(seed);
  const { target, scene, expectedTip, scaleIn } = randomScene(random);
  const { host, rerender, unmount } = render(scene(10), { strict: random.chance(0.5) });
  const mover = () =>
    random.pick([
      target.current!,
      target.current!.parentElement!,
      host.querySelector<HTMLElement>('#wrap0') ?? byName('wrap0'),
    ]);
  const changes: Record<string, () => unknown> = {
    resize: () => (host.style.width = `${random.integer(500, 800)}px`),
    render: () => rerender(scene(random.between(0, 80))),
    scroll: () => host.querySelector('.scroller')?.scrollTo(0, random.integer(0, 40)),
    'a style set in a frame': () =>
      requestAnimationFrame(() => (mover().style.transform = `translateX(${random.between(-30, 30)}px)`)),
    'a CSS animation': () => mover().classList.add('drifts'),
    'a transition': () => {
      const element = mover();
      element.classList.add('eased');
      element.getBoundingClientRect();
      element.style.transform = `translateY(${random.between(-30, 30)}px)`;
    },
    'a Web Animation after a click': () => {
      target.current!.click();
      mover().animate({ transform: ['none', 'translate(-40px, 20px)'] }, 300);
    },
  };

  const faults: string[] = [];
  for (const name of ['mounting', ...Array.from({ length: 4 }, () => random.pick(Object.keys(changes)))]) {
    changes[name]?.();
    for (let frame = 0; frame < 2; frame++) {
      if (isStepped) stepAnimations();
      const read = () =>
        [target.current!.getBoundingClientRect(), rectOf('ring'), rectOf('tip'), isShown('ring')] as const;
      const [on, ring, tip, shows] = await atPaint(read);
      const drawn = { shows, ring: fieldsOf(ring), tip: fieldsOf(tip) };
      const expected = { shows: true, ring: grown(on, 6 * scaleIn(host)), tip: expectedTip(on, scaleIn(host)) };
      if (isClose(drawn, expected, tolerance)) continue;
      faults.push(`seed ${seed}, after ${name}: expected ${show(expected)}, got ${show(drawn)}`);
    }
  }
  unmount();
  return faults;
}

/** Moves the target of a seeded scene twice in each of many frames, and says where its ring is left behind. */
export async function faultsOfTwoMoves(seed: number, tolerance: number): Promise<string[]> {
  const random = createRandom(seed);
  const { target, scene, scaleIn } = randomScene(random);
  const { host, unmount } = render(scene(10));
  const move = () =>
    (target.current!.style.transform = `translate(${random.between(0, 9)}px, ${random.between(0, 9)}px)`);
  const faults: string[] = [];
  for (let frame = 0; frame < 40; frame++) {
    requestAnimationFrame(move);
    requestAnimationFrame(move);
    const [on, ring] = await atPaint(() => [target.current!.getBoundingClientRect(), rectOf('ring')] as const);
    const [drawn, expected] = [fieldsOf(ring), grown(on, 6 * scaleIn(host))];
    if (!isClose(drawn, expected, tolerance))
      faults.push(`seed ${seed}: expected ${show(expected)}, got ${show(drawn)}`);
  }
  unmount();
  return faults;
}
