/** The details go under the bag. */
export const NARROW = 'width < 560 and height >= 400';
/** There is little height, so the panels have thinner margins. */
export const LOW = 'height < 400';
/** There is room for the figure. */
export const ROOMY = 'width >= 1040 and height >= 420';
/** And for large art. */
export const GRAND = 'width >= 1040 and height >= 560';
