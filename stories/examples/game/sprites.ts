/** Each sprite is drawn about the point where it touches the ground. */
import type { Slime, World } from './world.ts';

export type Pen = CanvasRenderingContext2D;

export function oval(
  pen: Pen,
  color: string | CanvasGradient,
  x: number,
  y: number,
  width: number,
  height = width,
): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.ellipse(x, y, width, height, 0, 0, 2 * Math.PI);
  pen.fill();
}

function shape(pen: Pen, color: string, path: string): void {
  pen.fillStyle = color;
  pen.fill(new Path2D(path));
}

/** A shape with the dark line that marks out whatever moves or matters. */
function inked(pen: Pen, color: string, path: string): void {
  pen.strokeStyle = '#150f2b';
  pen.lineWidth = 3.5;
  pen.stroke(new Path2D(path));
  shape(pen, color, path);
}

/** `color` is six hex digits. */
export function glow(pen: Pen, color: string, x: number, y: number, radius: number, alpha = '88'): void {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, color + alpha);
  light.addColorStop(1, `${color}00`);
  oval(pen, light, x, y, radius);
}

const shadow = (pen: Pen, width: number): void => oval(pen, '#04141c55', 0, 0, width, width * 0.36);

export function pine(pen: Pen): void {
  shadow(pen, 30);
  shape(pen, '#3b2b33', 'M-4 1h8v-16h-8z');
  shape(pen, '#124550', 'M0-62L31-14Q0-4-31-14z');
  shape(pen, '#175a5e', 'M0-78L25-35Q0-26-25-35z');
  shape(pen, '#20736c', 'M0-94L18-56Q0-49-18-56z');
  shape(pen, '#8ff0c026', 'M0-94L-18-56l7 2-14 19 9 3-15 18q15 5 27 5z');
}

export function rock(pen: Pen): void {
  shadow(pen, 21);
  shape(pen, '#47607a', 'M-18 0l3-14 13-7 14 5 6 16q-18 7-36 0z');
  shape(pen, '#6c88a0', 'M-15-14l13-7 14 5-11 7z');
}

export function grass(pen: Pen): void {
  shape(pen, '#4fae86', 'M-6 0l-4-10 7 7 2-12 4 12 6-8-3 11z');
}

export function mushrooms(pen: Pen): void {
  glow(pen, '#ff8fc7', 0, -7, 24, '44');
  shape(pen, '#f3e6df', 'M-5 0h4v-9h-4zM7 2h3v-6h-3z');
  shape(pen, '#ff8fc7', 'M-12-8a9 8 0 0 1 18 0zM3-3a5.5 5 0 0 1 11 0z');
}

export function standingStone(pen: Pen): void {
  shadow(pen, 16);
  shape(pen, '#566f8c', 'M-11 1l2-37 10-7 9 6 2 38q-11 4-23 0z');
  shape(pen, '#7d97b2', 'M-11 1l2-37 10-7-4 46z');
  glow(pen, '#7ff3ff', 3, -21, 16, '66');
  shape(pen, '#c5faff', 'M3-29l4 8-4 8-4-8z');
}

export function flowers(pen: Pen): void {
  for (const [x, y] of [
    [-8, -5],
    [2, -10],
    [9, -2],
  ] as const) {
    shape(pen, '#3f9f78', `M${x - 0.7} ${y}h1.4v7h-1.4z`);
    oval(pen, '#d5e6ff', x, y, 3.2, 2.6);
    oval(pen, '#ffd257', x, y, 1.2);
  }
}

export function bush(pen: Pen): void {
  shadow(pen, 27);
  shape(pen, '#15524f', 'M-22 1a11 11 0 0 1 1-19 14 14 0 0 1 25-8 12 12 0 0 1 17 11 9 9 0 0 1 0 16q-21 5-43 0z');
  shape(pen, '#237563', 'M-23-8a9 9 0 0 1 4-9 12 12 0 0 1 22-7 10 10 0 0 1 14 7q-6 8-13 3-5 9-13 4-6 7-14 2z');
  for (const x of [-13, -1, 12]) oval(pen, '#ff8fa8', x, -11 + (x % 5) * 2, 2);
}

