import { flushSync } from 'react-dom';
import type { Channel } from 'storybook/internal/channels';
import type { AuditResult } from '../review/audit/types.ts';
import { applyMend } from '../review/mends/apply.ts';
import { mendFindings } from '../review/mends/mend-findings.ts';
import type { Mend } from '../review/mends/types.ts';
import { EVENTS, type AuditRequest, type MendStatus } from './protocol.ts';
import { beQuiet } from './story-changes.ts';
import { storyHost } from './story-window.ts';

/** Finds the mends for an audit, and tries them on the story. A mend goes by its JSX, which faults may share. */
export interface MendService {
  seek(found: AuditResult, request: AuditRequest): Promise<void>;
  stopSeeking(): void;
  /** Has these mends on the story, and no others. */
  wear(wanted: string[]): void;
  /** Ends every trial and withdraws every offer, since a mend's props would hide those that have been written since. */
  forget(): void;
}

export function serveMends(channel: Pick<Channel, 'emit'>): MendService {
  let controller: AbortController | undefined;
  let mends: Mend[] = [];
  const worn = new Map<string, () => void>();
  const tell = (status: MendStatus): void => channel.emit(EVENTS.mends, status);

  function wear(wanted: string[]): void {
    for (const [jsx, takeOff] of worn) if (!wanted.includes(jsx) && worn.delete(jsx)) takeOff();
    for (const mend of mends) {
      if (wanted.includes(mend.jsx) && !worn.has(mend.jsx)) worn.set(mend.jsx, applyMend(document.body, mend));
    }
  }

  function stopSeeking(): void {
    if (!controller) return;
    controller.abort();
    controller = undefined;
    tell({ state: 'none' });
  }

  return {
    stopSeeking,
    async seek(found, request) {
      mends = [];
      if (!found.length) return tell({ state: 'none' });
      const { signal } = (controller = new AbortController());
      const onProgress = (done: number): void => void (signal.aborted || tell({ state: 'seeking', done }));
      onProgress(0);
      try {
        mends = await mendFindings(storyHost(document.body), found, { ...request, signal, onProgress });
        const offers = mends.map(({ fault: { kind, nodes }, jsx, reason }) => ({ kind, nodes, jsx, reason }));
        tell({ state: 'found', offers });
      } catch (error) {
        if (signal.aborted) return;
        tell({ state: 'failed', message: (error as Error).message });
      }
      controller = undefined;
    },
    wear(wanted) {
      beQuiet();
      flushSync(() => wear(wanted));
      channel.emit(EVENTS.worn, [...worn.keys()]);
    },
    forget() {
      stopSeeking();
      wear([]);
      mends = [];
      tell({ state: 'none' });
      channel.emit(EVENTS.worn, []);
    },
  };
}
