import postcss, { type Container } from 'postcss';
import type { LessonRule } from '../../stories/kit/whole-code.ts';

const within = (outer: string, inner: string): string =>
  inner.includes('&') ? inner.replaceAll('&', outer) : `${outer} ${inner}`.trim();

function flatten(block: Container, selectors: string[]): LessonRule[] {
  const { nodes = [] } = block;
  const declarations = nodes.flatMap((node) =>
    node.type === 'decl' ? `${node}`.replace(/\s+/g, ' ').replaceAll('\\', '\\\\') : [],
  );
  const nested = nodes.flatMap((node): LessonRule[] => {
    if (node.type === 'rule') {
      const joined = selectors.flatMap((outer) => node.selectors.map((inner) => within(outer, inner)));
      return flatten(node, joined);
    }
    if (node.type !== 'atrule') return [];
    const atRule = `@${node.name} ${node.params}`;
    if (/^(media|container|supports)$/.test(node.name)) {
      return flatten(node, selectors).map((rule) => ({ ...rule, atRules: [atRule, ...rule.atRules] }));
    }
    return [{ whole: `${node}`, name: node.params, atRules: [] }];
  });
  return declarations.length ? [{ selectors, declarations, atRules: [] }, ...nested] : nested;
}

/** A stylesheet's rules with no nesting, which a `<style>` element in our oldest browsers would not read. */
export const flatRules = (css: string): LessonRule[] => flatten(postcss.parse(css), ['']);
