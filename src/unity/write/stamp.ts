/** The first lines of an output file, by which a later import knows whether anyone has edited it. */
import { checksumOf } from '../read/assets.ts';
import { decodeText } from '../read/documents.ts';
import { printable } from '../summary.ts';

/** `source` names the file that was imported. */
export function stamped(source: string, text: string): string {
  const body = `// Imported from ${printable(source)} by rectnode. Drive it with its props, and the next import can replace it.\n${text}`;
  return `// Checksum ${checksumOf(body)}. Once this file is edited, only --force replaces it.\n${body}`;
}

/** The line that names its source, if it is as it was written. Git may have changed its line breaks. */
function sourceLineOf(file: Buffer): string | undefined {
  const [, checksum, body = ''] = /^\/\/ Checksum (\w+)\.[^\n]*\n([^]*)/.exec(decodeText(file)) ?? [];
  return checksum === checksumOf(body) ? body.split('\n', 1)[0] : undefined;
}

/** Whether nothing is lost by writing one file over another: both are from one source, and the old is unedited. */
export function supersedes(fresh: Buffer, old: Buffer): boolean {
  const source = sourceLineOf(old);
  return !!source && source === sourceLineOf(fresh);
}
