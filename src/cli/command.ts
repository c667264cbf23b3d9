/** One command of `npx gradelet`. */
export interface Command {
  /** Its arguments, then what it does and its flags, as `--help` prints them. */
  usage: string;
  run(args: string[]): Promise<void>;
}

/** A mistake in how a command was typed. It is printed with the command's usage. */
export class UsageError extends Error {}
