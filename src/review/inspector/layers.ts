/** What the inspector draws for the selected node, in the order in which a rect is worked out. */
export const GIZMO_LAYERS = ['parent', 'anchors', 'reference', 'position', 'pivot', 'corners'] as const;

export const LAYERS = ['draw', 'touch', ...GIZMO_LAYERS] as const;

/** Something that the inspector can draw over a scene. */
export type InspectorLayer = (typeof LAYERS)[number];
