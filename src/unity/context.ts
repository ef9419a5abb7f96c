import type { Wiring } from './controls/wiring.ts';
import type { Constant } from './draft.ts';
import type { Sizes } from './layout/sizes.ts';
import type { Namer } from './names.ts';
import type { Assets, CopiedFile } from './read/assets.ts';
import type { Face, Fonts } from './read/fonts.ts';
import type { GameObject } from './read/hierarchy.ts';
import type { Materials } from './read/materials.ts';
import type { Sprites } from './read/sprites.ts';
import type { OmissionKind } from './summary.ts';
import type { Helper } from './write/helpers.ts';
import type { RuleSet } from './write/rules.ts';

/** What the components of one output file share. */
export interface FileContext {
  assets: Assets;
  sprites: Sprites;
  fonts: Fonts;
  materials: Materials;
  /** Keeps apart the props and variables of all the components, since one of them may pass on all the others'. */
  names: Namer;
  /** The objects that some event shows or hides, each with its key in the state. */
  switched: Map<GameObject, string>;
  /** Notes something that does not carry over. */
  leave(kind: OmissionKind, what: string, object: GameObject | undefined): void;
  /** Adds a picture to the output, and gives its URL. */
  urlOf(picture: CopiedFile): Constant;
  /** Adds a font to the output. */
  declare(face: Face): void;
  /** Adds a helper to the output, and gives its name. */
  helper(name: Helper): Constant;
  /** Adds some CSS rules to the output. */
  addRules(name: RuleSet): void;
}

/** One of a component's own props. */
export interface Parameter {
  name: string;
  type: string;
  doc?: string;
  initial?: string;
  isRequired?: boolean;
}

/** What is gathered while one root becomes one component. */
export interface Context extends FileContext {
  /** The canvas's Reference Pixels Per Unit. */
  pixelsPerUnit: number;
  wiring: Map<GameObject, Wiring>;
  sizes: Map<GameObject, Sizes>;
  parameters: Parameter[];
  /** The lines of its body. */
  statements: string[];
  /** What it takes from the state of the switched objects. */
  switching: Set<'active' | 'setActive'>;
}
