import { createRef, forwardRef, Profiler, type ReactNode } from 'react';
import { RectCanvas, RectImage, RectNode, RectOverrides, RectScroll, RectStack, type RectImageProps } from 'rectnode';
import { describe, expect, test, vi } from 'vitest';
import { expectRect } from '../../support/expect-close.ts';
import { centerOf, keys, mouse, touch } from '../../support/input.ts';
import { byName, frame, render } from '../../support/render.tsx';
import { expectWarning } from '../../support/warnings.ts';
import { serverHost, serverPage } from './helpers.tsx';

/* What is painted is checked pixel by pixel, in each browser, by test/engines/pictures. */

let made = 0;

/** A picture that the browser has not seen before. */
const art = (width = 60, height = 40): string =>
  `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" id="n${made++}" width="${width}" height="${height}"/>`;

const BROKEN = 'data:image/png;base64,AAAA';
const FRAME = { x: 10, y: 5, width: 30, height: 20 };

const Art = (props: RectImageProps) => <RectImage name="art" anchor="top-left" {...props} />;

const rectOf = (name = 'art', root?: ParentNode): DOMRect => byName(name, root).getBoundingClientRect();
const sizeOf = (name?: string): number[] => [rectOf(name).width, rectOf(name).height].map(Math.round);
const fillOf = (name = 'art'): number =>
  Number(getComputedStyle(byName(name).querySelector('[data-rect-part=picture]')!).getPropertyValue('--rect-fill'));

describe('a 60 by 40 picture', () => {
  test.each<[RectImageProps, number[]]>([
    [{}, [60, 40]],
    [{ imageScale: 2.5 }, [150, 100]],
    [{ frame: FRAME, imageScale: 2 }, [60, 40]],
    [{ width: 90 }, [90, 60]],
    [{ height: 20 }, [30, 20]],
    [{ maxWidth: 30 }, [30, 20]],
    [{ minHeight: 80 }, [120, 80]],
    [{ aspectRatio: 1 }, [60, 60]],
    [{ anchor: 'stretch-top', slice: 8 }, [800, 40]],
    [{ width: 300, tile: true }, [300, 40]],
    [{ children: <div style={{ width: 200, height: 90 }} /> }, [60, 40]],
    [{ slice: 8, children: <div style={{ width: 200, height: 10 }} /> }, [200, 40]],
    [{ when: { landscape: { width: 120 } } }, [120, 80]],
    [{ when: { portrait: { width: 120 } } }, [60, 40]],
  ])('case %#, with %o, has the size %j', async (props, size) => {
    render(<Art src={art()} {...props} />, { strict: true });
    await expect.poll(sizeOf).toEqual(size);
  });

  test('takes its own room in a container, at once if it has been seen', async () => {
    const src = art();
    const row = (
      <RectStack anchor="top-left" direction="row" gap={5}>
        <RectImage src={src} />
        <RectImage name="art" src={src} frame={FRAME} />
      </RectStack>
    );
    const first = render(row);
    await expect.poll(() => rectOf().x).toBe(65);
    first.unmount();
    render(row);
    expectRect(rectOf(), { x: 65, y: 0, width: 30, height: 20 });
  });
});

test('a stack stretches an empty sliced bar, or leaves it its own length', () => {
  const bar = (name: string) => <RectImage name={name} src={art()} frame={FRAME} slice={4} height={10} />;
  render(
    <RectStack anchor="top-left" width={300} align="stretch">
      {bar('art')}
      <RectStack align="start">{bar('own')}</RectStack>
    </RectStack>,
  );
  expectRect(rectOf(), { x: 0, y: 0, width: 300, height: 10 });
  expectRect(rectOf('own'), { x: 0, y: 10, width: 30, height: 10 });
});

test.each([{}, { grow: 1 }, { when: { portrait: { height: 30 } } }])(
  'a sliced picture with %j still holds its content in a column that overflows',
  (props) => {
    render(
      <RectCanvas>
        <RectStack anchor="top-left" width={100} height={100} align="stretch">
          <RectNode height={200} />
          <RectImage name="art" src={art()} frame={FRAME} slice={4} {...props}>
            <div style={{ height: 65 }} />
          </RectImage>
        </RectStack>
      </RectCanvas>,
    );
    expectRect(rectOf(), { x: 0, y: 200, width: 100, height: 65 });
  },
);

test('children anchor to the whole rect, and mirror moves them', () => {
  render(
    <RectCanvas mirror>
      <Art src={art()} slice={12} objectFit="contain" fill={0.2} width={200} height={100}>
        {({ width }) => <RectNode name="child" anchor="bottom-right" width={width / 10} height={10} />}
      </Art>
    </RectCanvas>,
  );
  expectRect(rectOf('child'), { x: 600, y: 90, width: 20, height: 10 });
});

