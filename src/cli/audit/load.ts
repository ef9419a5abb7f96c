/** Brings a target to the state in which it is audited. */
import { setTimeout as sleep } from 'node:timers/promises';
import { CANVAS, NODE } from '../../dom/node/parts.ts';
import { sharedKey } from '../../dom/node/shared.ts';
import type { RectnodeParameters } from '../../storybook/protocol.ts';
import { readStory, type StoryState } from './page/story.ts';
import { untilSettled } from './settle.ts';
import type { Target } from './site.ts';
import type { Tab } from './tab.ts';
import type { Clock } from './watchdog.ts';

/** How long to wait for a first node, in ms. A story has said that it is rendered; a page says nothing. */
export const PATIENCE_FOR_NODES = { story: 1000, page: 5000, screen: 5000 };

export const ONLY_HTML = 'Its nodes are only HTML. Either it was not hydrated, or it uses another release of rectnode.';

export type Loaded = { parameters: RectnodeParameters; unseen: string[] } | { skipped: string };

/** Server HTML has nodes before they are mounted, but only a mounted one has the record that the audit reads. */
export async function untilMounted(
  { frame }: Pick<Tab, 'frame'>,
  patience: number,
): Promise<'mounted' | 'unmounted' | 'absent'> {
  const deadline = Date.now() + patience;
  for (;;) {
    const state = await frame.evaluate(
      ([selector, key]) => {
        const nodes = [...document.querySelectorAll(selector)];
        return nodes.some((node) => Symbol.for(key) in node) ? 'mounted' : nodes[0] ? 'unmounted' : 'absent';
      },
      [`${NODE},${CANVAS}`, sharedKey('record').description!] as const,
    );
    if (state === 'mounted' || Date.now() >= deadline) return state;
    await sleep(50);
  }
}

/** Throws if the target has gone wrong since it had this many uncaught errors. */
export async function checkHealth(tab: Tab, { noun }: Target, since = 0): Promise<void> {
  const failure = noun === 'story' && (await tab.frame.evaluate(readStory))?.failure;
  if (failure) throw new Error(failure);
  if (tab.uncaught.length > since) throw new Error(`It threw: ${tab.uncaught[since]}`);
}

async function untilPlayed({ frame }: Tab): Promise<StoryState> {
  const state = await frame.waitForFunction(readStory, undefined, { polling: 20 });
  return (await state.jsonValue())!;
}

/** A page or a story that hangs never returns, so the caller must keep the time too. */
export async function load(tab: Tab, target: Target, clock: Clock): Promise<Loaded> {
  const { frame, page } = tab;
  const { url, noun } = target;
  await page.evaluate(() => frames[0]!.focus());
  const response = await frame.goto(url, { waitUntil: 'domcontentloaded' });
  if (response && !response.ok()) throw new Error(`The server answered ${response.status()}.`);

  const { parameters, failure } = noun === 'story' ? await untilPlayed(tab) : ({ parameters: {} } as StoryState);
  if (parameters.disable) return { skipped: 'parameters.rectnode.disable is set' };
  if (failure) throw new Error(failure);

  let unseen = await untilSettled(tab, target, clock);
  let nodes = await untilMounted(tab, 0);
  if (nodes !== 'mounted') {
    nodes = await untilMounted(tab, PATIENCE_FOR_NODES[noun]);
    // What has come late may itself be a loading screen.
    unseen = await untilSettled(tab, target, clock);
  }
  if (new URL(frame.url()).origin !== new URL(url).origin) {
    throw new Error(`It went on to ${frame.url()}. Audit that address instead.`);
  }
  // A whole page may well outlive an error, in some script that has nothing to do with its layout.
  if (nodes !== 'mounted' || noun === 'story') await checkHealth(tab, target);
  if (nodes === 'mounted') return { parameters, unseen };
  const [lostScript] = tab.lostScripts;
  if (lostScript) throw new Error(`Its script ${lostScript} did not load.`);
  if (nodes === 'absent') return { skipped: 'no nodes' };
  throw new Error(ONLY_HTML);
}
