import type { ReactElement } from 'react';
import { RectGrid, RectNode } from 'rectnode';
import { Button } from '../skin/Button.tsx';
import { Dialog } from './Dialog.tsx';
import type { Words } from './words.ts';

interface PauseDialogProps {
  outcome?: 'won' | 'lost';
  words: Words;
  hidden: boolean;
  onResume(): void;
  onRestart(): void;
  onTutorial(): void;
  onSettings(): void;
}

export function PauseDialog({ outcome, words, hidden, ...actions }: PauseDialogProps): ReactElement {
  return (
    <Dialog name="dialog" title={words[outcome ?? 'paused']} maxWidth={350} hidden={hidden}>
      {outcome && (
        <RectNode as="p" name="outcome" className="game-outcome">
          {words[`${outcome}Hint`]}
        </RectNode>
      )}
      <RectGrid name="actions" columns={1} gap={8} when={{ 'height < 320': { columns: 2 } }}>
        {!outcome && (
          <Button name="resume" look="primary" onPress={actions.onResume}>
            {words.resume}
          </Button>
        )}
        <Button name="restart" look={outcome && 'primary'} onPress={actions.onRestart}>
          {words.restart}
        </Button>
        <Button name="settings" onPress={actions.onSettings}>
          {words.settings}
        </Button>
        {!outcome && (
          <Button name="how to play" onPress={actions.onTutorial}>
            {words.howToPlay}
          </Button>
        )}
      </RectGrid>
    </Dialog>
  );
}
