import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { projectRoot } from '../../scripts/lib/project.mjs';

// A name that is released keeps working, so these lists only grow.
const CORE = `
  nextInDirection Direction
  explainRect fromUnity placementFromRect resolveLayout resolveRect scaleFactor toUnity withAnchors withPivot
  Anchoring AnchorName Corners Edges Layout LayoutNode LayoutOptions LayoutTree Length MinTouchSize Placement
  PointerKind PointName Rect RectExplanation ResolvedNode ScaleMode Scaling Sides UnityFields UnityRectTransform
  projectPoint WorldPoint
  Vec2 Viewport Condition HitShape When`;

const PUBLIC_NAMES = {
  'src/core/index.ts': CORE,
  'src/index.ts': `${CORE}
    RectCanvas RectEnvironment RectGrid RectNode RectSafeArea RectScroll RectStack useCanvas useParentRect
    getChildAtPoint getDrawRect getLocalCorners getTouchRect getWorldCorners toLocalPoint
    RectCanvasProps RectEnvironmentProps RectGridProps RectNodeProps RectSafeAreaProps RectScrollProps RectStackProps
    CanvasInfo RectEvent RectPanEndEvent RectPanEvent RectPressEndEvent
    RectFollower RectFollowerProps
    RectImage RectImageProps RectText RectTextProps RectOverrides RectOverridesProps
    RectMarker RectMarkers useTransformGesture
    MarkerPoint RectMarkerProps RectMarkersElement RectMarkersProps RectTransformEvent TransformGestureProps`,
  'src/focus/index.ts': 'moveFocus RectFocusScope Direction RectFocusScopeProps',
  'src/review/index.ts': `
    auditLayout DeviceMatrix devices groupFindings proposeMends RectInspector turnDevice
    AuditOptions AuditResult Device DeviceMatrixProps Finding FindingGroup FindingKind InspectorLayer Mend MendChange
    RectInspectorProps`,
  'src/playwright/index.ts': 'auditPage AuditPageOptions AuditPageResult',
  'src/storybook/index.ts': 'default RectnodeParameters',
};

/** Asks the compiler, since types leave nothing to see at run time. */
function exportsOf(file: string): string[] {
  const path = join(projectRoot, file);
  const program = ts.createProgram([path], { noResolve: true, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  return checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)!)!).map(({ name }) => name);
}

test.each(Object.entries(PUBLIC_NAMES))('%s exports exactly its public names', (file, names) => {
  expect(exportsOf(file).sort()).toEqual(names.trim().split(/\s+/).sort());
});

test('the package has exactly its entry points', () => {
  const { exports } = JSON.parse(readFileSync(join(projectRoot, 'package.json'), 'utf8'));
  expect(Object.keys(exports)).toEqual([
    '.',
    './core',
    './focus',
    './review',
    './playwright',
    './storybook',
    './storybook/manager',
    './storybook/preset',
    './storybook/preview',
    './package.json',
  ]);
});
