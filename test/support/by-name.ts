/** The one element whose node has this `name`. */
export function byName<E extends Element = HTMLElement>(name: string, root: ParentNode = document): E {
  const nodes = [...root.querySelectorAll<E>('[data-rect-node]')];
  const [match, ...others] = nodes.filter((node) => node.getAttribute('data-rect-node') === name);
  if (match && others.length === 0) return match;
  throw new Error(`Expected one node named "${name}", found ${match ? others.length + 1 : 'none'}.`);
}
