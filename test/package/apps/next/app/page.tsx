export { Hud as default } from '../hud';
