import type { ThreeEvent } from '@react-three/fiber';
import { memo, type ReactElement } from 'react';
import { ISLANDS, type Island, type Unit, type Vec3 } from './world.ts';

interface SolidProps {
  /** The middle of its base. */
  at?: Vec3;
  /** Its radius at the base and at the top, and its height. */
  size: Vec3;
  sides?: number;
  lean?: number;
  color: string;
}

/** A prism, a cone or something between. Nearly all of the scene is made of these. */
function Solid({ at, size: [base, top, height], sides = 7, lean = 0, color }: SolidProps): ReactElement {
  return (
    <group position={at ?? 0} rotation-z={lean}>
      <mesh position-y={height / 2} castShadow receiveShadow>
        <cylinderGeometry args={[top, base, height, sides]} />
        <meshLambertMaterial color={color} flatShading />
      </mesh>
    </group>
  );
}

const around = (turn: number, radius: number, y = 0): Vec3 => [
  radius * Math.sin(turn * 2 * Math.PI),
  y,
  radius * Math.cos(turn * 2 * Math.PI),
];

const Tower = ({ at, radius, height }: { at: Vec3; radius: number; height: number }): ReactElement => (
  <group position={at}>
    <Solid size={[radius * 1.1, radius, height]} sides={8} color="#f3e7d3" />
    <Solid at={[0, height - 0.3, 0]} size={[radius, radius * 1.2, 0.3]} sides={8} color="#cdbba6" />
    <Solid at={[0, height, 0]} size={[radius * 1.35, 0, radius * 1.8]} sides={8} color="#e2574c" />
    <Solid at={[0, height * 0.58, radius * 0.88]} size={[0.22, 0.22, 0.55]} color="#453a5e" />
  </group>
);

const LANDMARKS: Record<Island['landmark'], ReactElement> = {
  keep: (
    <>
      <Solid at={[0, 0, 2]} size={[3.2, 3.1, 0.04]} sides={9} color="#e6cf96" />
      <Solid at={[0, 0, -3]} size={[2.5, 2.4, 1.5]} sides={8} color="#dfd0bb" />
      <Solid at={[0, 0, -1.05]} size={[0.6, 0.6, 1.1]} color="#6b4a3a" />
      <Tower at={[0, 0, -3]} radius={1.1} height={3.8} />
      <Tower at={[-2.2, 0, -2]} radius={0.7} height={2.4} />
      <Tower at={[2.2, 0, -2]} radius={0.7} height={2.4} />
    </>
  ),
  lighthouse: (
    <>
      {['#fff6ea', '#e2574c', '#fff6ea', '#e2574c'].map((color, step) => (
        <Solid key={step} at={[0, step, 0]} size={[1.1 - step / 9, 1.1 - (step + 1) / 9, 1]} color={color} />
      ))}
      <Solid at={[0, 4, 0]} size={[0.5, 0.5, 0.8]} color="#ffe066" />
      <Solid at={[0, 4.8, 0]} size={[0.9, 0, 0.8]} color="#453a5e" />
    </>
  ),
  crystals: (
    <>
      {[-0.7, -0.3, 0.05, 0.4, 0.8].map((lean, index) => (
        <Solid
          key={lean}
          at={[-lean, -0.3, index % 2]}
          size={[0.8, 0.1, 4.2 - 2.4 * Math.abs(lean)]}
          sides={5}
          lean={lean}
          color={index % 2 ? '#7fe3f0' : '#b892ff'}
        />
      ))}
    </>
  ),
  stones: (
    <>
      {[0, 1, 2, 3, 4, 5, 6].map((step) => (
        <Solid
          key={step}
          at={around((step + 0.5) / 7, 2.4)}
          size={[0.55, 0.4, 1.4 + (step % 3) / 3]}
          sides={4}
          color="#c9c6d8"
        />
      ))}
    </>
  ),
};

