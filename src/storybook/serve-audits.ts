import type { Channel } from 'storybook/internal/channels';
import { STORY_ARGS_UPDATED, STORY_HOT_UPDATED } from 'storybook/internal/core-events';
import { hasScene, MATRIX } from '../review/audit/scene-root.ts';
import { EVENTS, type AuditRequest, type AuditStatus } from './protocol.ts';
import { serveMends } from './serve-mends.ts';
import { triedNodes, watchChanges, type ChangeWatch } from './story-changes.ts';
import { auditStory, storyFrame } from './story-window.ts';

/** For someone who is looking at a story, and has not called any function. */
export function explain(error: unknown): string {
  if (!hasScene(document.body)) {
    return document.querySelector(MATRIX)
      ? 'This story is a device matrix. It lists its own faults, above its screens.'
      : 'There is nothing to audit: this story shows no RectCanvas and no RectNode.';
  }
  const reason = (error instanceof Error ? error.message : String(error)).replace(/^.*?"auditLayout": /, '');
  return `The audit could not finish: ${reason}`;
}

/** Audits and mends the page whenever the panel asks, and says when its story changes. Returns the way to stop. */
export function serveAudits(channel: Pick<Channel, 'on' | 'off' | 'emit'>, story: HTMLElement): () => void {
  let controller: AbortController | undefined;
  let changes: ChangeWatch | undefined;
  const mends = serveMends(channel);
  const tell = (status: AuditStatus): void => channel.emit(EVENTS.status, status);

  function stop(): void {
    changes?.stop();
    mends.stopSeeking();
    if (!controller) return;
    controller.abort();
    controller = undefined;
    tell({ state: 'idle' });
  }

  /** An audit of one story at some widths and of another at the rest is of neither. */
  function outdate(): void {
    stop();
    channel.emit(EVENTS.changed);
  }

  function startAfresh(): void {
    outdate();
    mends.forget();
  }

  async function run(request: AuditRequest): Promise<void> {
    stop();
    const { signal } = (controller = new AbortController());
    const onProgress = (done: number): void => void (signal.aborted || tell({ state: 'running', done }));
    const isWindowless = !storyFrame();
    changes = watchChanges(story, outdate);
    onProgress(0);
    try {
      const found = await auditStory({ ...request, signal, onProgress });
      changes.arm();
      const { coverage } = found;
      tell({ state: 'finished', request, findings: [...found], coverage, isWindowless, tried: triedNodes() });
      void mends.seek(found, request);
    } catch (error) {
      if (signal.aborted) return;
      changes.stop();
      tell({ state: 'failed', message: explain(error) });
    }
    controller = undefined;
  }

  const listeners = Object.entries({
    [EVENTS.run]: run,
    [EVENTS.stop]: stop,
    [EVENTS.wear]: mends.wear,
    [STORY_ARGS_UPDATED]: startAfresh,
    [STORY_HOT_UPDATED]: startAfresh,
  });
  for (const [event, listener] of listeners) channel.on(event, listener);
  // Any report that the panel has is of an earlier mounting, or of a page that has reloaded.
  startAfresh();
  return () => {
    stop();
    mends.forget();
    for (const [event, listener] of listeners) channel.off(event, listener);
  };
}
