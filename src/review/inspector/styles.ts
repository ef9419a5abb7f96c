const SANS = 'system-ui, -apple-system, "Segoe UI", Roboto, sans-serif';
const MONO = 'ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace';

/** Every selector spells this out, since nesting is newer than the oldest browsers that we support. */
const ROOT = '[data-rect-inspector]';

/** Set on a page that is drawn smaller than it is: how many of its px make one that is seen. */
export const SEEN_PX = '--rect-seen-px';
const seen = (length: string): string => `calc((${length}) * var(${SEEN_PX}, 1))`;

const DRAWING = `
  ${ROOT} [data-tone=draw] { --tone: #4cc9ff }
  ${ROOT} [data-tone=touch] { --tone: var(--ri-touch, #35e08d) }
  ${ROOT} [data-tone=parent], ${ROOT} [data-tone=probe] { --tone: #f2f4f8 }
  ${ROOT} [data-tone=anchors] { --tone: #ffc83d }
  ${ROOT} [data-tone=reference] { --tone: #ff8a3d }
  ${ROOT} [data-tone=position] { --tone: #ff66b3 }
  ${ROOT} [data-tone=pivot] { --tone: #c3a6ff }
  ${ROOT} [data-tone=corners] { --tone: #7fb0ff }
  ${ROOT} [data-tone=focus] { --tone: #d4f542 }
  ${ROOT} [data-tone=highlight] { --tone: #ff6b76 }

  ${ROOT} .ri-drawing { position: absolute; inset: 0; width: 100%; height: 100%; max-width: none; touch-action: none }
  ${ROOT} .ri-mark { --width: 1.5px; fill: none; stroke-linejoin: round; stroke-linecap: round }
  ${ROOT} .ri-mark > :first-child { stroke: #0a0d16; stroke-opacity: .7; stroke-width: ${seen('var(--width) + 1.5px')} }
  ${ROOT} .ri-mark > :last-child { stroke: var(--tone); stroke-width: ${seen('var(--width)')} }
  ${ROOT} [data-look=thin] { --width: 1px }
  ${ROOT} [data-look=thin] > :first-child { stroke-opacity: .35 }
  ${ROOT} [data-look=bold], ${ROOT} .ri-mark[data-tone=highlight] { --width: 2.5px }
  ${ROOT} [data-look=dashed] > :last-child { stroke-dasharray: 4 5 }
  ${ROOT} [data-look=dotted] { --width: 1.25px; stroke-dasharray: 1 5 }
  ${ROOT} [data-look=solid] > :last-child { fill: var(--tone) }
  ${ROOT} [data-look=tinted] > :last-child { fill: var(--tone); fill-opacity: .1 }
  ${ROOT} .ri-chip {
    position: absolute; padding: 0 .55em; border-radius: .35em; white-space: pre; box-shadow: 0 0 0 1px #0a0d16b3;
    background: var(--tone); color: #0a0d16; font: 600 ${seen('11px')}/1.64 ${SANS};
  }

  ${ROOT} .ri-shield { position: absolute; pointer-events: auto; cursor: crosshair; outline: none }
  ${ROOT} .ri-grip {
    fill: transparent; stroke: transparent; stroke-width: 8px; stroke-linejoin: round; pointer-events: all;
    cursor: grab; outline: none;
  }
  ${ROOT} .ri-grip[data-part=node] { cursor: move }
  ${ROOT} .ri-grip:not([data-part=node]):hover { stroke: #fff6 }
  ${ROOT} .ri-grip:focus-visible { stroke: #ffffffb3; filter: drop-shadow(0 0 1.5px #000) }
  @media (pointer: coarse) {
    ${ROOT} .ri-grip:is([data-part=anchor], [data-part=pivot]) { stroke-width: 14px }
  }
`;

const CONTROLS = `
  ${ROOT} button, ${ROOT} input { font: inherit; color: inherit; margin: 0; border: 0 }
  ${ROOT} button { padding: 0 9px; min-height: 24px; border-radius: 6px; background: var(--raised); cursor: pointer }
  ${ROOT} button:hover { background: var(--hover) }
  ${ROOT} button[aria-pressed=true] { background: var(--accent); color: var(--ground); font-weight: 600 }
  ${ROOT} button:is(:disabled, [aria-disabled=true]) { opacity: .45; cursor: default }
  ${ROOT} .ri-panel :focus-visible { outline: 2px solid #fff; outline-offset: -1px }
  ${ROOT} [role=switch] {
    appearance: none; flex: none; width: 22px; height: 13px; border-radius: 7px; cursor: pointer;
    background: radial-gradient(circle at 6.5px, var(--quiet) 4px, #0000 4.75px) var(--hover);
  }
  ${ROOT} [role=switch]:checked {
    background: radial-gradient(circle at 15.5px, var(--ground) 4px, #0000 4.75px) var(--accent);
  }
  ${ROOT} label { display: flex; align-items: center; gap: 5px; min-height: 24px; white-space: nowrap }
  ${ROOT} label > span { flex: 1 }
  ${ROOT} .ri-choice { display: flex; border-radius: 6px; background: var(--raised) }
  ${ROOT} summary::after, ${ROOT} .ri-fold::after, ${ROOT} [aria-expanded] > i::after {
    content: ''; width: 5px; height: 5px; border: solid; border-width: 0 1.5px 1.5px 0; rotate: 45deg;
  }
  ${ROOT} :is(details:not([open]) > summary, .ri-fold[aria-expanded=false], [aria-expanded=false] > i)::after {
    rotate: -45deg;
  }
`;

