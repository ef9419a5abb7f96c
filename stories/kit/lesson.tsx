import type { Decorator } from '@storybook/react-vite';
import type { Vec2 } from 'rectnode';
import type { FindingKind } from 'rectnode/review';
import { ALL_KINDS } from '../../src/review/audit/types.ts';
import './lesson.css';
import { Resizable } from './Resizable.tsx';
import { wholeCode, type LessonSource } from './whole-code.ts';

/** Gives a teaching story the shared look, under its one sentence of what to try. */
export const asLesson: Decorator = (Story, { parameters: { hint, frame } }) => (
  <div className="lesson">
    <p className="hint">{hint}</p>
    {frame ? (
      <Resizable initialSize={frame}>
        <Story />
      </Resizable>
    ) : (
      <Story />
    )}
  </div>
);

interface LessonOptions<Args> {
  /** Puts the lesson in a frame of this size, with a corner to drag. */
  frame?: Vec2;
  /** Shows the Controls panel, and gives the component the story's args. */
  controls?: boolean;
  /** The component's props, where they are not the story's args as they stand. */
  toProps?(args: Args): object;
  /** The faults that the lesson is there to show, which the audit should pass over. */
  showing?: FindingKind[];
}

/** The parameters of a story that renders one component with its args: what to try, and that component's source. */
export const lesson = <Args extends object>(
  hint: string,
  source: LessonSource,
  { frame, controls = false, toProps = (args) => args, showing = [] }: LessonOptions<Args> = {},
) => ({
  hint,
  frame,
  layout: 'fullscreen',
  controls: { disable: !controls },
  interactions: { disable: true },
  // A lesson is a page in a browser, which keeps it clear of the notch.
  rectnode: { kinds: ALL_KINDS.filter((kind) => kind !== 'unsafe-area' && !showing.includes(kind)) },
  docs: {
    codePanel: true,
    canvas: { sourceState: 'hidden' },
    source: {
      language: 'tsx',
      ...(controls
        ? {
            type: 'dynamic',
            transform: (_: string, { args }: { args: Args }) => wholeCode(source, toProps(args), frame),
          }
        : { code: wholeCode(source, {}, frame) }),
    },
  },
});
