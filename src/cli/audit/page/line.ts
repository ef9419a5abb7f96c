/*
 * How a page talks to whoever drives it. The driver always has a call open, and the page answers that with its next
 * message. A function that Playwright exposes would stay in the page for good.
 */
import type { Viewport } from '../../../core/geometry.ts';

export type WindowSize = Pick<Viewport, 'width' | 'height'>;

type Request = { is: 'resize'; size: WindowSize } | { is: 'progress'; done: number };

type Message = Request | { is: 'end'; result?: unknown; error?: string };

/** The driver's end. */
export interface Line {
  start(name: string, args: readonly unknown[]): Promise<Message>;
  /** Says that the last request has been met. */
  resume(mustStop: boolean): Promise<Message>;
}

/** The page's end. */
export interface Outside {
  /** Resolves once the driver has met the request. */
  ask(request: Request): Promise<void>;
  /** Aborted when the driver wants the work stopped. */
  signal: AbortSignal;
}

type Methods = Record<string, (...args: unknown[]) => Promise<unknown>>;

export function openLine(createMethods: (outside: Outside) => object): Line {
  const controller = new AbortController();
  const queue: { message: Message; onMet(): void }[] = [];
  let wake: (() => void) | undefined;

  const send = (message: Message): Promise<void> =>
    new Promise((onMet) => {
      queue.push({ message, onMet });
      wake?.();
    });

  async function next(): Promise<Message> {
    if (queue.length === 0) await new Promise<void>((resolve) => (wake = resolve));
    return (queue[0]!.message.is === 'end' ? queue.shift()! : queue[0]!).message;
  }

  const methods = createMethods({ ask: send, signal: controller.signal }) as Methods;
  return {
    start(name, args) {
      methods[name]!(...args).then(
        (result) => send({ is: 'end', result }),
        (error) => send({ is: 'end', error: error instanceof Error ? error.message : String(error) }),
      );
      return next();
    },
    resume(mustStop) {
      if (mustStop) controller.abort();
      queue.shift()!.onMet();
      return next();
    },
  };
}
