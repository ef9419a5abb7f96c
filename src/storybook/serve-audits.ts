import type { Channel } from 'storybook/internal/channels';
import { auditLayout } from '../review/audit/audit-layout.ts';
import { keysOf } from '../review/audit/findings.ts';
import { EVENTS, type AuditRequest, type AuditStatus } from './protocol.ts';

/** Audits an element whenever the panel asks. Returns the way to stop. */
export function serveAudits(channel: Pick<Channel, 'on' | 'off' | 'emit'>, element: HTMLElement): () => void {
  let controller: AbortController | undefined;
  const tell = (status: AuditStatus): void => channel.emit(EVENTS.status, status);

  function stop(): void {
    if (!controller) return;
    controller.abort();
    controller = undefined;
    tell({ state: 'idle' });
  }

  async function run(request: AuditRequest): Promise<void> {
    controller?.abort();
    const { signal } = (controller = new AbortController());
    const onProgress = (done: number): void => tell({ state: 'running', done });
    onProgress(0);
    try {
      const findings = await auditLayout(element, { ...request, signal, onProgress });
      tell({ state: 'finished', findings: findings.map((finding) => ({ ...finding, keys: keysOf(finding) })) });
    } catch (error) {
      if (signal.aborted) return;
      tell({ state: 'failed', message: error instanceof Error ? error.message : String(error) });
    }
    controller = undefined;
  }

  channel.on(EVENTS.run, run);
  channel.on(EVENTS.stop, stop);
  return () => {
    stop();
    channel.off(EVENTS.run, run);
    channel.off(EVENTS.stop, stop);
  };
}
