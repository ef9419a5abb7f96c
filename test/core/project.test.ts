import { projectPoint } from 'rectnode/core';
import { Matrix4, OrthographicCamera, PerspectiveCamera, Vector3, type Camera } from 'three';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../support/expect-close.ts';
import { createRandom, type Random } from '../support/random.ts';

const EXACT = { tolerance: 1e-7 };

const viewProjection = (camera: Camera): Matrix4 =>
  new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);

const somewhere = (random: Random): Vector3 =>
  new Vector3(random.between(-50, 50), random.between(-50, 50), random.between(-50, 50));

/** Seeded cameras, each with a point, and that point in the camera's own space, where it looks down -z. */
function* views(create: (random: Random) => Camera) {
  for (let seed = 0; seed < 300; seed++) {
    const random = createRandom(seed);
    const camera = create(random);
    camera.position.copy(somewhere(random));
    camera.lookAt(somewhere(random));
    camera.rotateZ(random.between(-3, 3));
    camera.updateMatrixWorld();
    const point = somewhere(random).multiplyScalar(2);
    yield { camera, point, local: point.clone().applyMatrix4(camera.matrixWorldInverse) };
  }
}

const perspective = (random: Random) => new PerspectiveCamera(random.between(20, 110), random.between(0.4, 2.5));

describe('against three.js', () => {
  test('in front of a perspective camera it gives the same point, and the distance along the view', () => {
    const inFront = [...views(perspective)].filter(({ local }) => local.z < 0);
    expect(inFront.length).toBeGreaterThan(100);
    for (const { camera, point, local } of inFront) {
      const { x, y } = point.clone().project(camera);
      expectClose(projectPoint(viewProjection(camera).elements, point), [(1 + x) / 2, (1 - y) / 2, -local.z], EXACT);
    }
  });

  test('behind it the point lies on the side to turn to, where three.js gives the opposite one', () => {
    const behind = [...views(perspective)].filter(({ local }) => local.z > 0);
    expect(behind.length).toBeGreaterThan(50);
    for (const { camera, point, local } of behind) {
      const { x, y } = point.clone().project(camera);
      const projected = projectPoint(viewProjection(camera).elements, point);
      expectClose(projected, [(1 - x) / 2, (1 + y) / 2, -local.z], EXACT);
      expect([projected[0] > 0.5, projected[1] < 0.5]).toEqual([local.x > 0, local.y > 0]);
    }
  });

  test('an orthographic camera gives the distance from its near plane, negative where CSS2DRenderer hides', () => {
    const orthographic = (random: Random) => new OrthographicCamera(-40, random.between(5, 60), 30, -20, 2);
    for (const { camera, point, local } of views(orthographic)) {
      const { x, y, z } = point.clone().project(camera);
      const projected = projectPoint(viewProjection(camera).elements, point);
      expectClose(projected, [(1 + x) / 2, (1 - y) / 2, -local.z - 2], EXACT);
      expect(projected[2] < 0).toBe(z < -1);
    }
  });
});

// With 90 degrees of view, a point as far to the side as it is ahead is at the edge.
const SQUARE = viewProjection(new PerspectiveCamera(90, 1));

test('it takes lists, typed arrays and objects', () => {
  expectClose(projectPoint(SQUARE, { x: 4, y: 2, z: -4 }), [1, 0.25, 4], EXACT);
  expectClose(projectPoint(new Float32Array(SQUARE.elements), [4, 2, -4]), [1, 0.25, 4], EXACT);
  expectClose(projectPoint(SQUARE.elements, new Float32Array([4, 2, -4])), [1, 0.25, 4], EXACT);
});

test("a point in the camera's own plane is finite, and far to its side", () => {
  const [x, y, depth] = projectPoint(SQUARE, [-1, 0, 0]);
  expect(x).toBeLessThan(-1e6);
  expect([Number.isFinite(x), y, Math.abs(depth)]).toEqual([true, 0.5, 0]);
});

test.each<[unknown, unknown, RegExp]>([
  [[1, 0, 0], [0, 0, 0], /matrix is \[1, 0, 0\]\. Use 16 finite numbers/],
  [undefined, [0, 0, 0], /matrix is undefined/],
  [SQUARE.elements.with(0, NaN), [0, 0, 0], /matrix is \[NaN, /],
  [SQUARE, [1, 2], /point is \[1, 2\]\. Use finite numbers, \[x, y, z\]/],
  [SQUARE, { x: NaN, y: 0, z: 0 }, /point is \{x: NaN/],
  [SQUARE, null, /point is null/],
])('bad input %# names the value and the cure', (matrix, point, message) => {
  expect(() => projectPoint(matrix as never, point as never)).toThrow(message);
});
