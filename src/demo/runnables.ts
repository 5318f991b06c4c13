import { OptionType } from './protocol.ts';
import type { CommandDefinition, OptionDefinition } from './schemas.ts';

/** Something that a person can run, such as `undo` or `freecell deal`. */
export interface Runnable {
  name: string;
  description: string;
  options: OptionDefinition[];
}

/** A command's subcommands, or the command itself if it has none. */
export function runnables({ name, description, options }: CommandDefinition): Runnable[] {
  const subcommands = options?.filter((option) => option.type === OptionType.subcommand) ?? [];
  if (subcommands.length === 0) {
    return [{ name, description, options: options?.filter((option) => option.type !== OptionType.subcommand) ?? [] }];
  }
  return subcommands.map((sub) => ({
    name: `${name} ${sub.name}`,
    description: sub.description,
    options: sub.options ?? [],
  }));
}