/** How much of the right side the panel takes with its margin, in px, unless the window is narrow. */
export const PANEL_ROOM = 320;

const PANEL = `
  ${ROOT} .ri-panel {
    --ground: #13161f; --sunken: #0b0d14; --raised: #252a38; --hover: #353c4f; --quiet: #a3acc2; --accent: #8db8ff;
    position: absolute; top: 12px; right: 12px; width: ${PANEL_ROOM - 12}px; max-height: calc(100% - 24px); display: flex;
    flex-direction: column; overflow: hidden; pointer-events: auto; color-scheme: dark; border-radius: 12px;
    background: var(--ground); color: #e9ecf4; font: 12px/16px ${SANS};
    box-shadow: 0 0 0 1px #ffffff26, 0 10px 36px #0006;
  }
  ${ROOT} .ri-panel[data-opposite=true] { inset: 12px auto auto 12px }
  @media (max-width: 560px) {
    ${ROOT} .ri-panel { inset: auto 6px 6px; width: auto; max-height: 42% }
    ${ROOT} .ri-panel[data-opposite=true] { inset: 6px 6px auto }
  }
  ${ROOT} .ri-header { display: flex; align-items: center; gap: 4px; padding: 7px 6px 7px 3px }
  ${ROOT} .ri-header > button { background: none }
  ${ROOT} .ri-title { flex: 1; text-align: left; font-size: 13px; font-weight: 650; cursor: grab; touch-action: none }
  ${ROOT} .ri-fold { display: grid; place-items: center; width: 26px; padding: 0 }
  ${ROOT} .ri-body { overflow: auto; overscroll-behavior: contain }
  ${ROOT} .ri-body[hidden] { display: none }
  ${ROOT} .ri-body, ${ROOT} .ri-tree { scrollbar-width: thin; scrollbar-color: var(--hover) transparent }
  ${ROOT} details { padding: 0 12px; border-top: 1px solid var(--raised) }
  ${ROOT} details[open] { padding-bottom: 8px }
  @media (min-width: 561px) and (min-height: 600px) {
    ${ROOT} .ri-body:last-child > details:last-child { position: sticky; bottom: 0; background: var(--ground) }
    ${ROOT} .ri-body { scroll-padding-bottom: 104px }
  }
  ${ROOT} summary {
    display: flex; align-items: center; justify-content: space-between; height: 26px; padding-right: 3px;
    color: var(--quiet); font-size: 10px; font-weight: 650; letter-spacing: .07em; text-transform: uppercase;
    cursor: pointer;
  }
  ${ROOT} p { margin: 0; color: var(--quiet); overflow-wrap: anywhere }

  ${ROOT} .ri-layers { display: grid; grid-template-columns: 1fr 1fr; column-gap: 12px }
  ${ROOT} .ri-layers svg { flex: none }

  ${ROOT} .ri-tree {
    position: relative; max-height: clamp(88px, 100vh - 760px, 440px); overflow: auto; border-radius: 6px;
    background: var(--sunken);
  }
  ${ROOT} [role=treeitem] { display: flex; align-items: center; height: 22px; padding-right: 8px; cursor: default }
  ${ROOT} [role=treeitem]:hover { background: var(--raised) }
  ${ROOT} [role=treeitem][aria-selected=true] { background: #29426f }
  ${ROOT} [role=treeitem][aria-selected=true] small { color: inherit }
  ${ROOT} [role=treeitem] i {
    display: grid; place-items: center; flex: none; width: 20px; height: 100%; color: var(--quiet);
  }
  ${ROOT} [role=treeitem] span { flex: 1; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
  ${ROOT} [role=treeitem] small { color: var(--quiet); font-size: 10px }

  ${ROOT} .ri-conditions { margin: 0; color: var(--quiet) }
  ${ROOT} .ri-conditions > div { display: flex; align-items: baseline; gap: 6px; padding: 2px 0 }
  ${ROOT} .ri-conditions > div::before {
    content: ''; flex: none; width: 6px; height: 6px; border: 1px solid; border-radius: 50%;
  }
  ${ROOT} .ri-conditions > [data-holds=true] { color: #35e08d }
  ${ROOT} .ri-conditions > [data-holds=true]::before { background: currentColor }
  ${ROOT} .ri-conditions dt { flex: 1; font: 11px/16px ${MONO} }
  ${ROOT} .ri-conditions dd { margin: 0; white-space: nowrap }

  ${ROOT} .ri-numbers { margin: 0; font: 11px/17px ${MONO} }
  ${ROOT} .ri-numbers > div { display: flex }
  ${ROOT} .ri-numbers dt { flex: 1; color: var(--quiet) }
  ${ROOT} .ri-numbers dd { margin: 0; min-width: 54px; text-align: right }

  ${ROOT} .ri-try { display: grid; grid-template: 1fr auto auto / auto 1fr; gap: 8px 12px }
  ${ROOT} .ri-presets { grid-row: span 2; display: grid; grid-template-columns: repeat(4, 26px); grid-auto-rows: 26px }
  ${ROOT} .ri-presets button { display: grid; place-items: center; padding: 0 }
  ${ROOT} .ri-presets button:not(:hover, [aria-pressed=true]) { background: none }
  ${ROOT} .ri-presets rect { fill: #ffc83d }
  ${ROOT} .ri-presets rect:first-child { fill: none; stroke: #66708a }
  ${ROOT} .ri-presets [aria-pressed=true] rect { fill: var(--ground) }
  ${ROOT} .ri-presets [aria-pressed=true] rect:first-child { fill: none; stroke: var(--ground) }
  ${ROOT} .ri-changes { display: flex; align-items: center; justify-content: space-between }
  ${ROOT} .ri-actions { display: flex; gap: 6px }
  ${ROOT} .ri-actions button { flex: auto; min-height: 26px }
  ${ROOT} code {
    grid-column: span 2; padding: 6px 8px; border-radius: 6px; background: var(--sunken); color: #cfe0ff;
    font: 11px/16px ${MONO}; overflow-wrap: anywhere; user-select: text; max-height: 124px; overflow: auto;
  }
  ${ROOT} code span { display: inline-block }

  ${ROOT} .ri-point { display: grid; grid-template-columns: 1fr 1fr auto; gap: 6px 8px }
  ${ROOT} .ri-point label { color: var(--quiet) }
  ${ROOT} .ri-point input {
    appearance: textfield; width: 100%; height: 24px; padding: 0 6px; border-radius: 6px; background: var(--sunken);
    color: #e9ecf4; font: 11px ${MONO};
  }
  ${ROOT} .ri-point input::-webkit-inner-spin-button { display: none }
  ${ROOT} .ri-point p { grid-column: span 3; min-height: 32px }
  ${ROOT} .ri-point b { color: #35e08d; font-weight: 600 }
`;

