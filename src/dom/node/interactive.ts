/* The one list of what is interactive in plain HTML. Input, the stylesheet, focus and the audit all start from it. */

export const FORM_FIELD = 'input,select,textarea';

/** What Enter and Space click with no help. */
export const BUTTON = 'button,summary';

/** A pointer can use the last two, though they are no stop for the keyboard themselves. */
const CONTROL = `${FORM_FIELD},${BUTTON},label,iframe`;

export const CONTROL_TAGS = /* @__PURE__ */ CONTROL.split(',');

export const CONTROL_ROLE =
  /^(button|link|checkbox|radio|switch|slider|spinbutton|tab|option|menuitem\w*|textbox|combobox)$/;

export const LINK = 'a[href]';

/** What has a use of its own for keys and for drags. */
export const FIELD = `${FORM_FIELD},[contenteditable]:not([contenteditable=false])`;

/** What is a control by its tag. */
export const NATIVE_CONTROL = `${CONTROL},${LINK}`;

/** What may take focus. Those with a negative `tabindex` are for script alone. */
export const FOCUSABLE = `${FIELD},${BUTTON},${LINK},[controls],[tabindex]`;
