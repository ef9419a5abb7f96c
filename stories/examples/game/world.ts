/** The game's rules. Nothing here knows of React or of the HUD. */
import type { Vec2 } from 'rectnode';

export interface Point {
  x: number;
  y: number;
}

export interface Slime extends Point {
  health: number;
  awake: boolean;
  /** Seconds until it thaws. */
  frozen: number;
}

export interface World {
  time: number;
  hero: Point & { heading: number; health: number; mana: number; dashing: number };
  /** The direction of the stick or the keys, at most 1 long. */
  steering: Vec2;
  /** Where the ground was tapped. */
  goal?: Point;
  /** From 0 to 1, while Firebolt is held. */
  charge?: number;
  slimes: Slime[];
  shards: Point[];
  bolts: (Point & { heading: number; damage: number; age: number })[];
  rings: (Point & { radius: number; color: string; age: number })[];
  /** Seconds until each ability is ready. */
  cooldowns: Record<AbilityName, number>;
}

export const ABILITIES = {
  Firebolt: { cost: 6, cooldown: 0.35 },
  Frost: { cost: 30, cooldown: 5 },
  Heal: { cost: 25, cooldown: 8 },
  Dash: { cost: 10, cooldown: 2 },
};

export type AbilityName = keyof typeof ABILITIES;

export const ABILITY_NAMES = Object.keys(ABILITIES) as AbilityName[];

export const ISLAND_RADIUS = 620;
export const RING_SECONDS = 0.6;
const FROST_RADIUS = 210;
const CHARGE_SECONDS = 0.9;

export const polar = (angle: number, radius: number): Point => ({
  x: Math.cos(angle) * radius,
  y: Math.sin(angle) * radius,
});
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

/** How far the shore is from the island's centre. */
export const shoreAt = (angle: number): number =>
  ISLAND_RADIUS - 70 + 42 * Math.sin(3 * angle + 1) + 20 * Math.sin(7 * angle);

export const SHARDS = [
  polar(-0.2, 150),
  polar(2.9, 290),
  polar(-1.5, 260),
  polar(1.1, 380),
  polar(-2.4, 450),
  polar(0, 490),
];

export const LAIRS = [
  polar(0.05, 250),
  polar(-2.9, 240),
  polar(1.7, 230),
  polar(-1.2, 320),
  polar(-2.2, 400),
  polar(0.8, 430),
];

export function createWorld(): World {
  return {
    time: 0,
    hero: { x: 0, y: 0, heading: 0, health: 72, mana: 100, dashing: 0 },
    steering: [0, 0],
    goal: undefined,
    slimes: LAIRS.map((lair) => ({ ...lair, health: 3, awake: false, frozen: 0 })),
    shards: SHARDS,
    bolts: [],
    rings: [],
    cooldowns: { Firebolt: 0, Frost: 0, Heal: 0, Dash: 0 },
  };
}

function advance(body: Point, heading: number, length: number): void {
  const { x, y } = polar(heading, length);
  body.x += x;
  body.y += y;
}

function ripple(world: World, { x, y }: Point, radius: number, color: string): void {
  world.rings.push({ x, y, radius, color, age: 0 });
}

export const canCast = (world: World, name: AbilityName): boolean =>
  !world.cooldowns[name] && world.hero.mana >= ABILITIES[name].cost;

export function cast(world: World, name: AbilityName): void {
  if (!canCast(world, name)) return;
  const { hero } = world;
  hero.mana -= ABILITIES[name].cost;
  world.cooldowns[name] = ABILITIES[name].cooldown;

  if (name === 'Firebolt') {
    const [nearest] = world.slimes.toSorted((a, b) => distance(hero, a) - distance(hero, b));
    const heading = nearest && distance(hero, nearest) < 400 ? bearing(hero, nearest) : hero.heading;
    world.bolts.push({ x: hero.x, y: hero.y, heading, damage: 1 + Math.floor(2 * (world.charge ?? 0)), age: 0 });
  } else if (name === 'Frost') {
    for (const slime of world.slimes) if (distance(hero, slime) < FROST_RADIUS) slime.frozen = 4;
    ripple(world, hero, FROST_RADIUS, '#a5e8ff');
  } else if (name === 'Heal') {
    hero.health = Math.min(100, hero.health + 35);
    ripple(world, hero, 70, '#9dffb8');
  } else {
    hero.dashing = 0.2;
  }
}

export function beginCharge(world: World): void {
  world.charge ??= 0;
}

export function dropCharge(world: World): void {
  world.charge = undefined;
}

export function releaseCharge(world: World): void {
  if (world.charge !== undefined) cast(world, 'Firebolt');
  dropCharge(world);
}

function moveHero(world: World, seconds: number): void {
  const { hero, goal } = world;
  const [x, y] = world.steering;
  const pace = Math.hypot(x, y);
  if (pace || (goal && distance(hero, goal) < 10)) world.goal = undefined;
  if (pace) hero.heading = Math.atan2(y, x);
  else if (world.goal) hero.heading = bearing(hero, world.goal);
  advance(hero, hero.heading, (hero.dashing ? 800 : world.goal ? 170 : 170 * pace) * seconds);
  hero.dashing = Math.max(0, hero.dashing - seconds);

  const angle = Math.atan2(hero.y, hero.x);
  if (Math.hypot(hero.x, hero.y) > shoreAt(angle)) {
    Object.assign(hero, polar(angle, shoreAt(angle)));
    world.goal = undefined;
  }
}

function moveSlime(world: World, slime: Slime, seconds: number): void {
  const range = distance(slime, world.hero);
  slime.awake ||= range < 150;
  slime.frozen = Math.max(0, slime.frozen - seconds);
  if (!slime.awake || slime.frozen) return;
  if (range > 34) advance(slime, bearing(slime, world.hero), 75 * seconds);
  else world.hero.health = Math.max(0, world.hero.health - 14 * seconds);
}

/** Returns whether the bolt flies on. */
function moveBolt(world: World, bolt: World['bolts'][number], seconds: number): boolean {
  advance(bolt, bolt.heading, 480 * seconds);
  bolt.age += seconds;
  const struck = world.slimes.find((slime) => distance(slime, bolt) < 28);
  if (!struck) return bolt.age < 1;
  struck.health -= bolt.damage;
  struck.awake = true;
  world.slimes = world.slimes.filter((slime) => slime.health > 0);
  ripple(world, struck, 44 * bolt.damage, '#ffb45e');
  return false;
}

export function step(world: World, seconds: number): void {
  const { hero, cooldowns } = world;
  world.time += seconds;
  hero.mana = Math.min(100, hero.mana + 5 * seconds);
  for (const name of ABILITY_NAMES) cooldowns[name] = Math.max(0, cooldowns[name] - seconds);
  if (world.charge !== undefined) world.charge = Math.min(1, world.charge + seconds / CHARGE_SECONDS);

  moveHero(world, seconds);
  world.bolts = world.bolts.filter((bolt) => moveBolt(world, bolt, seconds));
  for (const slime of world.slimes) moveSlime(world, slime, seconds);
  world.rings = world.rings.filter((ring) => (ring.age += seconds) < RING_SECONDS);

  const found = world.shards.find((shard) => distance(shard, hero) < 34);
  if (found) {
    world.shards = world.shards.filter((shard) => shard !== found);
    ripple(world, found, 60, '#ffe08a');
  }
}

export const outcomeOf = (world: World): 'won' | 'lost' | undefined =>
  !world.shards.length ? 'won' : !world.hero.health ? 'lost' : undefined;
