/** A browser runs no module from a file, so a link from a report on disk to a built folder would give a blank page. */
import { createHash } from 'node:crypto';
import { html, scriptOf } from './html.ts';

/** It is put in the page as text, so it can use nothing from outside itself. */
function explainOnClick(): void {
  const note = document.querySelector('template')!.content.firstElementChild!;
  addEventListener('click', (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="./"]');
    if (link?.protocol !== 'file:') return;
    event.preventDefault();
    // A story is reached from the served report. A page may need to be at the root of its server.
    const isStory = link.search.startsWith('?path=/story/');
    const from = isStory ? location : link;
    const folder = new URL(isStory ? /^\.\/(\.\.\/)*/.exec(link.getAttribute('href')!)![0] : '.', from.href).pathname;
    const path = decodeURIComponent(folder).replace(/^\/(?=\w:)/, '');
    const page = from.pathname.slice(folder.length) + from.search;
    note.querySelector('code')!.textContent = `npx http-server "${path}" -a 127.0.0.1 -o "${page}"`;
    link.after(note);
  });
}

const SCRIPT = `(${explainOnClick})()`;

export const ON_DISK_HASH = `sha256-${createHash('sha256').update(SCRIPT).digest('base64')}`;

export const ON_DISK = html`<template>
    <div class="on-disk" role="alert">
      <p>This link needs a web server, and this report was opened as a file. To serve it, run this in a terminal:</p>
      <pre><code></code></pre>
    </div> </template
  >${scriptOf(SCRIPT)}`;
