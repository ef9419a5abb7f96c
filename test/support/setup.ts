import { afterAll, afterEach } from 'vitest';
import { checkWarnings, recordWarnings } from './warnings.ts';

recordWarnings();
// Hooks run last-registered first, so these also see what every other clean-up logs.
afterEach(checkWarnings);
afterAll(checkWarnings);
