export interface Glimpse {
  /** How many nodes it has. */
  nodes: number;
  /** What says that it is still loading, if anything does. */
  sign: string | undefined;
}

/** It is sent to the page as text, so it can use nothing from outside itself. `node` is the selector of a node. */
export function glimpse(node: string): Glimpse {
  const lines = (document.body?.innerText ?? '').trim().split('\n');
  const words = lines.length <= 5 && lines.find((line) => /^\W*(now )?(loading|please wait)\b.{0,40}$/i.test(line));
  const spinners = document.querySelectorAll(
    '[aria-busy=true],progress:not([value]),[role=progressbar]:not([aria-valuenow])',
  );
  const spins = [...spinners].some((spinner) => spinner.getClientRects().length > 0);
  return {
    nodes: document.querySelectorAll(node).length,
    sign: words ? `"${words}"` : spins ? 'that it is busy' : undefined,
  };
}
