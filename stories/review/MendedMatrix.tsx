import { DeviceMatrix, devices, type DeviceMatrixProps } from 'rectnode/review';
import { MendedScoreboard } from './Scoreboard.tsx';

const PHONES = devices.filter(({ name }) => /phone/i.test(name));

export const MendedMatrix = (props: DeviceMatrixProps) => (
  <DeviceMatrix devices={PHONES} {...props}>
    <MendedScoreboard />
  </DeviceMatrix>
);
