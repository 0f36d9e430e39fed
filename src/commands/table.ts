/** The only list of commands. Registration, the manifest, help, flags and the reference all derive from it. */
import type { Command } from './command.js';
import { solvers } from './solver-table.js';

export const commands: Command[] = [...solvers];

/** What people can type, as opposed to press. A name with a space is a subcommand of one of the groups. */
export const slashCommands: Command[] = commands.filter(
  (command) => command.kind === 'solver' || command.reach === 'anyone' || command.reach === 'manager',
);

export const groups: Record<string, string> = {
  daily: 'Run the daily puzzle in this channel',
  regano: 'Help, and your own data',
};
