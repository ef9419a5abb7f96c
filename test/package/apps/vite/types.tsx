import { RectNode } from 'rectnode';

// @ts-expect-error Declarations that had decayed to `any` would accept this.
export const unknownAnchor = <RectNode anchor="nowhere" />;
