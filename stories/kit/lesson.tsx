import type { Decorator } from '@storybook/react-vite';
import './lesson.css';

/** Gives a teaching story the shared look, under its one sentence of what to try. */
export const asLesson: Decorator = (Story, { parameters }) => (
  <div className="lesson">
    <p className="hint">{parameters.hint}</p>
    <Story />
  </div>
);

/** A story's parameters: what to try, and the file to show as its code. */
export const lesson = (hint: string, code?: string) => ({
  hint,
  layout: 'fullscreen',
  docs: { codePanel: true, source: code ? { code, language: 'tsx' } : { excludeDecorators: true } },
});
