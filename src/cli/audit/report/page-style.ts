import { html } from './html.ts';

export const PAGE_STYLE = html`<style>
  :root {
    color-scheme: light dark;
    --paper: #f6f6f3;
    --card: #fff;
    --well: #ebebe7;
    --line: #deded8;
    --ink: #1b1c20;
    --faint: #62646c;
    --bad: #c81e3a;
    --good: #19744a;
    --known: #868a96;
    --link: #2450c8;
  }
  @media (prefers-color-scheme: dark) {
    :root {
      --paper: #131418;
      --card: #1d1f25;
      --well: #2a2d35;
      --line: #343741;
      --ink: #ecedf0;
      --faint: #a3a6b1;
      --bad: #ff7088;
      --good: #5ed39b;
      --known: #7c808d;
      --link: #94b1ff;
    }
  }
  .node-0 {
    --node: #ff2d78;
  }
  .node-1 {
    --node: #00a8e8;
  }
  .new,
  .widened,
  .bad {
    --tone: var(--bad);
  }
  .known {
    --tone: var(--known);
  }
  .good {
    --tone: var(--good);
  }

  * {
    box-sizing: border-box;
    margin: 0;
  }
  body {
    max-width: 1080px;
    margin: auto;
    padding: clamp(16px, 4vw, 40px);
    background: var(--paper);
    color: var(--ink);
    font:
      15px/1.45 system-ui,
      sans-serif;
    overflow-wrap: anywhere;
  }
  a {
    color: inherit;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  small,
  .folder {
    color: var(--faint);
    font-weight: 400;
  }

  footer {
    margin-top: 20px;
    font-size: 13px;
  }
  footer,
  header p {
    color: var(--faint);
  }
  h1 {
    margin: 4px 0;
    color: var(--tone);
    font-size: clamp(26px, 5vw, 38px);
    line-height: 1.15;
    letter-spacing: -0.02em;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin-top: 20px;
  }
  nav a {
    display: flex;
    gap: 10px;
    align-items: center;
    padding: 7px 8px 7px 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--card);
    font-size: 14px;
    font-weight: 600;
    text-decoration: none;
  }
  nav a:hover,
  .open:hover {
    border-color: currentColor;
  }
  h2 {
    margin: 36px 0 12px;
    font-size: 19px;
  }
  h2 small {
    margin-left: 8px;
    font-size: 14px;
    white-space: nowrap;
  }
  .status {
    flex: none;
    padding: 1px 8px;
    border-radius: 6px;
    background: var(--tone);
    color: var(--card);
    font-size: 12px;
    font-weight: 700;
    text-transform: capitalize;
  }
  .status.known {
    background: var(--well);
    color: var(--faint);
  }

  article,
  details {
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--card);
    overflow: hidden;
  }

  details {
    margin-top: 28px;
  }
  details + details {
    margin-top: 12px;
  }
  summary {
    padding: 12px 18px;
    color: var(--tone, inherit);
    font-weight: 700;
    cursor: pointer;
  }
  summary small {
    margin-left: 4px;
  }
  details li {
    padding: 9px 18px;
    border-top: 1px solid var(--line);
  }
  details a {
    font-weight: 600;
    text-decoration: none;
  }
  details a:hover {
    text-decoration: underline;
  }
  details p {
    color: var(--faint);
    font-size: 14px;
  }
</style>`;
