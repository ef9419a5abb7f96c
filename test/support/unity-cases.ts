import { inject } from 'vitest';

type Pair = [number, number];

/** In Unity's convention: y points up. */
export interface UnityNode {
  name: string;
  anchorMin: Pair;
  anchorMax: Pair;
  pivot: Pair;
  anchoredPosition: Pair;
  sizeDelta: Pair;
  localScale: Pair;
  rotationZ: number;
  /** What Unity computed: the pivot relative to the parent's pivot, before the parent's rotation and scale. */
  unity: { localPosition: Pair };
  children?: UnityNode[];
}

export interface UnityCase {
  root: { name: string; size: Pair; pivot: Pair; children: UnityNode[] };
}

declare module 'vitest' {
  interface ProvidedContext {
    unityCases: UnityCase[] | null;
  }
}

/** The trees of rect-cases.json in the folder that RECTNODE_UNITY_CASES names, or null without that variable. */
export const unityCases = inject('unityCases');

export const NO_UNITY_CASES = 'skipped: set RECTNODE_UNITY_CASES to a folder that holds rect-cases.json';
