import type { ReactElement, ReactNode } from 'react';
import { RectStack, RectText, type RectTextProps } from 'rectnode';
import { RectFocusScope } from 'rectnode/focus';

interface DialogProps {
  name: string;
  title: string;
  hidden?: boolean;
  children: ReactNode;
}

/** With no height it hugs its content, and grows about its centre. */
export function Dialog({ name, title, hidden, children }: DialogProps): ReactElement {
  return (
    <RectStack
      name={name}
      width="94%"
      maxWidth={540}
      align="stretch"
      gap={12}
      padding={{ x: 20, top: 12, bottom: 20 }}
      when={{ portrait: { maxWidth: 380, padding: 16 } }}
      hidden={hidden}
      className="game-dialog"
      role="dialog"
      aria-modal
      aria-label={title}
    >
      <RectText as="h2" name="title" height={38} minFontSize={16} maxFontSize={28} className="game-label">
        {title}
      </RectText>
      {/* It takes focus, keeps it, and gives it back when the dialog closes. */}
      <RectFocusScope autoFocus trap wrap>
        {children}
      </RectFocusScope>
    </RectStack>
  );
}

/** The same size in every language: the words give way. */
export function MenuButton(props: Omit<RectTextProps<'button'>, 'as' | 'ref'>): ReactElement {
  return <RectText as="button" height={52} minFontSize={14} maxFontSize={18} {...props} />;
}
