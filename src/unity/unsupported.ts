/** The saved fields of Unity's components that change what is seen and are not carried over. */
import { directionOf } from './controls/slider.ts';
import { imageComponentOf } from './looks/image.ts';
import { alignmentOf } from './looks/text-settings.ts';
import { textComponentOf } from './looks/text.ts';
import { entityOf, type Entity } from './read/entity.ts';
import { callsOf } from './read/events.ts';
import { assetOf, fieldsOf, flagOf, listOf, numberOf, quadOf, type Fields } from './read/fields.ts';
import { ancestryOf, canvasOf, componentOf, objectAt, type GameObject } from './read/hierarchy.ts';
import type { ComponentKind } from './read/scripts.ts';

/** Whether a component uses each, by the editor's name for it. Where the layout decides, the converter says so itself. */
type Settings = Record<string, (fields: Fields, object: GameObject) => unknown>;

const isMasked = ({ parent }: GameObject): boolean =>
  ancestryOf(parent).some((above) => componentOf(above, 'Mask', 'RectMask2D'));

const isNested = ({ parent }: GameObject): boolean => ancestryOf(parent).some(canvasOf);

const differs = (saved: unknown, usual: number): boolean => Math.abs(numberOf(saved, usual) - usual) > 1e-4;

const hasCalls = (...events: unknown[]): boolean => events.some((event) => callsOf(event).length);

const CANVAS: Settings = {
  'Sorting Layer': ({ m_SortingLayerID }) => numberOf(m_SortingLayerID),
  'Target Display': ({ m_TargetDisplay }) => numberOf(m_TargetDisplay),
  'Pixel Perfect': ({ m_PixelPerfect }) => flagOf(m_PixelPerfect),
  'a Sort Order below zero, inside another canvas': ({ m_OverrideSorting, m_SortingOrder }, object) =>
    flagOf(m_OverrideSorting) && numberOf(m_SortingOrder) < 0 && isNested(object),
  'Override Sorting inside a mask (it is still masked)': ({ m_OverrideSorting }, object) =>
    flagOf(m_OverrideSorting) && isMasked(object),
};

const GRAPHIC: Settings = {
  'Maskable off': ({ m_Maskable }, object) => !flagOf(m_Maskable, true) && isMasked(object),
  'a picture or a material that is saved inside the file': ({ m_Sprite, m_Texture, m_Material, m_sharedMaterial }) =>
    [m_Sprite, m_Texture, m_Material, m_sharedMaterial].some(entityOf),
};

const RAW_IMAGE: Settings = {
  ...GRAPHIC,
  'a UV Rect that is flipped': ({ m_UVRect }) =>
    [fieldsOf(m_UVRect).width, fieldsOf(m_UVRect).height].some((length) => numberOf(length) < 0),
};

const TEXT: Settings = {
  ...GRAPHIC,
  'Align By Geometry': ({ m_FontData }) => flagOf(fieldsOf(m_FontData).m_AlignByGeometry),
  'a Text with no Font (Unity draws nothing, and here it is in Arial)': ({ m_FontData }) =>
    'm_Font' in fieldsOf(m_FontData) && !fieldsOf(m_FontData).m_Font,
};

/** TextMeshPro's hash of "Normal". */
const NORMAL_STYLE = -1183493901;

const TEXT_MESH_PRO: Settings = {
  ...GRAPHIC,
  'Color Gradient': ({ m_enableVertexGradient }) => flagOf(m_enableVertexGradient),
  'Paragraph Spacing': ({ m_paragraphSpacing }) => numberOf(m_paragraphSpacing),
  'Horizontal Scale': ({ m_characterHorizontalScale }) => differs(m_characterHorizontalScale, 1),
  'right-to-left text': ({ m_isRightToLeft }) => flagOf(m_isRightToLeft),
  'Override Tags': ({ m_overrideHtmlColors }) => flagOf(m_overrideHtmlColors),
  'Page and Linked overflow': ({ m_overflowMode }) => numberOf(m_overflowMode) >= 5,
  'a Text Style': ({ m_TextStyleHashCode }) => ![0, NORMAL_STYLE].includes(Number(m_TextStyleHashCode ?? 0)),
  'superscript, subscript or highlight as a Font Style': ({ m_fontStyle }) => numberOf(m_fontStyle) & 0x380,
  "Auto Size's WD% and Line": ({ m_enableAutoSizing, m_charWidthMaxAdj, m_lineSpacingMax }) =>
    flagOf(m_enableAutoSizing) && (numberOf(m_charWidthMaxAdj) || numberOf(m_lineSpacingMax)),
  'Baseline, Midline, Capline and Geometry alignment (the text is centred)': (fields) => alignmentOf(fields) & 0x3820,
  'an alignment from the first versions of TextMeshPro': ({ m_textAlignment }) =>
    numberOf(m_textAlignment) > 0 && numberOf(m_textAlignment) < 0xff,
  'Wrap Mix (only the spaces of a justified line widen)': (fields) =>
    alignmentOf(fields) & 0x18 && numberOf(fields.m_wordWrappingRatios),
};

