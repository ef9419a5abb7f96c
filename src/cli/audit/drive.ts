/** The one way in which the command and `auditPage` drive a page. page/line.ts is the other end. */
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Frame, JSHandle, Page } from 'playwright-core';
import type { Rect } from '../../core/geometry.ts';
import type { AuditOptions } from '../../review/audit/types.ts';
import type { Auditor } from './page/auditor.ts';
import type { Line } from './page/line.ts';

/** The build bundles page/auditor.ts into this file, as a script that declares `bundle`. */
const SCRIPT = '../auditor.js';

/** Where a scene is: a frame of the command's own tab, or the main frame of a test's page. */
export interface Stage {
  page: Page;
  frame: Frame;
  /** A part of the window as a data URL, with `scale` image px to each px if it can be had. */
  capture(shot: Rect, scale: number): Promise<string>;
}

export interface Driver {
  stage: Stage;
  /** Has the page's auditor do something, and does for it meanwhile what a page cannot do for itself. */
  call<Name extends keyof Auditor>(name: Name, ...args: Parameters<Auditor[Name]>): ReturnType<Auditor[Name]>;
  /** Lets the page forget its auditor. */
  dispose(): Promise<void>;
}

/** Gives the page our own review code, since a production build has none. It adds no global and no element. */
export async function drive(
  stage: Stage,
  { onProgress, signal }: Pick<AuditOptions, 'onProgress' | 'signal'>,
): Promise<Driver> {
  const script = await readFile(createRequire(import.meta.url).resolve(SCRIPT), 'utf8');
  const line: JSHandle<Line> = await stage.frame.evaluateHandle(`(() => {${script}\nreturn bundle.connect()})()`);

  async function call(name: string, ...args: unknown[]): Promise<unknown> {
    // After a failure here the page is told to stop, and is still served, so that it can put itself back.
    const failures: unknown[] = [];
    let message = await line.evaluate((own, asked) => own.start(...asked), [name, args] as const);
    while (message.is !== 'end') {
      try {
        if (message.is === 'resize') await stage.page.setViewportSize(message.size);
        else if (failures.length === 0) onProgress?.(message.done);
        signal?.throwIfAborted();
      } catch (error) {
        failures.push(error);
      }
      message = await line.evaluate((own, mustStop) => own.resume(mustStop), failures.length > 0);
    }
    if (failures.length > 0) throw failures[0];
    if (message.error !== undefined) throw new Error(message.error);
    return message.result;
  }

  return { stage, call: call as Driver['call'], dispose: () => line.dispose() };
}
