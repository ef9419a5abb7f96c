/* A scene as data, so that a mend can be written into its own props. */
import { createElement, type ElementType, type ReactElement } from 'react';
import type { MendChange } from 'rectnode/review';

export type Props = Record<string, unknown>;

export interface Tree {
  type: ElementType;
  props: Props;
  children: (Tree | string)[];
}

export const tree = (type: unknown, props: Props, ...children: Tree['children']): Tree => ({
  type: type as ElementType,
  props,
  children,
});

export const toElement = ({ type, props, children }: Tree): ReactElement =>
  createElement(type, props, ...children.map((child) => (typeof child === 'string' ? child : toElement(child))));

export const mapTree = (at: Tree, change: (each: Tree) => Tree): Tree =>
  change({ ...at, children: at.children.map((child) => (typeof child === 'string' ? child : mapTree(child, change))) });

/** The scene with other props on every node of a name. `undefined` removes one. */
export const withProps = (scene: Tree, name: string, props: Props): Tree =>
  mapTree(scene, (each) => {
    if (each.props.name !== name) return each;
    const entries = Object.entries({ ...each.props, ...props });
    return { ...each, props: Object.fromEntries(entries.filter(([, value]) => value !== undefined)) };
  });

export const withChildren = (scene: Tree, name: string, children: Tree['children']): Tree =>
  mapTree(scene, (each) => (each.props.name === name ? { ...each, children } : each));

/** As a person would who had only the command's JSON. */
export const withChanges = (scene: Tree, changes: MendChange[]): Tree =>
  (JSON.parse(JSON.stringify(changes)) as MendChange[]).reduce(
    (now, { node, set, unset }) =>
      withProps(now, node, { ...Object.fromEntries(unset.map((key) => [key, undefined])), ...set }),
    scene,
  );
