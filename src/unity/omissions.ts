/** What an object has that nothing here converts. */
import type { Context, FileContext } from './context.ts';
import { groupOf } from './layout/group.ts';
import { isTilted } from './layout/rect.ts';
import { customMaterialOf } from './looks/image.ts';
import { nameAsset } from './read/assets.ts';
import type { Entity } from './read/entity.ts';
import { callsOf, isSwitch } from './read/events.ts';
import { assetOf, numberOf } from './read/fields.ts';
import { ancestryOf, canvasOf, isEnabled, objectAt, type GameObject } from './read/hierarchy.ts';
import { isScriptKind } from './read/scripts.ts';
import { unsupportedSettingsOf } from './unsupported.ts';

/** Besides the scripts that come with Unity. */
const CARRIED = /^(Canvas|CanvasGroup|CanvasRenderer)$/;

/** In Unity too, a canvas that is drawn over the screen has no perspective. */
function isOverlaid(object: GameObject): boolean {
  const canvas = ancestryOf(object).findLast(canvasOf);
  return !!canvas && !numberOf(canvasOf(canvas)!.fields.m_RenderMode);
}

/** The calls that would change the UI itself. Those to the game's own scripts are the handlers' business. */
function noteCalls({ kind, fields }: Entity, object: GameObject, { leave, switched }: Context): void {
  for (const call of [fields.m_OnClick, fields.onValueChanged, fields.m_OnValueChanged].flatMap(callsOf)) {
    const { target, method } = call;
    if (!target || (/^(Button|Toggle)$/.test(kind) && isSwitch(call) && switched.has(target.owner!))) continue;
    if (target.kind !== 'MonoBehaviour') leave('setting', `the call to ${target.kind}.${method}`, object);
  }
}

export function noteOmissions(object: GameObject, context: Context): void {
  const { assets, leave, switched } = context;
  if (object.parent?.hasRect && isTilted(object) && !isOverlaid(object))
    leave('setting', 'rotation about x or y (it is drawn with no perspective)', object);
  if (groupOf(object)?.members.some((child) => switched.has(child)))
    leave(
      'setting',
      'the sizes in a layout group whose children are switched (they are those it was saved with)',
      object,
    );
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
      for (const setting of unsupportedSettingsOf(component, object)) leave('setting', setting, object);
      noteCalls(component, object, context);
    }
  }
}

/** An EventSystem usually lies outside every canvas. */
export function noteFirstSelected(objects: GameObject[], { leave }: FileContext): void {
  for (const object of objects) {
    const first = objectAt(object.components.find(({ kind }) => kind === 'EventSystem')?.fields.m_FirstSelected);
    if (first) leave('setting', 'First Selected (nothing has focus at first)', first);
  }
}
