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

export function shard(pen: Pen, time: number): void {
  shadow(pen, 11);
  pen.translate(0, 3 * Math.sin(time * 2.5) - 26);
  glow(pen, '#ffd257', 0, 0, 46);
  shape(pen, '#f5a623', 'M0-18l11 14L0 17-11-4z');
  shape(pen, '#ffe9a6', 'M0-18v35L-11-4z');
  shape(pen, '#ffffff88', 'M0-18l11 14L0 0-11-4z');
}

export function slime(pen: Pen, { x, awake, frozen, health }: Slime, time: number): void {
  shadow(pen, 23);
  if (health < 3) {
    shape(pen, '#0b1226', 'M-17-45h34v6h-34z');
    shape(pen, '#ff6b81', `M-16-44h${(32 * health) / 3}v4H-16z`);
  }
  const squash = frozen ? 0 : 0.07 * Math.sin(awake ? time * 12 : time * 2 + x);
  pen.scale(1 + squash, 1 - squash);
  shape(pen, frozen ? '#9fe3ff' : '#b765f0', 'M-22-5C-22-40 22-40 22-5 22 5-22 5-22-5z');
  oval(pen, '#ffffff66', -9, -23, 5, 3);
  for (const side of [-7, 7]) oval(pen, '#25103f', side, -12, 3, awake ? 4.5 : 1.2);
}

export function mage(pen: Pen, { hero, steering, goal, time }: World): void {
  shadow(pen, 20);
  const isWalking = goal || steering[0] || steering[1];
  pen.translate(0, isWalking ? -3 * Math.abs(Math.sin(time * 11)) : 0);
  pen.scale(Math.cos(hero.heading) < 0 ? -1 : 1, 1);
  shape(pen, '#d9483f', 'M-9-32h18l8 31q-17 7-34 0z');
  shape(pen, '#a82f38', 'M-9-32h6l-3 34-11-3z');
  shape(pen, '#ffd257', 'M-12-18h24l1 4h-26z');
  oval(pen, '#ffd9b8', 1, -37, 11, 10);
  for (const x of [1, 8]) oval(pen, '#2b1b2e', x, -36, 1.5, 2);
  oval(pen, '#a82f38', 0, -45, 21, 6);
  shape(pen, '#d9483f', 'M-12-46q4-14-4-24 22 2 28 24-12 4-24 0z');
  shape(pen, '#ffd257', 'M-12-46l1-4q11 3 22 0l1 4q-12 4-24 0z');
  shape(pen, '#7a5140', 'M22 1h3l2-46h-3z');
  oval(pen, '#ffd9b8', 22, -22, 4);
  glow(pen, '#ffb45e', 26, -50, 28);
  oval(pen, '#fff0c9', 26, -50, 5);
}

export function firebolt(pen: Pen, heading: number): void {
  pen.translate(0, -20);
  pen.rotate(heading);
  glow(pen, '#ff8a3d', 0, 0, 38);
  shape(pen, '#ff8a3d', 'M0-9a9 9 0 0 1 0 18L-42 0z');
  shape(pen, '#fff0c9', 'M0-5a5 5 0 0 1 0 10L-20 0z');
}
