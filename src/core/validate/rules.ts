/** Whether a value is good for a prop. */
export interface Rule {
  (value: unknown): boolean;
  /** What it accepts, to follow "Use". */
  expected: string;
}

export type Rules = Readonly<Record<string, Rule | undefined>>;

/** Hears of one bad prop: with the rule that it breaks, unless it is at odds with another prop. */
export type Report = (props: object, key: string, broken?: Rule) => void;

/** Makes a rule of a function that has no other use. @__NO_SIDE_EFFECTS__ */
export function described<Test extends (value: unknown) => boolean>(accepts: Test, expected: string): Test & Rule {
  return Object.assign(accepts, { expected });
}

/* @__NO_SIDE_EFFECTS__ */
export function oneOf(...names: string[]): Rule {
  return described((value) => names.includes(value as string), names.join(', '));
}

export const isObject = (value: unknown): value is object =>
  typeof value === 'object' && !!value && !Array.isArray(value);

export const isNumber = described((value): value is number => Number.isFinite(value), 'a finite number');

export const isSize = described((value) => isNumber(value) && value >= 0, 'a finite number, 0 or more');

export const isPositive = described((value) => isNumber(value) && value > 0, 'a finite number above 0');

export const isFraction = described((value) => isNumber(value) && value >= 0 && value <= 1, 'a number from 0 to 1');

export const isVec2 = described(
  (value): value is [number, number] =>
    Array.isArray(value) && value.length === 2 && isNumber(value[0]) && isNumber(value[1]),
  'finite numbers, [x, y]',
);

export const isNumberOrVec2 = described((value) => isNumber(value) || isVec2(value), 'a finite number or [x, y]');

export const isArea = described(
  (value) => isVec2(value) && value.every(isPositive),
  'two numbers above 0, such as [1280, 720]',
);

export const isLength = described(
  (value) => isNumber(typeof value === 'string' && /\d%$/.test(value) ? Number(value.slice(0, -1)) : value),
  'a finite number or a percentage',
);

const isNumberOrFields = (value: unknown, keys: RegExp): boolean =>
  isNumber(value) ||
  (typeof value === 'object' && Object.entries(value!).every(([key, field]) => keys.test(key) && isNumber(field ?? 0)));

export const isEdges = described(
  (value) => isNumberOrFields(value, /^(top|right|bottom|left|x|y)$/),
  'a finite number or {top, right, bottom, left, x, y}',
);

export const isNumberPerPointer = described(
  (value) => isNumberOrFields(value, /^(touch|mouse)$/),
  'a finite number or {touch, mouse}',
);

/** Reports one prop, and returns a copy without it. */
export function reject<Props extends object>(props: Props, key: string, report: Report, broken?: Rule): Props {
  report(props, key, broken);
  return { ...props, [key]: undefined };
}

/** The props less those that break their rule: the same object when all are good. */
export function checkValues<Props extends object>(props: Props, rules: Rules, report: Report): Props {
  let good = props;
  for (const key in props) {
    const rule = rules[key];
    const value = props[key];
    if (rule && value != null && !rule(value)) good = reject(good, key, report, rule);
  }
  return good;
}
