'use client';

import { useContext, useEffect, useInsertionEffect, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { answersOf, type Question } from '../../core/adapt/conditions.ts';
import { questionsIn } from '../../core/adapt/when.ts';
import type { PointerKind } from '../../core/hit/touch.ts';
import { canvasAround, screenOfNode } from '../../dom/measure/screen.ts';
import { lacksLayout } from '../../dom/measure/without-layout.ts';
import { canvasOf, recordOf, type Adaptation, type NodeRecord } from '../../dom/node/record.ts';
import { refit } from '../../dom/observe/hitboxes.ts';
import { onScreenChange } from '../../dom/observe/screen.ts';
import { ask, askAhead, rulesFor } from '../../dom/style/questions.ts';
import type { Binding } from '../binding.ts';
import { useCommitEffect, useMountEffect } from '../commit.ts';
import { EnvironmentContext, type NodeScope } from '../context.ts';
import { addServerRules, LateServerStyle } from '../ServerStyle.tsx';
import { useWatch } from '../use-watch.ts';

interface SwitchesProps {
  node: NodeRecord;
  questions: Question[];
  /** Whether script measures something that a condition changes: a hitbox, or the scale of a canvas's hitboxes. */
  isMeasured: boolean;
  /** The simulated pointer that the node has rendered with. */
  pointer: PointerKind | undefined;
}

/** Sees to it that the page answers a node's questions, for as long as it asks them. */
function Switches({ node, questions, isMeasured, pointer }: SwitchesProps): null {
  const { viewport } = useContext(EnvironmentContext);
  const asked = questions.join();

  // Before any layout effect, which may measure. A portal may yet put the node elsewhere, so it asks again from there.
  useInsertionEffect(() => askAhead(questions, canvasOf(node)), [node, asked]);
  useMountEffect(() => node.root && ask(questions, node.root, recordOf(canvasAround(node.element!))), [asked]);

  useCommitEffect(() => {
    if (viewport?.pointer !== pointer && questions.includes('touch')) node.rerender();
  });

  useEffect(() => {
    if (!isMeasured || !node.root) return;
    const measureAgain = (): void => refit(node.element);
    measureAgain();
    return onScreenChange(node.element!, measureAgain);
  }, [node, isMeasured, pointer]);
  return null;
}

/** jsdom applies no query, so there a node renders again for the screen that it would be on. */
function AnswersFromProps({ binding, questions }: { binding: Binding; questions: Question[] }): null {
  const { node } = binding;
  useWatch({
    node: () => node,
    subject: () => node.root && node.element,
    inputs: useContext(EnvironmentContext),
    read() {
      const before = binding.screen && answersOf(binding.screen);
      const now = answersOf((binding.screen = screenOfNode(node)));
      return before && questions.every((question) => before(question) === now(question)) ? undefined : node.rerender;
    },
    flush: flushSync,
  });
  return null;
}

/** What goes beside a node that has conditions. It renders an element only in server HTML that is streamed in late. */
export function switchesFor(binding: Binding, { overrides }: Adaptation, scope: NodeScope): ReactElement | undefined {
  const { node } = binding;
  const questions = questionsIn(overrides);
  if (!questions.length) return;
  const isCanvas = node.kind === 'canvas';
  // A canvas with conditions is scaled, and so a size container already.
  const rules = rulesFor(questions, isCanvas ? undefined : node.canvas);
  return (
    <>
      <Switches
        node={node}
        questions={questions}
        isMeasured={isCanvas || overrides.some(({ props }) => 'hitSlop' in props)}
        pointer={scope.environment?.viewport?.pointer}
      />
      <LateServerStyle node={node} missing={addServerRules(scope.serverRules, rules)} />
      {lacksLayout() && <AnswersFromProps binding={binding} questions={questions} />}
    </>
  );
}
