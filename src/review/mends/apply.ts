/* Puts changes on the live page, and takes them off again. */
import { editNode, type NodeRecord } from '../../dom/node/record.ts';
import { editsFor, type Drafts } from './draft.ts';
import type { Props } from './props.ts';
import { recordsAt, type Address } from './target.ts';
import type { Mend, MendChange } from './types.ts';

export type Edit = readonly [address: Address, props: Props];

/** The edits that a node had, then those laid on it here. They may be taken off in any order. */
const piles = new WeakMap<NodeRecord, { own: object | undefined; laid: Props[]; shown?: object | undefined }>();

function relay(node: NodeRecord, change: (laid: Props[]) => Props[]): void {
  const pile = piles.get(node) ?? { own: node.edits, laid: [] };
  // The inspector may have edited it meanwhile.
  if (node.edits !== pile.shown) pile.own = node.edits;
  pile.laid = change(pile.laid);
  pile.shown = pile.laid.length ? Object.assign({}, pile.own, ...pile.laid) : pile.own;
  piles.set(node, pile);
  editNode(node, pile.shown);
}

/** Lays props over nodes, and over those that are mounted in their place later. Returns the way to undo that. */
export function layEdits(root: Element, edits: readonly Edit[]): () => void {
  const laid = new Map<NodeRecord, Props>();
  function layOnNewNodes(): void {
    for (const [address, props] of edits) {
      for (const node of recordsAt(root, address).filter((each) => !laid.has(each))) {
        laid.set(node, { ...props });
        relay(node, (others) => [...others, laid.get(node)!]);
      }
    }
  }
  const observer = new MutationObserver(layOnNewNodes);
  if (edits.length) observer.observe(root, { subtree: true, childList: true });
  layOnNewNodes();
  return () => {
    observer.disconnect();
    for (const [node, props] of laid) relay(node, (all) => all.filter((each) => each !== props));
    laid.clear();
  };
}

export const editsOf = (drafts: Drafts): Edit[] =>
  [...drafts].map(([target, props]) => [target, editsFor(target, props)]);

/** In an entry of a `when`, `undefined` takes a prop away. `null` does too, and JSON keeps it. */
const asJson = (props: Props): Props => JSON.parse(JSON.stringify(props, (_, value: unknown) => value ?? null));

const addresses = new WeakMap<MendChange, Address>();

export function changesOf(drafts: Drafts): MendChange[] {
  return editsOf(drafts).map(([address, edits]) => {
    const entries = Object.entries(edits);
    const change = {
      node: address.name,
      set: asJson(Object.fromEntries(entries.filter(([, value]) => value !== undefined))),
      unset: entries.flatMap(([key, value]) => (value === undefined ? key : [])),
    };
    addresses.set(change, address);
    return change;
  });
}

/**
 * Applies a mend to the scene that it was proposed for, from React's next render. Returns the way to undo that.
 * Only the object that was proposed reaches a node with no name: a copy knows names alone.
 */
export function applyMend(root: Element, { changes }: Pick<Mend, 'changes'>): () => void {
  return layEdits(
    root,
    changes.map((change) => [
      addresses.get(change) ?? { name: change.node },
      { ...Object.fromEntries(change.unset.map((key) => [key, undefined])), ...change.set },
    ]),
  );
}
