import type { ReactElement } from 'react';
import { RectGrid, RectNode } from 'rectnode';
import { Dialog, MenuButton } from './Dialog.tsx';
import type { Words } from './words.ts';

interface PauseDialogProps {
  status: 'paused' | 'won' | 'lost';
  words: Words;
  hidden: boolean;
  onResume(): void;
  onSettings(): void;
  onRestart(): void;
}

export function PauseDialog({ status, words, hidden, ...actions }: PauseDialogProps): ReactElement {
  const isPaused = status === 'paused';
  return (
    <Dialog name="dialog" title={words[status]} hidden={hidden}>
      {isPaused ? (
        <>
          <RectNode as="p" name="touch hint" when={{ mouse: { hidden: true } }}>
            {words.touchHint}
          </RectNode>
          <RectNode as="p" name="mouse hint" when={{ touch: { hidden: true } }}>
            {words.mouseHint}
          </RectNode>
        </>
      ) : (
        <p>{words[`${status}Hint`]}</p>
      )}
      <RectGrid name="actions" columns={isPaused ? 3 : 2} gap={12} when={{ portrait: { columns: 1 } }}>
        {isPaused && (
          <MenuButton name="resume" className="game-primary" onPress={actions.onResume}>
            {words.resume}
          </MenuButton>
        )}
        <MenuButton name="restart" className={isPaused ? undefined : 'game-primary'} onPress={actions.onRestart}>
          {words.restart}
        </MenuButton>
        <MenuButton name="settings" onPress={actions.onSettings}>
          {words.settings}
        </MenuButton>
      </RectGrid>
    </Dialog>
  );
}
