import { RectImage, RectStack } from 'rectnode';

export const skinned = <RectStack as={RectImage} src="panel.png" slice={8} gap={4} className="panel" />;

// @ts-expect-error a slice is in px
export const badSlice = <RectStack as={RectImage} slice="8" />;
