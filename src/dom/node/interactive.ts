/* The one list of what is interactive in plain HTML. Input, the stylesheet, focus and the audit all start from it. */

export const FIELD_TAGS = ['input', 'select', 'textarea'];
const BUTTON_TAGS = ['button', 'summary'];
/** A pointer can use these, though they are no stop for the keyboard themselves. */
const POINTER_TAGS = ['label', 'iframe'];

export const CONTROL_TAGS = [...FIELD_TAGS, ...BUTTON_TAGS, ...POINTER_TAGS];

export const CONTROL_ROLE =
  /^(button|link|checkbox|radio|switch|slider|spinbutton|tab|option|menuitem\w*|textbox|combobox)$/;

export const LINK = 'a[href]';

/** What Enter and Space click with no help. */
export const BUTTON = /* @__PURE__ */ BUTTON_TAGS.join();

/** What has a use of its own for keys and for drags. */
export const FIELD = /* @__PURE__ */ [...FIELD_TAGS, '[contenteditable]:not([contenteditable=false])'].join();

/** What is a control by its tag. */
export const NATIVE_CONTROL = /* @__PURE__ */ [...CONTROL_TAGS, LINK].join();

/** What may take focus. Those with a negative `tabindex` are for script alone. */
export const FOCUSABLE = `${FIELD},${BUTTON},${LINK},[controls],[tabindex]`;
