import type { ReactElement } from 'react';
import { RectImage, RectText, type RectImageProps } from 'rectnode';
import { PANELS } from './skin.ts';

type ButtonProps = Omit<RectImageProps<'button'>, 'as' | 'ref' | 'src' | 'children'> & {
  look?: 'button' | 'primary' | 'chosen';
  children: string;
};

/** The same size in every language: the words give way. */
export function Button({ look = 'button', children, ...props }: ButtonProps): ReactElement {
  return (
    <RectImage
      as="button"
      {...PANELS[look]}
      minWidth={0}
      height={44}
      className="skin-button"
      data-look={look}
      {...props}
    >
      <RectText
        as="span"
        anchor="stretch"
        inset={{ x: 5, bottom: 3 }}
        minFontSize={11}
        maxFontSize={18}
        verticalAlign="center"
      >
        {children}
      </RectText>
    </RectImage>
  );
}
