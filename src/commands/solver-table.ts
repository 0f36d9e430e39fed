import type { Solver } from './command.js';

/** The solvers' part of the command table. The command line and the solver threads load only this part. */
export const solvers: Solver[] = [];
