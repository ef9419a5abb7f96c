import { Html } from '@react-three/drei';
import { advance, Canvas, useFrame } from '@react-three/fiber';
import { createRef } from 'react';
import { projectPoint, RectCanvas, RectMarker, RectMarkers, type RectMarkersElement } from 'rectnode';
import { Group, Matrix4, PerspectiveCamera, Scene, Vector3 } from 'three';
import { CSS2DObject, CSS2DRenderer } from 'three/addons/renderers/CSS2DRenderer.js';
import { createRandom } from '../../test/support/random.ts';
import { frame } from '../../test/support/timing.ts';
import { createStage } from '../page/kit.tsx';
import type { Scenario } from '../page/scenario.ts';

interface Options {
  frames: number;
  count?: number;
  /** Paints nearer markers on top. */
  stacks?: boolean;
  declutter?: boolean;
  /** A health bar in place of a name plate. */
  isBar?: boolean;
}

const [WIDTH, HEIGHT] = [1280, 720];
const PLATE = { className: 'plate', style: { width: 40, height: 14, font: '10px sans-serif', background: '#8af' } };
const BAR = { style: { ...PLATE.style, height: 8 } };

/** Units that walk in circles, all in view, so that every marker moves and many change their order in depth. */
function createWorld({ count = 1000, frames }: Options) {
  const stage = createStage();
  const random = createRandom(3);
  const camera = new PerspectiveCamera(50, WIDTH / HEIGHT);
  camera.position.set(0, 90, 60);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
  const homes = Array.from({ length: count }, () => [random.between(-60, 60), random.between(-55, 35)] as const);
  const units = homes.map(() => new Group());
  function walk(time: number): void {
    homes.forEach(([x, z], index) => {
      units[index]!.position.set(x + 3 * Math.cos(index + time / 10), 0, z + 3 * Math.sin(index + time / 10));
    });
  }
  return {
    stage,
    camera,
    units,
    viewProjection: new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    scenario: (draw: () => void): Scenario => ({
      async before() {
        // drei mounts each of its markers in a root of its own, a while later.
        for (let waited = 0; stage.host.querySelectorAll('.plate').length < count; waited++) {
          if (waited > 600) throw new Error(`Only ${stage.host.querySelectorAll('.plate').length} markers mounted.`);
          await frame();
        }
        walk(0);
        draw();
      },
      async run() {
        for (let time = 1; time <= frames; time++) {
          walk(time);
          draw();
          await frame();
        }
      },
      rects: () =>
        [...stage.host.querySelectorAll('.plate')].flatMap((plate) => {
          const { x, y, width, height } = plate.getBoundingClientRect();
          return [x, y, width, height];
        }),
    }),
  };
}

function createPlate(isBar?: boolean): HTMLElement {
  const plate = Object.assign(document.createElement('div'), {
    className: PLATE.className,
    textContent: isBar ? '' : 'Unit',
  });
  Object.assign(plate.style, PLATE.style, { position: 'absolute', width: '40px', height: isBar ? '8px' : '14px' });
  return plate;
}

export function rectnode(options: Options): Scenario {
  const { stage, units, viewProjection, scenario } = createWorld(options);
  const layer = createRef<RectMarkersElement>();
  function pointOf({ position }: Group) {
    const point = projectPoint(viewProjection, position);
    if (!options.stacks) point[2] = 0;
    return point;
  }
  stage.render(
    <RectCanvas>
      <RectMarkers ref={layer} declutter={options.declutter}>
        {units.map((unit) => (
          <RectMarker
            key={unit.id}
            at={() => pointOf(unit)}
            {...PLATE}
            {...(options.isBar ? BAR : { children: 'Unit' })}
          />
        ))}
      </RectMarkers>
    </RectCanvas>,
  );
  return scenario(() => layer.current!.update());
}

/** The least that can be done: the size is known, and nothing is hidden, clamped or decluttered. */
export function byHand(options: Options): Scenario {
  const { stage, units, viewProjection, scenario } = createWorld(options);
  const plates = units.map(() => stage.host.appendChild(createPlate(options.isBar)));
  const halfHeight = options.isBar ? 4 : 7;
  const point = new Vector3();
  return scenario(() =>
    units.forEach(({ position }, index) => {
      const { x, y, z } = point.copy(position).applyMatrix4(viewProjection);
      const { style } = plates[index]!;
      style.transform = `translate(${((1 + x) * WIDTH) / 2 - 20}px,${((1 - y) * HEIGHT) / 2 - halfHeight}px)`;
      if (options.stacks) style.zIndex = `${Math.round((1 - z) * 1e9)}`;
    }),
  );
}

export function css2d(options: Options): Scenario {
  const { stage, camera, units, scenario } = createWorld(options);
  const scene = new Scene();
  for (const unit of units) scene.add(unit.add(new CSS2DObject(createPlate())));
  const renderer = new CSS2DRenderer({ element: stage.host });
  renderer.setSize(WIDTH, HEIGHT);
  renderer.render(scene, camera);
  return scenario(() => renderer.render(scene, camera));
}

/** Takes over the drawing, and draws nothing: the other contenders pay for no WebGL either. */
function DrawNothing() {
  useFrame(() => {}, 1);
  return null;
}

export function drei(options: Options): Scenario {
  const { stage, camera, units, scenario } = createWorld(options);
  const portal = { current: stage.host };
  stage.render(
    <Canvas camera={camera} frameloop="never">
      <DrawNothing />
      {units.map((unit) => (
        <primitive key={unit.id} object={unit}>
          <Html center portal={portal} {...PLATE} children="Unit" />
        </primitive>
      ))}
    </Canvas>,
  );
  return scenario(() => advance(performance.now()));
}
