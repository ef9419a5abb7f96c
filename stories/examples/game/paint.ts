import * as sprites from './sprites.ts';
import { glow, oval, type Pen } from './sprites.ts';
import {
  distance,
  ISLAND_RADIUS,
  LAIRS,
  polar,
  RING_SECONDS,
  SHARDS,
  shoreAt,
  type Point,
  type World,
} from './world.ts';

type Sprite = Point & { draw(pen: Pen): void };

const TURN = 2 * Math.PI;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** An SVG path, which the minimap draws too. */
export const SHORE = `M${Array.from({ length: 120 }, (_, index) => {
  const { x, y } = polar((index / 120) * TURN, shoreAt((index / 120) * TURN));
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}).join('L')}z`;

/** A sunflower spiral covers the island evenly, and looks unplanned. */
function scatter(count: number, turn: number, clearing: number): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = index * GOLDEN_ANGLE + turn + 0.2 * Math.sin(index * index);
    return polar(angle, Math.sqrt(index / count) * (shoreAt(angle) - 24));
  }).filter(({ x, y }) => Math.hypot(x, y) > clearing);
}

const hidesNothing = ({ x, y }: Point): boolean =>
  [...SHARDS, ...LAIRS].every((thing) => distance(thing, { x, y: y - 30 }) > 75);

const MEADOWS = scatter(26, 1, 150);
/** Four winding paths of flagstones lead away from the dais. */
const FLAGSTONES = [0.1, 1.55, 3.05, 4.7].flatMap((bearing) =>
  Array.from({ length: 11 }, (_, index) => {
    const { x, y } = polar(bearing + 0.2 * Math.sin(index / 1.7) + (index % 2) * 0.05, 120 + index * 31);
    return { x, y: y * 0.75, size: 15 - index / 2 + 2 * Math.sin(index * 5) };
  }),
);
const SCENERY: Sprite[] = [
  ...scatter(150, 0, 125).map((at) => ({ ...at, draw: sprites.grass })),
  ...scatter(44, 3.1, 135).map((at) => ({ ...at, draw: sprites.flowers })),
  ...scatter(22, 0.7, 200)
    .filter(hidesNothing)
    .map((at) => ({ ...at, draw: sprites.bush })),
  ...scatter(20, 2, 140).map((at) => ({ ...at, draw: sprites.mushrooms })),
  ...scatter(14, 4, 180).map((at) => ({ ...at, draw: sprites.rock })),
  ...scatter(72, 5.3, 290)
    .filter(hidesNothing)
    .map((at) => ({ ...at, draw: sprites.pine })),
  ...[0.9, 2.25, 3.9, 5.5].map(polarOnDais).map((at) => ({ ...at, draw: sprites.standingStone })),
];

function polarOnDais(angle: number): Point {
  const { x, y } = polar(angle, 112);
  return { x, y: y * 0.7 };
}

function ring(pen: Pen, color: string, { x, y }: Point, radius: number, width: number): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.beginPath();
  pen.ellipse(x, y, radius, radius * 0.7, 0, 0, TURN);
  pen.stroke();
}

function paintGround(pen: Pen, time: number): void {
  const shore = new Path2D(SHORE);
  const surf = 8 * Math.sin(time);
  pen.lineJoin = 'round';
  for (const [color, width] of [
    ['#12345a', 210 + surf],
    ['#1c5478', 110 + surf],
    ['#a9a88a', 56],
  ] as const) {
    pen.strokeStyle = color;
    pen.lineWidth = width;
    pen.stroke(shore);
  }
  pen.fillStyle = '#26705f';
  pen.fill(shore);
  pen.save();
  pen.clip(shore);
  for (const { x, y } of MEADOWS) oval(pen, '#2d7d67', x, y, 70 + (x % 25), 36 + (y % 12));
  pen.restore();
  for (const { x, y, size } of FLAGSTONES) {
    oval(pen, '#1d554f', x, y + 2.5, size + 1, size * 0.6);
    oval(pen, '#5a8a8a', x, y, size, size * 0.56);
  }

  const centre = { x: 0, y: 0 };
  oval(pen, '#2c4a5e', 0, 7, 96, 67);
  oval(pen, '#4a6a80', 0, 0, 96, 67);
  ring(pen, '#3b596f', centre, 80, 2);
  ring(pen, '#8ef0ff77', centre, 48, 2);
  pen.setLineDash([3, 9, 14, 9]);
  ring(pen, '#8ef0ffaa', centre, 63, 4);
  pen.setLineDash([]);
}

/** CSS px per world unit. The shorter side of any screen shows the same stretch of the island. */
export const zoomOf = ({ clientWidth, clientHeight }: HTMLCanvasElement): number =>
  Math.min(clientWidth, clientHeight) / (0.72 * ISLAND_RADIUS);

/** Draws the world with the hero in the middle. */
export function paint(canvas: HTMLCanvasElement, world: World): void {
  const { hero, time } = world;
  const density = Math.min(devicePixelRatio, 2);
  const zoom = zoomOf(canvas) * density;
  // Setting the size also clears the picture.
  canvas.width = canvas.clientWidth * density;
  canvas.height = canvas.clientHeight * density;
  const pen = canvas.getContext('2d')!;
  pen.setTransform(zoom, 0, 0, zoom, canvas.width / 2 - hero.x * zoom, canvas.height / 2 - hero.y * zoom);

  paintGround(pen, time);
  glow(pen, '#ffe2a8', hero.x, hero.y, 190, '30');
  if (world.goal) ring(pen, '#ffffffaa', world.goal, 14, 3);
  for (const { color, radius, age, ...at } of world.rings) {
    ring(pen, color, at, radius * Math.sqrt(age / RING_SECONDS), 10 * (1 - age / RING_SECONDS));
  }

  const reach = Math.hypot(canvas.width, canvas.height) / zoom / 2 + 100;
  const backToFront = [
    ...SCENERY,
    ...world.shards.map((shard) => ({ ...shard, draw: () => sprites.shard(pen, time + shard.x) })),
    ...world.slimes.map((slime) => ({ ...slime, draw: () => sprites.slime(pen, slime, time) })),
    ...world.bolts.map((bolt) => ({ ...bolt, draw: () => sprites.firebolt(pen, bolt) })),
    { ...hero, draw: () => sprites.mage(pen, world) },
  ]
    .filter((sprite) => distance(sprite, hero) < reach)
    .sort((a, b) => a.y - b.y);
  for (const { x, y, draw } of backToFront) {
    pen.save();
    pen.translate(x, y);
    draw(pen);
    pen.restore();
  }
}
