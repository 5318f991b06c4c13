import { spawnSync } from 'node:child_process';

export const hasFreecellSolver = !spawnSync('fc-solve', ['--version']).error;

/** Vitest runs this after the last test. */
export function teardown() {
  const skipped = [
    !process.env.POSTGRES_BIN && 'the PostgreSQL tests: set POSTGRES_BIN to the folder that holds initdb and pg_ctl',
    !process.env.REFERENCE_DATA && 'the checks against reference data: set REFERENCE_DATA to its folder',
    !hasFreecellSolver && "the replay of Freecell Solver's solutions: put fc-solve on PATH",
  ];
  for (const what of skipped.filter(Boolean)) console.log(`Skipped ${what}.`);
}
