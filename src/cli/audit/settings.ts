import { DEFAULTS, LARGEST } from '../../review/audit/options.ts';
import type { AuditOptions, FindingKind, Place } from '../../review/audit/types.ts';
import { devices, type Device } from '../../review/devices.ts';
import { readArguments, UsageError } from '../command.ts';

const FORMATS = ['text', 'json', 'markdown'] as const;

export type Format = (typeof FORMATS)[number];

/** The screens that one target is audited on, and what is looked for there. */
export interface Screens extends Pick<AuditOptions, 'minTargetSize' | 'minTextSize'> {
  widths: readonly [min: number, max: number];
  devices: readonly Device[];
  kinds: readonly FindingKind[];
  /** All that was looked at, with the heights that the target's own conditions added. */
  places: Place[];
}

export interface Settings {
  /** A URL, a folder or an HTML file, as it was typed. */
  source: string;
  /** Only what the flags say. The rest is left to each story. */
  screens: Partial<Pick<Screens, 'widths' | 'devices'> & { heights: number[] }>;
  stories: string[];
  format: Format;
  report: string | undefined;
  publicUrl: string | undefined;
  baseline: string | undefined;
  updatesBaseline: boolean;
  proposesMends: boolean;
  isVerbose: boolean;
  timeoutSeconds: number;
  jobs: number;
}

const FLAGS = {
  widths: { type: 'string' },
  heights: { type: 'string' },
  devices: { type: 'string' },
  stories: { type: 'string', multiple: true },
  format: { type: 'string', default: 'text' },
  report: { type: 'string' },
  'public-url': { type: 'string' },
  baseline: { type: 'string' },
  'update-baseline': { type: 'boolean', default: false },
  mend: { type: 'boolean', default: false },
  verbose: { type: 'boolean', default: false },
  timeout: { type: 'string', default: '30' },
  jobs: { type: 'string', default: '1' },
} as const;

function refuse(flag: keyof typeof FLAGS, value: string, cure: string): never {
  throw new UsageError(`--${flag} is ${JSON.stringify(value)}. Use ${cure}.`);
}

const isWhole = (text: string, most: number): boolean => /^\s*\d+\s*$/.test(text) && +text >= 1 && +text <= most;

const isScreenSize = (text: string): boolean => isWhole(text, LARGEST);

function readWidths(text: string): Screens['widths'] {
  const [min = '', max = min, ...extra] = text.split('-');
  if (isScreenSize(min) && isScreenSize(max) && +min <= +max && extra.length === 0) return [+min, +max];
  return refuse('widths', text, `whole px from 1 to ${LARGEST}, the smaller first, such as 320-2560`);
}

function readHeights(text: string): number[] {
  const heights = text.split(',');
  if (heights.every(isScreenSize)) return [...new Set(heights.map(Number))];
  return refuse('heights', text, `whole px from 1 to ${LARGEST}, with commas between, such as 700,900`);
}

/** So that "small-phone" needs no quotes. */
const spelling = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

function readDevices(text: string): Screens['devices'] {
  if (spelling(text) === 'all') return DEFAULTS.devices;
  if (spelling(text) === 'none') return [];
  const wanted = text.split(',').map(spelling);
  if (wanted.every((each) => devices.some(({ name }) => spelling(name) === each))) {
    return DEFAULTS.devices.filter(({ name }) => wanted.includes(spelling(name)));
  }
  return refuse('devices', text, `all, none, or some of these: ${devices.map(({ name }) => name).join(', ')}`);
}

export const isWebAddress = (text: string): boolean => /^https?:\/\//i.test(text) && URL.canParse(text);

export function readSettings(args: string[]): Settings {
  const { values, positionals } = readArguments(args, FLAGS);
  const { widths, heights, devices, stories = [], report, baseline, timeout, jobs } = values;
  const { 'public-url': publicUrl, 'update-baseline': updatesBaseline, verbose: isVerbose } = values;
  const [source, extra] = positionals;

  if (!source) throw new UsageError('Name what to audit: a URL, or the folder of a built Storybook or site.');
  if (extra !== undefined) {
    throw new UsageError(`It audits one URL or folder, and "${extra}" is a second. Quote a value with a space or a *.`);
  }
  const format = FORMATS.find((name) => name === values.format);
  if (!format) refuse('format', values.format, 'text, json or markdown');
  if (report === '') refuse('report', report, 'the path of a folder');
  if (baseline === '') refuse('baseline', baseline, 'the path of a file');
  if (updatesBaseline && !baseline) throw new UsageError('--update-baseline needs --baseline FILE, to write to.');
  if (publicUrl !== undefined && !isWebAddress(publicUrl)) refuse('public-url', publicUrl, 'an http or https URL');
  if (!isWhole(timeout, 3600)) refuse('timeout', timeout, 'whole seconds from 1 to 3600');
  if (!isWhole(jobs, 64)) refuse('jobs', jobs, 'a whole number from 1 to 64');

  const screens = {
    ...(widths !== undefined && { widths: readWidths(widths) }),
    ...(heights !== undefined && { heights: readHeights(heights) }),
    ...(devices !== undefined && { devices: readDevices(devices) }),
  };
  const rest = { proposesMends: values.mend, timeoutSeconds: +timeout, jobs: +jobs };
  return { source, screens, stories, format, report, publicUrl, baseline, updatesBaseline, isVerbose, ...rest };
}
