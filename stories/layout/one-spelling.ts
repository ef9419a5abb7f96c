import type { RectNodeProps } from 'rectnode';

/** Every prop at once, in both spellings. */
export type PlaygroundArgs = Omit<RectNodeProps, never>;

const STRETCHING = [/^stretch($|-top|-middle|-bottom)/, /^stretch($|-left|-center|-right)/];

/** Controls can say one thing twice, which a node would warn of. Here the RectTransform fields win. */
export function oneSpelling(args: PlaygroundArgs): RectNodeProps {
  const props = { ...args };
  const { anchorMin = props.anchorMax, anchorMax = props.anchorMin } = props;
  if (anchorMin) Object.assign(props, { anchor: undefined, anchorMin, anchorMax });
  if (props.offsetMin || props.offsetMax) props.sizeDelta = props.anchoredPosition = undefined;
  if (props.offsetMin || props.offsetMax || props.sizeDelta) props.width = props.height = undefined;
  for (const [axis, size] of (['width', 'height'] as const).entries()) {
    if (STRETCHING[axis]!.test(`${props.anchor}`) || anchorMin?.[axis] !== anchorMax?.[axis]) props[size] = undefined;
  }
  return props as RectNodeProps;
}
