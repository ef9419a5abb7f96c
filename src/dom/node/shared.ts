/** Copies of the library share what they keep under the same key. Raise the number when a shared shape changes. */
export const sharedKey = (name: string): symbol => Symbol.for(`rectnode.2.${name}`);

/** Returns the way to get a document's one `State`, which is made when first asked for. @__NO_SIDE_EFFECTS__ */
export function perDocument<State>(name: string, create: (document: Document) => State): (of: Node) => State {
  const key = sharedKey(name);
  return (of) => {
    const document = of.ownerDocument ?? (of as Document);
    return ((document as unknown as Record<symbol, State>)[key] ??= create(document));
  };
}