test('as a button it has a margin, a name and no look of its own, and its picture takes no input', async () => {
  const log: string[] = [];
  const ref = createRef<HTMLButtonElement>();
  render(
    <RectCanvas>
      <RectImage
        ref={ref}
        as="button"
        src={art()}
        alt="Fire"
        slice={4}
        tile
        width={20}
        height={20}
        onPress={() => log.push('press')}
        onClick={({ target }) => log.push(target === ref.current ? 'button' : 'inside')}
      />
    </RectCanvas>,
  );
  await frame();
  expect(getComputedStyle(ref.current!)).toMatchObject({ borderWidth: '0px', backgroundColor: 'rgba(0, 0, 0, 0)' });
  expect(ref.current).toHaveAccessibleName('Fire');
  const [x, y] = centerOf(ref.current!);
  await mouse.click([x, y]);
  await touch.tap([x + 18, y]);
  await mouse.click([x + 100, y + 100]);
  ref.current!.focus();
  await keys.press('Enter');
  expect(log.filter((entry) => entry === 'press')).toHaveLength(3);
  expect(document.elementsFromPoint(x, y).filter((at) => at.matches('[data-rect-part]'))).toEqual([]);
});

test('tiles add nothing to scroll to', async () => {
  const { host } = render(
    <>
      <Art src={art()} tile slice={8} />
      <Art src={art()} tile name="plain" />
    </>,
  );
  await expect.poll(() => [...sizeOf(), ...sizeOf('plain')]).toEqual([60, 40, 60, 40]);
  expect([host.scrollWidth, host.scrollHeight]).toEqual([800, 600]);
});

describe('--rect-fill', () => {
  const SIZE = { width: 100, height: 20, src: art() };

  test('stands in for fill, by script or by animation, with no render, and not for a picture inside', async () => {
    const onRender = vi.fn();
    render(
      <Profiler id="bar" onRender={onRender}>
        <Art {...SIZE} fill={0.8} clip onPress={() => {}}>
          <Art {...SIZE} name="inner" />
        </Art>
      </Profiler>,
    );
    await Object.assign(new Image(), { src: SIZE.src }).decode();
    await frame();
    onRender.mockClear();
    const { style } = byName('art');
    style.setProperty('--rect-fill', '0.25');
    expect([fillOf(), fillOf('inner')]).toEqual([0.25, 1]);
    style.removeProperty('--rect-fill');
    expect(fillOf()).toBe(0.8);
    byName('art').animate({ '--rect-fill': [0, 1] }, 10_000).currentTime = 4000;
    expect(fillOf()).toBeCloseTo(0.4);
    await frame();
    expect(onRender).not.toHaveBeenCalled();
  });

  test('may come from a class', () => {
    render(
      <>
        <style>{'.spent { --rect-fill: 0 }'}</style>
        <Art {...SIZE} fill={0.8} className="spent" />
      </>,
    );
    expect(fillOf()).toBe(0);
  });
});

test('each src calls onLoad or onError once, and one that fails keeps the rect', async () => {
  const log: string[] = [];
  const scene = (src: string): ReactNode => (
    <Art src={src} onLoad={({ type }) => log.push(type)} onError={({ type }) => log.push(type)}>
      <RectImage src={BROKEN} />
    </Art>
  );
  const src = art();
  const { rerender } = render(scene(src), { strict: true });
  await expect.poll(() => log).toEqual(['load']);
  rerender(scene(src));
  rerender(scene(BROKEN));
  await expect.poll(() => log).toEqual(['load', 'error']);
  expect(sizeOf()).toEqual([60, 40]);
});

test('a src stays a URL, whatever is in it', () => {
  render(<Art src={'data:,a"); color: red; (\\\n\'b'} width={10} height={10} />);
  const picture = byName('art').firstElementChild as HTMLElement;
  expect(picture.style.borderImageSource).toBe(String.raw`url("data:,a\"); color: red; (\\\a 'b")`);
  expect(picture.style.color).toBe('');
});

test('RectOverrides change the picture, and a bad one leaves its own', () => {
  expectWarning(/imageScale is -1/);
  render(
    <RectOverrides nodes={{ art: { frame: FRAME, fill: 0.5, imageScale: -1 } }}>
      <Art src={art()} imageScale={2} />
    </RectOverrides>,
  );
  expect([...sizeOf(), fillOf()]).toEqual([60, 40, 0.5]);
});

test.each<[object, RegExp]>([
  [{ src: { src: 'a.png' } }, /src is \{src: "a.png"\}\. Use a URL/],
  [{ frame: { x: 0, y: 0, width: 0, height: 4 } }, /frame is .* Use \{x, y, width, height\}/],
  [{ frame: { ...FRAME, x: 50 } }, /the picture is 60 by 40 px/],
  [{ slice: { left: -1 } }, /slice is \{left: -1\}/],
  [{ imageScale: 0 }, /imageScale is 0/],
  [{ objectFit: 'none' }, /objectFit is "none"/],
  [{ fill: NaN }, /fill is NaN/],
  [{ fillFrom: 'middle' }, /fillFrom is "middle"/],
  [{ fillStart: '9' }, /fillStart is "9"/],
  [{ tint: 'reddish' }, /tint is "reddish"/],
  [{ as: 'img' }, /as is "img"\. Use an element that can have children/],
])('%o warns once, and falls back', async (props, warning) => {
  expectWarning(warning, { times: 1 });
  const src = art();
  render(<Art src={src} width={90} height={30} {...props} />);
  await Object.assign(new Image(), { src }).decode();
  await frame();
  expect([...sizeOf(), fillOf()]).toEqual([90, 30, 1]);
  expect(byName('art').getAttributeNames().sort()).toEqual(['data-rect-image', 'data-rect-node', 'style']);
});

