import { RectCanvas, useCanvas } from 'rectnode';
import { Hud } from './hud.tsx';

export default { title: 'Trouble', parameters: { layout: 'fullscreen' }, render: () => <Hud /> };

function fail(message: string): never {
  throw new Error(message);
}

export const Throws = { render: () => fail('no such level') };

export const PlayThrows = { play: () => fail('no such button') };

export const NeverLoads = { loaders: [() => new Promise(() => {})] };

export const Spins = {
  play() {
    for (;;);
  },
};

function Fragile() {
  return useCanvas().width === 400 ? fail('too narrow') : <Hud width={60} />;
}

export const ThrowsAtOneWidth = {
  render: () => (
    <RectCanvas>
      <Fragile />
    </RectCanvas>
  ),
};

export const BadParameters = { parameters: { rectnode: { minTargetSize: 'large' } } };

export const Sound = {};