function Land({ landmark, position, radius }: Island): ReactElement {
  const trees = Math.round(radius * 1.7);
  return (
    <group position={position}>
      <Solid at={[0, -0.5, 0]} size={[radius * 1.02, radius, 0.5]} sides={11} color="#8fcf63" />
      <Solid at={[0, -1.7, 0]} size={[radius * 0.88, radius * 0.98, 1.2]} sides={11} color="#b9825a" />
      <Solid at={[0, -1.7 - radius, 0]} size={[0.4, radius * 0.84, radius]} sides={8} color="#85709b" />
      {Array.from({ length: trees }, (_, tree) => (
        <group
          key={tree}
          position={around(0.24 + (0.54 * tree) / trees, radius * (tree % 2 ? 0.86 : 0.74))}
          scale={0.7 + ((tree * 5) % 4) / 7}
        >
          <Solid size={[0.16, 0.14, 0.6]} color="#7a5238" />
          <Solid at={[0, 0.5, 0]} size={[0.85, 0.25, 1]} color={tree % 3 ? '#2f8f68' : '#f2a541'} />
          <Solid at={[0, 1.2, 0]} size={[0.62, 0, 1.2]} color={tree % 3 ? '#42a876' : '#f7bf55'} />
        </group>
      ))}
      {LANDMARKS[landmark]}
    </group>
  );
}

const Cloud = ({ at }: { at: Vec3 }): ReactElement => (
  <group position={at} rotation-y={at[0]} scale={[1, 0.55, 1]}>
    {[-2.4, 0, 2.2].map((x) => (
      <mesh key={x} position-x={x} scale={x ? 1.6 : 2.4}>
        <icosahedronGeometry args={[1, 1]} />
        <meshLambertMaterial color="#b9aebd" emissive="#a79cb5" flatShading />
      </mesh>
    ))}
  </group>
);

export const Scenery = memo(function Scenery(): ReactElement {
  return (
    <>
      <hemisphereLight args={['#e4edff', '#c99ab0', 1.9]} />
      <directionalLight position={[-14, 20, 12]} color="#fff0d2" intensity={1.9} castShadow shadow-normalBias={0.08}>
        <orthographicCamera attach="shadow-camera" args={[-10, 10, 10, -10, 1, 60]} />
      </directionalLight>
      {ISLANDS.map((island) => (
        <Land key={island.name} {...island} />
      ))}
      {Array.from({ length: 16 }, (_, cloud) => (
        <Cloud key={cloud} at={around(cloud * 0.382, 17 + cloud * 2.6, -11 - (cloud % 3) * 3)} />
      ))}
    </>
  );
});

/** Further than this in px, the pointer was orbiting the camera. */
const TAP_SLOP = 8;

/** The shield's ball takes taps even when it is not drawn, which gives a finger more than the thin figure to aim at. */
export function Figure({ unit, onTap }: { unit: Unit; onTap: () => void }): ReactElement {
  const { side, position, health, isShielded } = unit;
  const [robe, hat] = side === 'ally' ? ['#3f7de8', '#2b4fa8'] : ['#d9405a', '#46304f'];

  function onClick({ delta, stopPropagation }: ThreeEvent<MouseEvent>): void {
    stopPropagation();
    if (delta <= TAP_SLOP) onTap();
  }

  return (
    <group position={position} onClick={onClick}>
      <group rotation-z={health ? 0 : 1.3}>
        <Solid size={[0.48, 0.22, 0.9]} color={robe} />
        <Solid at={[0, 0.9, 0]} size={[0.25, 0.3, 0.38]} color="#ffd9b8" />
        <Solid at={[0, 1.26, 0]} size={[0.46, 0, 0.55]} color={hat} />
        <Solid at={[0.58, 0, 0.1]} size={[0.04, 0.04, 1.5]} color="#6b4a3a" />
      </group>
      <mesh position-y={0.8} visible={!!isShielded}>
        <icosahedronGeometry args={[1.1, 1]} />
        <meshLambertMaterial color="#a5ecff" transparent opacity={0.4} flatShading />
      </mesh>
    </group>
  );
}
