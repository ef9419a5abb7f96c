export const TITLE = 'First Light';
/** Seconds. */
export const DURATION = 60;

/** Each caption shows from its second until the next one's. */
const CAPTIONS: [from: number, text: string][] = [
  [0, 'We leave while the lake is asleep.'],
  [7, 'The burner is the only sound.'],
  [14, 'Then the sun finds the ridge.'],
  [22, 'A balloon cannot be steered.'],
  [29, 'You choose a height, and the wind that lives there.'],
  [38, 'By now the valley is awake.'],
  [46, 'Where will we land?'],
  [53, 'Somewhere new.'],
];

export const captionAt = (time: number): string => CAPTIONS.findLast(([from]) => from <= time)![1];

export const clock = (time: number): string =>
  `${Math.floor(time / 60)}:${String(Math.floor(time % 60)).padStart(2, '0')}`;