const SELECTABLE: Settings = {
  'the Animation transition': ({ m_Transition }) => numberOf(m_Transition) === 3,
  'Wrap Around': ({ m_Navigation }) => flagOf(fieldsOf(m_Navigation).m_WrapAround),
};

const TOGGLE: Settings = {
  ...SELECTABLE,
  "a toggle's Fade (its mark shows at once)": ({ toggleTransition, graphic }) => graphic && flagOf(toggleTransition),
  "the children of a toggle's Graphic (they are hidden with it)": ({ graphic }) => objectAt(graphic)?.children.length,
};

const DROPDOWN: Settings = {
  ...SELECTABLE,
  "a dropdown's Template (the browser draws the list)": ({ m_Template }) => m_Template,
  "a dropdown's pictures": ({ m_CaptionImage, m_Options }) =>
    m_CaptionImage || listOf(fieldsOf(m_Options).m_Options).some((option) => assetOf(fieldsOf(option).m_Image)),
  'Multi Select': ({ m_MultiSelect }) => flagOf(m_MultiSelect),
};

const ASTERISK = 42;

const INPUT_FIELD: Settings = {
  ...SELECTABLE,
  'Line Limit': ({ m_LineLimit }) => numberOf(m_LineLimit),
  'Caret Width and Caret Blink Rate': ({ m_CaretWidth, m_CaretBlinkRate }) =>
    differs(m_CaretWidth, 1) || differs(m_CaretBlinkRate, 0.85),
  "a password's own Asterisk Char": ({ m_InputType, m_AsteriskChar }) =>
    numberOf(m_InputType) === 2 && differs(m_AsteriskChar, ASTERISK),
  'On End Edit and On Submit': ({ m_EndEdit, m_OnEndEdit, m_OnDidEndEdit, m_OnSubmit }) =>
    hasCalls(m_EndEdit, m_OnEndEdit, m_OnDidEndEdit, m_OnSubmit),
  'On Select and On Deselect': ({ m_OnSelect, m_OnDeselect }) => hasCalls(m_OnSelect, m_OnDeselect),
};

const SCROLLING: Settings = { 'On Value Changed, for scrolling': ({ m_OnValueChanged }) => hasCalls(m_OnValueChanged) };

const CLAMPED = 2;

const SCROLL_RECT: Settings = {
  ...SCROLLING,
  'Elastic or Unrestricted movement, and Inertia off (the browser does the scrolling)': (fields) =>
    differs(fields.m_MovementType, CLAMPED) || !flagOf(fields.m_Inertia, true),
  "a scrollbar's Direction, where it runs against its content": ({ m_HorizontalScrollbar, m_VerticalScrollbar }) =>
    [m_HorizontalScrollbar, m_VerticalScrollbar]
      .map(entityOf)
      .some((bar, axis) => bar && directionOf(bar.fields).runsBackwards !== !!axis),
};

const SCROLLBAR: Settings = {
  ...SELECTABLE,
  ...SCROLLING,
  'Number Of Steps': ({ m_NumberOfSteps }) => numberOf(m_NumberOfSteps) > 1,
  'a scrollbar that is not Interactable (it can be dragged)': ({ m_Interactable }) => !flagOf(m_Interactable, true),
};

const BY_KIND: Partial<Record<ComponentKind, Settings>> = {
  Canvas: CANVAS,
  Image: GRAPHIC,
  RawImage: RAW_IMAGE,
  Text: TEXT,
  TextMeshProUGUI: TEXT_MESH_PRO,
  Mask: { 'a Mask in the shape of a text': (_, object) => !imageComponentOf(object) && textComponentOf(object) },
  RectMask2D: {
    "a mask's padding": ({ m_Padding }) => quadOf(m_Padding).some(Boolean),
    "a mask's softness": ({ m_Softness }) => quadOf(m_Softness).some(Boolean),
  },
  Selectable: SELECTABLE,
  Button: SELECTABLE,
  Slider: SELECTABLE,
  Toggle: TOGGLE,
  Dropdown: DROPDOWN,
  TMP_Dropdown: DROPDOWN,
  InputField: INPUT_FIELD,
  TMP_InputField: INPUT_FIELD,
  ScrollRect: SCROLL_RECT,
  Scrollbar: SCROLLBAR,
};

export const unsupportedSettingsOf = ({ kind, fields }: Entity, object: GameObject): string[] =>
  Object.entries(BY_KIND[kind as ComponentKind] ?? {}).flatMap(([name, isUsed]) =>
    isUsed(fields, object) ? name : [],
  );