const SCREENS = `
  ${ROOT} .ri-screens { flex: none; background: var(--sunken) }
  ${ROOT} .ri-screens [data-flag=fault] { --flag: #ff8791 }
  ${ROOT} .ri-screens [data-flag=move] { --flag: #ffc83d }
  ${ROOT} .ri-screens output {
    margin: 0 10px 0 auto; color: var(--flag, var(--quiet)); font-size: 11px; letter-spacing: 0; text-transform: none;
  }
  ${ROOT} .ri-screens[aria-busy=true] > :not(summary) { opacity: .5 }
  ${ROOT} .ri-views { display: flex; flex-wrap: wrap; align-items: flex-end; gap: 6px }
  ${ROOT} .ri-views svg {
    flex: none; overflow: hidden; border-radius: 3px; background: var(--hover); box-shadow: 0 0 0 1px #4a5268;
  }
  ${ROOT} .ri-views [data-changed=true] { box-shadow: 0 0 0 1px var(--accent) }
  ${ROOT} .ri-views [data-flag] { box-shadow: 0 0 0 2px var(--flag) }
  ${ROOT} .ri-views path { vector-effect: non-scaling-stroke; stroke-width: 1px }
  ${ROOT} [data-shape=safe] { fill: var(--ground) }
  ${ROOT} [data-shape=other] { fill: #a3acc273 }
  ${ROOT} [data-shape=was] { fill: none; stroke: #ffffff80; stroke-dasharray: 1 1.5 }
  ${ROOT} [data-shape=changed] { fill: var(--accent) }
  ${ROOT} [data-shape=move] { fill: #ffc83db3 }
  ${ROOT} [data-shape=fault] { fill: #ff6b7680; stroke: #ff6b76 }
  ${ROOT} .ri-screens ul { max-height: 64px; margin: 8px 0 0; padding: 0; overflow: auto; list-style: none }
  ${ROOT} .ri-screens li { color: var(--flag); font-size: 11px }
  @media (max-width: 560px), (max-height: 500px) {
    ${ROOT} .ri-views { flex-wrap: nowrap; margin: -2px; padding: 2px; overflow: auto }
    ${ROOT} .ri-views svg { width: auto; height: 32px }
    ${ROOT} .ri-screens ul { max-height: 32px }
  }
`;

/** The inspector lives among the page's own elements, so it first sheds whatever the page's rules give them. */
export const STYLES = `
  ${ROOT} {
    all: initial; position: fixed; inset: 0; z-index: 2147483647; overflow: clip; pointer-events: none;
    -webkit-user-select: none; user-select: none;
  }
  ${ROOT} :where(:not(svg, svg *)) { all: revert; box-sizing: border-box }
  ${DRAWING}${CONTROLS}${PANEL}${SCREENS}`;
