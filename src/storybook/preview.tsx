import type { ReactElement } from 'react';
import type { ProjectAnnotations, Renderer, StoryContext } from 'storybook/internal/types';
import { MEDIA_LISTS, trackMediaLists } from '../review/audit/screen/media-lists.ts';
import { INITIAL_GLOBALS } from './globals.ts';
import type { RectnodeParameters } from './protocol.ts';
import { ReviewedStory } from './ReviewedStory.tsx';

// Before any story loads, since its module may make a list. Node and jsdom have none to make.
if (typeof matchMedia === 'function') trackMediaLists(MEDIA_LISTS);

function withReview(Story: () => ReactElement, { id, globals, parameters, viewMode }: StoryContext): ReactElement {
  const own: RectnodeParameters = parameters.rectnode ?? {};
  if (own.disable || viewMode !== 'story') return <Story />;
  return (
    <ReviewedStory id={id} globals={globals} parameters={own}>
      <Story />
    </ReviewedStory>
  );
}

export default { initialGlobals: INITIAL_GLOBALS, decorators: [withReview] } as ProjectAnnotations<Renderer>;
