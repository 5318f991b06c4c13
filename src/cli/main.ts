#!/usr/bin/env node
// Each command loads its own code, so that `solve` and `--help` do not wait for discord.js.
import { type Command, InvalidArgumentError, Option, program } from 'commander';
import { puzzleCommand } from './puzzle.ts';
import { reviewCommand } from './review.ts';
import { SETUP_EXIT_CODE, SetupError } from './setup-error.ts';
import { solveCommand } from './solve.ts';

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('A port is a number up to 65535.');
  return Number(text);
}

function parseId(text: string, earlier?: string): string {
  if (earlier) throw new InvalidArgumentError('Give one id at a time.');
  if (!/^\d{17,20}$/.test(text)) throw new InvalidArgumentError('A Discord id is a number of 17 to 20 digits.');
  return text;
}

program.name('freecell-bot').description('FreeCell for Discord');

program
  .command('start')
  .description('run the bot, with settings from the environment or .env')
  .action(async () => {
    const { botSettings, variables } = await import('./settings.ts');
    const settings = botSettings(variables());
    await (await import('./run.ts')).runBot(settings);
  });

program
  .command('demo')
  .description('play in a browser, against a local stand-in for Discord')
  .option('--port <port>', 'the port to serve on; 0 for any free one', parsePort, 4617)
  .option('--database <file>', "the demo's own SQLite file", 'data/demo.sqlite')
  .action(async (options) => (await import('./demo.ts')).runDemo(options));

program.addCommand(solveCommand);
program.addCommand(reviewCommand);
program.addCommand(puzzleCommand);

program
  .command('backup')
  .description('copy the SQLite database to a new file, while the bot runs')
  .argument('<file>', 'where to write the copy')
  .action(async (file: string) => {
    const { databaseUrl, variables } = await import('./settings.ts');
    await (await import('./upkeep.ts')).backUp(databaseUrl(variables()), file);
  });

program
  .command('copy')
  .description('copy all data to an empty database, with the bot stopped')
  .argument('<from>', 'a sqlite:// or postgres:// address')
  .argument('<to>', 'another')
  .action(async (from: string, to: string) => (await import('./upkeep.ts')).copy(from, to));

program
  .command('check')
  .description('read every record, and name those that are damaged or missing')
  .option('--repair', 'rebuild what can be derived from other records, with the bot stopped')
  .action(async ({ repair = false }: { repair?: boolean }) => {
    const { databaseUrl, variables } = await import('./settings.ts');
    const isSound = await (await import('./upkeep.ts')).check(databaseUrl(variables()), repair);
    if (!isSound) process.exitCode = 1;
  });

program
  .command('forget')
  .description('delete all records of a user or a server')
  .addOption(new Option('--user <id>', 'a Discord user id').argParser(parseId).conflicts('server'))
  .option('--server <id>', 'a Discord server id; its players keep their own games', parseId)
  .action(async ({ user, server }: { user?: string; server?: string }, command: Command) => {
    const id = user ?? server ?? command.error('error: give --user <id> or --server <id>');
    const { databaseUrl, variables } = await import('./settings.ts');
    await (await import('./upkeep.ts')).forget(databaseUrl(variables()), { kind: user ? 'user' : 'server', id });
  });

try {
  await program.parseAsync();
} catch (error) {
  const isSetup = error instanceof SetupError;
  console.error(
    isSetup ? error.message : `freecell-bot stopped: ${error instanceof Error ? error.message || error.name : error}`,
  );
  process.exit(isSetup ? SETUP_EXIT_CODE : 1);
}