export function shard(pen: Pen, time: number): void {
  shadow(pen, 11);
  pen.translate(0, 3 * Math.sin(time * 2.5) - 26);
  glow(pen, '#ffd257', 0, 0, 50);
  inked(pen, '#f59a1b', 'M0-18l11 13L0 18-11-5z');
  shape(pen, '#ffc23d', 'M0-18v36L-11-5z');
  shape(pen, '#ffd65c', 'M0-18l11 13L0 0z');
  shape(pen, '#fffbe0', 'M0-18V0l-11-5z');
  shape(pen, '#fff', 'M12-23q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7z');
}

export function slime(pen: Pen, { x, awake, frozen, health }: Slime, time: number): void {
  shadow(pen, 26);
  if (health < 3) {
    inked(pen, '#1b1638', 'M-16-46h32v4h-32z');
    shape(pen, '#ff6b81', `M-16-46h${(32 * health) / 3}v4H-16z`);
  }
  const squash = frozen ? 0 : 0.07 * Math.sin(awake ? time * 12 : time * 2 + x);
  pen.scale(1 + squash, 1 - squash);
  inked(pen, frozen ? '#5fb9ee' : '#8d45d6', 'M-22-6C-22-42 22-42 22-6 22 5-22 5-22-6z');
  shape(pen, frozen ? '#b5ecff' : '#c27bff', 'M-21-11C-17-40 16-40 19-14 14-2-16-1-21-11z');
  oval(pen, '#ffffffb0', -9, -25, 5, 2.6);
  for (const side of [-8, 8]) {
    oval(pen, '#25103f', side, -14, 3.2, awake ? 4.5 : 1.2);
    if (awake) oval(pen, '#fff', side + 1, -16, 1.2);
  }
  oval(pen, '#25103f', 0, -8, awake ? 3 : 1.4, 1.6);
}

export function mage(pen: Pen, { hero, steering, goal, time, charge = 0 }: World): void {
  shadow(pen, 22);
  const isWalking = goal || steering[0] || steering[1];
  pen.translate(0, isWalking ? -3 * Math.abs(Math.sin(time * 11)) : 0);
  pen.scale(Math.cos(hero.heading) < 0 ? -1 : 1, 1);
  inked(pen, '#c9cdea', 'M-12-46q-5 12-2 21h26v-21z');
  inked(pen, '#e5483f', 'M-9-30h18l8 29q-17 7-34 0z');
  shape(pen, '#b32b3d', 'M-9-30h6l-3 32-11-3z');
  shape(pen, '#ffd257', 'M-13-16h26l1 4h-28z');
  inked(pen, '#ffd9b8', 'M-9-46h22v9a11 10 0 0 1-22 0z');
  shape(pen, '#f1f2ff', 'M-10-46h23v6l-5-3-6 3-2-3-10 8z');
  for (const x of [1, 8]) oval(pen, '#2b1b4e', x, -35, 1.6, 2.3);
  inked(pen, '#b32b3d', 'M-23-43q6-10 23-10 17-1 23 8-23 0-46 2z');
  inked(pen, '#e5483f', 'M-12-50q3-10 5-15-5-1-10 2 3-11 14-10 11 3 15 22-12 4-24 1z');
  shape(pen, '#ffd257', 'M-12-50l1.5-5q11 2 21.5-1l1 5q-12 4-24 1z');
  inked(pen, '#9a5c38', 'M24 1h2l3-46h-3z');
  inked(pen, '#ffd9b8', 'M20-21a4 4 0 1 0 8 0 4 4 0 1 0-8 0');
  const flame = 5 + charge * (9 + Math.sin(time * 30));
  glow(pen, '#ffb45e', 28, -46 - flame, 5.5 * flame);
  oval(pen, '#ff9a3d', 28, -46 - flame, flame + 1.5);
  oval(pen, '#fff6d9', 28, -46 - flame, flame - 1);
}

export function firebolt(pen: Pen, { heading, damage }: World['bolts'][number]): void {
  pen.translate(0, -20);
  pen.rotate(heading);
  pen.scale(0.6 + 0.4 * damage, 0.6 + 0.4 * damage);
  glow(pen, '#ff8a3d', 0, 0, 38);
  shape(pen, '#ff8a3d', 'M0-9a9 9 0 0 1 0 18l-26-1 6-4-22-4 22-4-8-4z');
  shape(pen, '#fff0c9', 'M0-5a5 5 0 0 1 0 10L-20 0z');
}
