export { faultsOfTwoMoves, followerFaults } from '../../support/follower-scenes.tsx';
export { cameraPose, showCamera } from './cameras.tsx';
export { container, containerCases } from './containers.tsx';
export { focusCase, focusCases, focusedId } from './focus.ts';
export { crowd, list, listScroll, takeLog } from './hits.tsx';
export { holdable, takeHolds } from './holds.tsx';
export { adaptiveParity, parity, scriptFree, widensInWebKit } from './parity.tsx';
export { fillInTransition, scrollGallery, showGallery, windowSize } from './pictures.tsx';
export { cssAlone, marginProbes, scriptPath, scriptPathCases, scriptPathHydrated } from './script-path.tsx';
export { takeCssAway } from './take-css-away.ts';

const complaints: string[] = [];
addEventListener('error', ({ message }) => complaints.push(message));
console.warn = console.error = (...parts) => void complaints.push(parts.join(' '));

export const takeComplaints = () => complaints.splice(0);
