import { DeviceMatrix, type DeviceMatrixProps } from 'rectnode/review';
import { Scoreboard } from './Scoreboard.tsx';

export const ScoreboardMatrix = (props: DeviceMatrixProps) => (
  <DeviceMatrix {...props}>
    <Scoreboard />
  </DeviceMatrix>
);
