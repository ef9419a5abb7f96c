import type { ReactElement, ReactNode } from 'react';
import { RectImage, RectStack, RectText } from 'rectnode';
import { RectFocusScope } from 'rectnode/focus';
import { PANELS } from '../skin/skin.ts';

interface DialogProps {
  name: string;
  title: string;
  maxWidth: number;
  hidden: boolean;
  children: ReactNode;
}

/** With no height it hugs its content, and grows about its centre. */
export function Dialog({ name, title, maxWidth, hidden, children }: DialogProps): ReactElement {
  return (
    <RectStack
      name={name}
      anchor="stretch-middle"
      inset={{ x: 4 }}
      maxWidth={maxWidth}
      offset={[0, 10]}
      align="stretch"
      gap={10}
      padding={{ x: 26, top: 40, bottom: 28 }}
      when={{
        'width < 420': { padding: { x: 18, top: 36, bottom: 24 } },
        'height < 360': { gap: 2, padding: { x: 18, top: 27, bottom: 18 } },
      }}
      hidden={hidden}
      role="dialog"
      aria-modal
      aria-label={title}
    >
      <RectImage name="window" {...PANELS.window} ignoreLayout anchor="stretch" />
      <RectImage name="ribbon" {...PANELS.ribbon} ignoreLayout anchor="top" offset={[0, -21]} width={250} height={48}>
        <RectText
          as="h2"
          name="title"
          anchor="stretch"
          inset={{ x: 38, bottom: 6 }}
          minFontSize={14}
          maxFontSize={22}
          verticalAlign="center"
          className="game-title skin-outlined"
        >
          {title}
        </RectText>
      </RectImage>
      {/* It takes focus, keeps it, and gives it back when the dialog closes. */}
      <RectFocusScope autoFocus trap wrap>
        {children}
      </RectFocusScope>
    </RectStack>
  );
}
