import { html } from './html.ts';

export const CARD_STYLE = html`<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    margin-bottom: 20px;
    break-inside: avoid;
  }
  @media (min-width: 760px) {
    article {
      grid-template-columns: min(42%, 420px) minmax(0, 1fr);
    }
  }
  .facts {
    display: flex;
    flex-direction: column;
    gap: 14px;
    padding: 18px clamp(16px, 3vw, 24px);
  }
  .tags {
    display: flex;
    gap: 8px;
    align-items: center;
    color: var(--faint);
    font-size: 13px;
  }
  h3 {
    margin: 6px 0 4px;
    font-size: 19px;
    font-weight: 400;
    line-height: 1.35;
  }
  .name {
    font-weight: 700;
  }
  .name::before,
  .key {
    content: '';
    display: inline-block;
    width: 12px;
    height: 12px;
    margin-right: 6px;
    border: 2px solid var(--node);
    border-radius: 3px;
    box-sizing: border-box;
    background: color-mix(in srgb, var(--node) 20%, transparent);
  }
  .advice,
  .range {
    color: var(--faint);
    font-size: 14px;
  }
  .measure {
    margin-bottom: 4px;
  }
  .technical {
    margin-top: auto;
    color: var(--faint);
    font-size: 12px;
  }
  h4 {
    margin-bottom: 4px;
    color: var(--good);
    font-size: 17px;
  }
  pre {
    padding: 12px 14px;
    border-radius: 8px;
    background: var(--well);
    font-size: 13px;
    white-space: pre-wrap;
  }
  .changes li + li {
    margin-top: 8px;
  }
  .changes pre {
    margin-top: 4px;
  }
  .facts details {
    margin: 0;
    border: 0;
    border-radius: 0;
  }
  .facts summary {
    padding: 6px 0;
    color: var(--faint);
    font-size: 13px;
    font-weight: 400;
  }
  .facts details pre {
    overflow-x: auto;
    white-space: pre;
  }
  pre code {
    -webkit-user-select: all;
    user-select: all;
  }
  .on-disk {
    display: grid;
    gap: 8px;
    font-size: 14px;
  }
  .facts ~ * {
    border-top: 1px solid var(--line);
  }
  .growth {
    margin-top: 4px;
    color: var(--bad);
    font-size: 14px;
    font-weight: 600;
  }
  .open {
    align-self: start;
    padding: 7px 12px;
    border: 1px solid var(--line);
    border-radius: 8px;
    color: var(--link);
    font-size: 14px;
    font-weight: 600;
    text-decoration: none;
  }
  @media (pointer: coarse) {
    .open,
    nav a {
      padding-block: 11px;
    }
  }

  figure {
    position: relative;
    display: grid;
    align-content: start;
    background: var(--well);
  }
  .view {
    position: relative;
    aspect-ratio: 4 / 3;
    overflow: hidden;
  }
  .view > * {
    position: absolute;
  }
  .view svg {
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .screen {
    border-radius: 1px;
    box-shadow:
      0 0 0 4px #14161c,
      0 0 0 5px #8888;
  }
  .insets {
    fill: #ffb40059;
    fill-rule: evenodd;
  }
  polygon {
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .halo {
    fill: none;
    stroke: #fff;
    stroke-width: 4;
  }
  .mark {
    fill: var(--node);
    fill-opacity: 0.16;
    stroke: var(--node);
    stroke-width: 2.5;
  }
  circle {
    fill: none;
    stroke: var(--node);
    stroke-width: 2;
    stroke-dasharray: 4 3;
    vector-effect: non-scaling-stroke;
  }
  .mark.bare {
    fill: none;
  }
  .touch {
    fill: #19d37599;
  }
  rect {
    fill: none;
    stroke: #14161c;
    stroke-width: 4;
    vector-effect: non-scaling-stroke;
  }
  rect.square {
    stroke: #fff;
    stroke-width: 2;
    stroke-dasharray: 6 4;
  }
  figcaption,
  .legend {
    padding: 9px 14px;
    color: var(--faint);
    font-size: 13px;
  }
  figcaption b {
    margin-right: 4px;
    color: var(--ink);
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 14px;
  }
  .key {
    vertical-align: -1px;
  }
  .key.touch {
    background: #19d375;
  }
  .key.insets {
    background: #ffb40099;
  }
  .key.square {
    border: 1px dashed var(--ink);
    border-radius: 0;
  }

  .range b {
    color: var(--ink);
  }
  .bar {
    position: relative;
    height: 10px;
    margin-top: 4px;
    border-radius: 5px;
    background: var(--well);
    overflow: hidden;
  }
  .bar + .range {
    margin-top: 8px;
  }
  .bar i {
    position: absolute;
    height: 100%;
    min-width: 3px;
    background: var(--tone);
  }
  .scale {
    position: relative;
    margin-top: 3px;
    color: var(--faint);
    font-size: 11px;
    white-space: nowrap;
  }
  .scale span {
    position: absolute;
    translate: -50%;
  }
  .scale em {
    float: right;
    font-style: normal;
  }
  .devices {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-top: 4px;
    font-size: 13px;
  }
  .devices li {
    padding: 2px 9px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--tone) 13%, transparent);
  }
</style>`;
