import { Canvas } from '@react-three/fiber';
import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { projectPoint, RectCanvas, type MarkerPoint, type RectMarkersElement } from 'rectnode';
import { Matrix4 } from 'three';
import { useTapGuard } from '../shared/use-tap-guard.ts';
import { CameraRig } from './CameraRig.tsx';
import { Overlay } from './Overlay.tsx';
import { Plate } from './Plate.tsx';
import { Figure, Scenery } from './Scenery.tsx';
import { useInLayer } from './use-in-layer.ts';
import { Waypoint } from './Waypoint.tsx';
import { above, ISLANDS, obey, UNITS, type Island, type Order, type Unit, type Vec3 } from './world.ts';
import '../shared/example.css';
import './scene.css';

const CAMERA = { position: [3, 12, 23], far: 200 } as const;
/** A plate is not shown from further away than this. */
const PLATE_RANGE = 42;

export function SkyIsles(): ReactElement {
  const [units, setUnits] = useState(UNITS);
  const [current, setCurrent] = useState(ISLANDS[0]!);
  const [goal, setGoal] = useState(current.position);
  const [selectedName, select] = useState<string>();
  const selected = units.find(({ name }) => name === selectedName);
  const tapGuard = useTapGuard(selectedName ?? '');

  const markers = useRef<RectMarkersElement>(null);
  const inLayer = useInLayer(markers);
  const [viewProjection] = useState(() => new Matrix4());
  const hasCamera = useRef(false);

  const project = (point: Vec3): MarkerPoint | null =>
    hasCamera.current ? inLayer(projectPoint(viewProjection, point)) : null;

  function platePoint(unit: Unit): MarkerPoint | null {
    if (unit === selected) return project(above(unit.position, 0.9));
    const point = project(above(unit.position, 2.1));
    return point && point[2]! < PLATE_RANGE ? point : null;
  }

  /** In the frame that draws the scene, so that the markers never trail it. Nothing renders. */
  function moveMarkers(): void {
    hasCamera.current = true;
    markers.current?.update();
  }

  const toggle = (unit: Unit): void => select(unit === selected ? undefined : unit.name);

  function travel(to: Island): void {
    setCurrent(to);
    setGoal([...to.position]);
    select(undefined);
  }

  function give(order: Order): void {
    if (order === 'Look') setGoal([...selected!.position]);
    setUnits(units.map((unit) => (unit === selected ? obey(unit, order) : unit)));
  }

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key !== 'Escape') return;
    markers.current!.querySelector<HTMLElement>('[aria-expanded=true]')?.focus();
    select(undefined);
  }

  return (
    <RectCanvas name="isles" className="example isles" onKeyDown={onKeyDown} {...tapGuard}>
      <Canvas
        frameloop="demand"
        flat
        shadows="percentage"
        camera={CAMERA}
        // Each new size makes a new drawing buffer, so wait for the last.
        resize={{ debounce: 100 }}
        role="img"
        aria-label="Islands that float among clouds"
        // A tap on a plate is no click here, and nor is the end of a drag.
        onPointerMissed={({ type }) => type === 'click' && select(undefined)}
      >
        <CameraRig goal={goal} viewProjection={viewProjection} onFrame={moveMarkers} />
        <Scenery />
        {units.map((unit) => (
          <Figure key={unit.name} unit={unit} onTap={() => toggle(unit)} />
        ))}
      </Canvas>

      <Overlay layer={markers} title={`The ${current.name}`} isBare={!!selected}>
        {units.map((unit) => (
          <Plate
            key={unit.name}
            unit={unit}
            at={() => platePoint(unit)}
            isSelected={unit === selected}
            onPress={() => toggle(unit)}
            onOrder={give}
          />
        ))}
        {ISLANDS.map((island) => (
          <Waypoint
            key={island.name}
            island={island}
            isCurrent={island === current}
            project={project}
            onPress={() => travel(island)}
          />
        ))}
      </Overlay>
    </RectCanvas>
  );
}
