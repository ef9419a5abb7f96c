/**
 * A story's parameters for a screen with so many pictures that a sweep of every width takes many minutes.
 * The audit still has every device both ways, and sweeps the narrowest widths, where there is least room.
 */
export const narrowSweep = { rectnode: { widths: [320, 360] } };
