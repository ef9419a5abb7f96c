import { LINE_HEIGHT } from '../looks/text-settings.ts';

/** Code that an output file carries if it uses it, so that the file needs nothing but React and rectnode. */
export const HELPERS = {
  Overrides: `/** A key is a node's name. Where several share one, put another node's before it: "Shop/Price". */
type Overrides<Name extends string> = {
  [Key in Name | \`\${string}/\${Name}\`]?: NonNullable<RectOverridesProps["nodes"]>[string];
};`,

  useActive: `/** Which of the objects that the controls switch are on. */
function useActive() {
  const [active, setAll] = useState(activeAtFirst);
  const setActive = (changes: Partial<typeof active>) => setAll((all) => ({ ...all, ...changes }));
  return { active, setActive };
}`,

  useSharedActive: `interface Switches {
  active: typeof activeAtFirst;
  setActive(changes: Partial<typeof activeAtFirst>): void;
}

const SharedActive = createContext<Switches | undefined>(undefined);

/** Which of the objects that the controls switch are on. Canvases that are shown together share this. */
function useActive(): Switches {
  const [active, setAll] = useState(activeAtFirst);
  return useContext(SharedActive) ?? { active, setActive: (changes) => setAll((all) => ({ ...all, ...changes })) };
}`,

  unityFont: `const unityFont: CSSProperties = {
  fontFamily: "Arial, Helvetica, sans-serif",
  fontVariantLigatures: "none",
  lineHeight: ${LINE_HEIGHT},
  textAlign: "left",
  whiteSpace: "pre-wrap",
  overflowWrap: "anywhere",
};`,

  bareButton: `const bareButton: CSSProperties = {
  borderWidth: 0,
  backgroundColor: "transparent",
  font: "inherit",
  textAlign: "inherit",
  whiteSpace: "inherit",
  cursor: "pointer",
};`,

  overlay: `/** A native control that covers its node, and draws nothing but its focus ring. */
const overlay: CSSProperties = {
  position: "absolute",
  inset: 0,
  width: "100%",
  height: "100%",
  boxSizing: "border-box",
  margin: 0,
  padding: 0,
  border: 0,
  appearance: "none",
  background: "none",
  font: "inherit",
  cursor: "pointer",
};`,

  toOption: `const toOption = (text: string, index: number) => (
  <option key={index} value={index} style={{ color: "CanvasText" }}>
    {text}
  </option>
);`,

  useValue: `/** State that tells a handler of each change. */
function useValue<Value>(initial: Value, onChange: ((value: Value) => void) | undefined) {
  const [value, setValue] = useState(initial);
  const change = (next: Value) => {
    if (next === value) return;
    setValue(next);
    onChange?.(next);
  };
  return [value, change] as const;
}`,

  useScrollStart: `/** Scrolls to where the content was left in Unity, as soon as the scroller is shown. */
function useScrollStart(
  scroller: RefObject<HTMLElement | null>,
  axis: "x" | "y",
  { anchor, pivot, position }: { anchor: number; pivot: number; position: number },
) {
  useEffect(() => {
    const view = scroller.current;
    // jsdom has no layout to observe.
    if (!view || typeof ResizeObserver === "undefined") return;
    const observer = new ResizeObserver(() => {
      if (!view.clientHeight) return;
      if (axis === "x") view.scrollLeft = pivot * view.scrollWidth - anchor * view.clientWidth - position;
      else view.scrollTop = pivot * view.scrollHeight - anchor * view.clientHeight - position;
      observer.disconnect();
    });
    observer.observe(view);
    return () => observer.disconnect();
  }, [scroller, axis, anchor, pivot, position]);
}`,

  ScrollSync: `interface ScrollSyncProps {
  scroller: RefObject<HTMLElement | null>;
  axis: "x" | "y";
  children(bar: {
    isNeeded: boolean;
    page(event: PointerEvent): void;
    handle: { ref: Ref<HTMLDivElement>; anchorMin: Vec2; anchorMax: Vec2; onPan(event: RectPanEvent): void };
  }): ReactNode;
}

/** Keeps a drawn scrollbar in step with its scroller. Its handle drags, and its track turns a page. */
function ScrollSync({ scroller, axis, children }: ScrollSyncProps) {
  const [[start, end], setShown] = useState<Vec2>([0, 1]);
  const ref = useRef<HTMLDivElement>(null);
  const isAcross = axis === "x";

  useEffect(() => {
    const view = scroller.current;
    // jsdom has no layout to observe.
    if (!view || typeof ResizeObserver === "undefined") return;
    const update = () => {
      const [from, length, whole] = isAcross
        ? [view.scrollLeft, view.clientWidth, view.scrollWidth]
        : [view.scrollTop, view.clientHeight, view.scrollHeight];
      setShown(whole > length ? [from / whole, (from + length) / whole] : [0, 1]);
    };
    const observer = new ResizeObserver(update);
    for (const element of [view, ...Array.from(view.children)]) observer.observe(element);
    view.addEventListener("scroll", update);
    return () => {
      observer.disconnect();
      view.removeEventListener("scroll", update);
    };
  }, [scroller, isAcross]);

  const onPan = ({ delta, currentTarget }: RectPanEvent) => {
    const [view, track] = [scroller.current, currentTarget.parentElement];
    if (!view || !track) return;
    if (isAcross) view.scrollLeft += (delta[0] * view.scrollWidth) / track.clientWidth;
    else view.scrollTop += (delta[1] * view.scrollHeight) / track.clientHeight;
  };
  const page = ({ button, clientX, clientY, target }: PointerEvent) => {
    const [view, handle] = [scroller.current, ref.current];
    if (!view || !handle || button !== 0 || handle.contains(target as Element)) return;
    const { left, right, top, bottom } = handle.getBoundingClientRect();
    if (isAcross) view.scrollLeft += view.clientWidth * (clientX < left ? -1 : clientX > right ? 1 : 0);
    else view.scrollTop += view.clientHeight * (clientY < top ? -1 : clientY > bottom ? 1 : 0);
  };
  const anchorMin: Vec2 = isAcross ? [start, 0] : [0, start];
  const anchorMax: Vec2 = isAcross ? [end, 1] : [1, end];
  return <>{children({ isNeeded: start > 0 || end < 1, page, handle: { ref, anchorMin, anchorMax, onPan } })}</>;
}`,
};

export type Helper = keyof typeof HELPERS;

/** What each helper needs from `react`, and from `rectnode`. */
export const HELPER_IMPORTS: Partial<Record<Helper, { react: string[]; rectnode?: string[] }>> = {
  Overrides: { react: [], rectnode: ['type RectOverridesProps'] },
  useActive: { react: ['useState'] },
  useSharedActive: { react: ['createContext', 'useContext', 'useState'] },
  useValue: { react: ['useState'] },
  useScrollStart: { react: ['useEffect', 'useRef', 'type RefObject'] },
  ScrollSync: {
    react: ['useEffect', 'useRef', 'useState', 'type PointerEvent', 'type ReactNode', 'type Ref', 'type RefObject'],
    rectnode: ['type RectPanEvent', 'type Vec2'],
  },
};
