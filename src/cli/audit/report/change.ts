import { printProps } from '../../../core/print/jsx.ts';
import { listOf } from '../../../review/audit/wording.ts';
import type { Mend, MendChange } from '../../../review/mends/types.ts';
import { plain, plainLines } from '../words.ts';
import { html, type Markup } from './html.ts';

const codeOf = (code: string): Markup => html`<pre><code>${plainLines(code).join('\n')}</code></pre>`;

function itemOf({ node, set, unset }: MendChange): Markup {
  // `printProps` leaves out a prop that is false.
  const props = Object.entries(set).flatMap(([key, value]) =>
    value === false ? `${key}={false}` : printProps({ [key]: value }),
  );
  const removal = unset.length > 0 && html`remove <code>${listOf(unset)}</code>${props.length > 0 ? ', and ' : '.'}`;
  return html`<li>
    On <b><bdi>${plain(node)}</bdi></b
    >, ${removal}${props.length > 0 && html`set: ${codeOf(props.join('\n'))}`}
  </li>`;
}

/** The props to change, and for pasting, the whole of each tag. */
export const changeOf = ({ changes, jsx }: Mend): Markup =>
  html`<div class="facts">
    <div>
      <h4>A change that mends it</h4>
      <p class="advice">It was tried at every audited size. Screens that had no fault at all stay as they are.</p>
    </div>
    <ul class="changes">
      ${changes.map(itemOf)}
    </ul>
    <details>
      <summary>The code to paste</summary>
      ${codeOf(jsx)}
    </details>
  </div>`;
