/** What an object has that nothing here converts. */
import type { Context } from './context.ts';
import { isTilted } from './layout/rect.ts';
import { customMaterialOf } from './looks/image.ts';
import { nameAsset } from './read/assets.ts';
import { entityOf } from './read/entity.ts';
import { assetOf, fieldsOf, flagOf, listOf, numberOf, pairOf, quadOf, type Fields } from './read/fields.ts';
import { ancestryOf, canvasOf, componentOf, isEnabled, type GameObject } from './read/hierarchy.ts';
import { isScriptKind } from './read/scripts.ts';

/** Besides the scripts that come with Unity. */
const CARRIED = /^(Canvas|CanvasGroup|CanvasRenderer)$/;

const isMasked = ({ parent }: GameObject): boolean =>
  ancestryOf(parent).some((above) => componentOf(above, 'Mask', 'RectMask2D'));

const isNested = ({ parent }: GameObject): boolean => ancestryOf(parent).some(canvasOf);

/**
 * The saved fields of Unity's components that change what is seen and are not carried over, by the editor's names.
 * No two components use one field's name for different things. Where the layout decides, the converter says so itself.
 */
const SETTINGS: Record<string, (fields: Fields, object: GameObject) => unknown> = {
  'Sorting Layer': ({ m_SortingLayerID }) => numberOf(m_SortingLayerID),
  'Target Display': ({ m_TargetDisplay }) => numberOf(m_TargetDisplay),
  'a Sort Order below zero, inside another canvas': ({ m_OverrideSorting, m_SortingOrder }, object) =>
    flagOf(m_OverrideSorting) && numberOf(m_SortingOrder) < 0 && isNested(object),
  'Maskable off': ({ m_Maskable }, object) => !flagOf(m_Maskable, true) && isMasked(object),
  'a UV Rect that is flipped': ({ m_UVRect }) =>
    [fieldsOf(m_UVRect).width, fieldsOf(m_UVRect).height].some((length) => numberOf(length) < 0),
  "a mask's padding": ({ m_Padding }) => quadOf(m_Padding).some(Boolean),
  "a mask's softness": ({ m_Softness }) => pairOf(m_Softness).some(Boolean),
  'Align By Geometry': ({ m_FontData }) => flagOf(fieldsOf(m_FontData).m_AlignByGeometry),
  'Color Gradient': ({ m_enableVertexGradient }) => flagOf(m_enableVertexGradient),
  'Paragraph Spacing': ({ m_paragraphSpacing }) => numberOf(m_paragraphSpacing),
  'Horizontal Scale': ({ m_characterHorizontalScale }) => numberOf(m_characterHorizontalScale, 1) !== 1,
  'right-to-left text': ({ m_isRightToLeft }) => flagOf(m_isRightToLeft),
  'Override Tags': ({ m_overrideHtmlColors }) => flagOf(m_overrideHtmlColors),
  'Page and Linked overflow': ({ m_overflowMode }) => numberOf(m_overflowMode) >= 5,
  'a Text Style': ({ m_TextStyleHashCode }) => ![0, NORMAL_STYLE].includes(Number(m_TextStyleHashCode ?? 0)),
  'superscript, subscript or highlight as a Font Style': ({ m_fontStyle }) => numberOf(m_fontStyle) & 0x380,
  "Auto Size's WD% and Line": ({ m_enableAutoSizing, m_charWidthMaxAdj, m_lineSpacingMax }) =>
    flagOf(m_enableAutoSizing) && (numberOf(m_charWidthMaxAdj) || numberOf(m_lineSpacingMax)),
  'the Animation transition': ({ m_Transition }) => numberOf(m_Transition) === 3,
  'Wrap Around': ({ m_Navigation }) => flagOf(fieldsOf(m_Navigation).m_WrapAround),
  "a dropdown's pictures": ({ m_CaptionImage, m_Options }) =>
    entityOf(m_CaptionImage) &&
    listOf(fieldsOf(m_Options).m_Options).some((option) => assetOf(fieldsOf(option).m_Image)),
  'Multi Select': ({ m_MultiSelect }) => flagOf(m_MultiSelect),
  'Line Limit': ({ m_LineLimit }) => numberOf(m_LineLimit),
  'Number Of Steps': ({ m_NumberOfSteps }) => numberOf(m_NumberOfSteps) > 1,
};

/** TextMeshPro's hash of "Normal". */
const NORMAL_STYLE = -1183493901;

export function noteOmissions(object: GameObject, { assets, leave }: Context): void {
  if (object.parent?.hasRect && isTilted(object))
    leave('setting', 'rotation about x or y (it is drawn with no perspective)', object);
  for (const component of object.components) {
    const { kind, fields } = component;
    if (kind === 'MonoBehaviour') {
      const script = assetOf(fields.m_Script);
      leave('script', script ? nameAsset(assets, script.guid) : 'a missing script', object);
    } else if (kind === 'EventTrigger' || !(isScriptKind(kind) || CARRIED.test(kind))) {
      leave('component', kind, object);
    } else if (isEnabled(component)) {
      const material = customMaterialOf(fields);
      if (material) leave('setting', `the material ${nameAsset(assets, material)}`, object);
      for (const [setting, isUsed] of Object.entries(SETTINGS))
        if (isUsed(fields, object)) leave('setting', setting, object);
    }
  }
}
