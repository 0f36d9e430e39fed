import type { Solver } from './command.js';
import { jumble } from './jumble.js';
import { unjumble } from './unjumble.js';

/** The solvers' part of the command table. The command line and the solver threads load only this part. */
export const solvers: Solver[] = [unjumble, jumble];
