import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

/** Runs the built `freecell-bot` to its end. */
export const runCommand = (args: string[], input?: string | Buffer) =>
  spawnSync(process.execPath, [MAIN, ...args], { encoding: 'utf8', input });
