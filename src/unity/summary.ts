const HEADINGS = {
  prefab: 'Missing prefabs',
  script: 'Custom scripts',
  sprite: 'Missing sprites',
  font: 'Missing fonts (Arial stands in)',
  component: 'Unsupported components',
  setting: 'Unsupported settings',
};

export type OmissionKind = keyof typeof HEADINGS;

/** Something that did not carry over. */
export interface Omission {
  kind: OmissionKind;
  what: string;
  /** The path of the object that has it. */
  path: string;
}

/** Text from a file, on one line and with nothing that a terminal would obey. */
export const printable = (text: string): string => text.replace(/[\p{C}\p{Zl}\p{Zp}]+/gu, ' ');

/** Each thing under its kind, with the objects that have it. */
export function summarize(omissions: Omission[]): string[] {
  return Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const paths = new Map<string, Set<string>>();
    for (const { what, path } of omissions.filter((omission) => omission.kind === kind)) {
      paths.set(what, (paths.get(what) ?? new Set<string>()).add(path));
    }
    const lines = [...paths].flatMap(([what, all]) => [`  ${what}`, ...[...all].map((path) => `    ${path}`)]);
    return lines.length ? ['', `${heading}:`, ...lines.map(printable)] : [];
  });
}