describe('on a server', () => {
  const scene = (src: string, onError?: () => void) => (
    <RectCanvas>
      <Art src={src} frame={FRAME} imageScale={2} fill={0.5} tint="red" when={{ landscape: { anchor: 'top-right' } }} />
      <Art name="whole" src={src} />
      <Art name="broken" src={BROKEN} onError={onError} />
    </RectCanvas>
  );

  test('a sprite has its rect and its fill with script off', async () => {
    const page = await serverPage(scene(art()), { head: '<style>body { margin: 0 }</style>' });
    expectRect(rectOf('art', page), { x: 740, y: 0, width: 60, height: 40 });
    expect(page.defaultView!.getComputedStyle(byName('art', page)).getPropertyValue('--rect-fill')).toBe('0.5');
  });

  test('hydration brings the sizes, and the errors that came before it', async () => {
    const onError = vi.fn();
    const hydrate = serverHost(scene(art(), onError));
    await frame();
    await hydrate();
    await expect.poll(() => [...sizeOf('whole'), onError.mock.calls.length]).toEqual([60, 40, 1]);
    expect(fillOf()).toBe(0.5);
  });
});

describe('a node that scrolls', () => {
  const PANEL = { slice: 8, width: 200, height: 150, style: { padding: 12 } };
  const tall = <div style={{ height: 900, flex: 'none' }} />;
  const drawn = (): DOMRect =>
    [...byName('art').querySelectorAll('[data-rect-part=piece]')][1]!.getBoundingClientRect();

  test.each([
    ['a scroller', <RectScroll key={0} name="art" as={RectImage} src={art()} {...PANEL} children={tall} />],
    ['a dialog', <RectImage key={1} name="art" as="dialog" src={art()} {...PANEL} children={tall} />],
  ])('keeps its picture still under the wheel: %s', async (_, scene) => {
    render(<RectCanvas uiScale={1.5}>{scene}</RectCanvas>, { strict: true });
    const node = byName('art');
    if (node instanceof HTMLDialogElement) node.showModal();
    const { scrollHeight } = node;
    await mouse.wheel(centerOf(node), [0, 150]);
    await expect.poll(() => node.scrollTop).toBeGreaterThan(50);
    await frame();
    const { x, y } = rectOf();
    expectRect(drawn(), { x, y, width: 1.5 * node.clientWidth, height: 1.5 * node.clientHeight });
    expect([node.scrollHeight, node.scrollWidth]).toEqual([scrollHeight, node.clientWidth]);
  });

  test('has nothing to scroll to for the sake of a sliced picture', async () => {
    render(
      <RectScroll name="list" axis="both" anchor="top-left" width={200} height={150}>
        <Art src={art()} slice={8} tile anchor="stretch" />
      </RectScroll>,
    );
    await frame();
    expect([byName('list').scrollWidth, byName('list').scrollHeight]).toEqual([200, 150]);
  });
});

describe("as another node's element, it keeps the tag that a wrapper gives it", () => {
  const src = art();
  const skinned = (as: 'dialog' | 'button') =>
    forwardRef<never, object>(function Skinned(props, ref) {
      return <RectImage as={as} src={src} slice={8} {...props} ref={ref} />;
    });

  test('a stack is a dialog, which has the size of its rows and scrolls when they are too many', async () => {
    const Dialog = skinned('dialog');
    const rows = (count: number) => (
      <RectCanvas>
        <RectStack as={Dialog} name="art" padding={10} maxHeight="50%">
          {Array.from({ length: count }, (_, key) => (
            <RectNode key={key} width={100} height={40} />
          ))}
        </RectStack>
      </RectCanvas>
    );
    const { rerender } = render(rows(2));
    expect(sizeOf()).toEqual([0, 0]);
    (byName('art') as HTMLDialogElement).showModal();
    expectRect(rectOf(), { x: 340, y: 250, width: 120, height: 100 });
    rerender(rows(20));
    await frame();
    expect([sizeOf()[1], byName('art').scrollHeight]).toEqual([300, 820]);
  });

  test('a stack is a button, which one tap presses once, and none while it is disabled', async () => {
    const [Button, onPress] = [skinned('button'), vi.fn()];
    const button = (disabled: boolean) => (
      <RectStack as={Button} name="art" width={100} height={60} onPress={onPress} disabled={disabled} />
    );
    const { rerender } = render(button(false));
    await touch.tap(centerOf(byName('art')));
    await expect.poll(() => onPress).toHaveBeenCalledOnce();
    rerender(button(true));
    expect(byName('art').matches('button[name=art]:disabled')).toBe(true);
    await mouse.click(centerOf(byName('art')));
    expect(onPress).toHaveBeenCalledOnce();
  });
});
