import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';

/** Each is a file of the German catalogue, and a mistake to make in it. */
const MISTAKES = {
  missing: ['table', /^ +yourMove: .*\n/m, ''],
  missingDeepDown: ['account', /, light: '[^']*'/, ''],
  unknown: ['table', 'yourMove:', "myMove: '', yourMove:"],
  textForFunction: ['table', / undid: .*/, " undid: 'Rückgängig',"],
  functionForText: ['table', 'yourMove:', 'yourMove: () =>'],
  factTooMany: ['table', 'undid: (move)', 'undid: (move, count)'],
  factOfWrongKind: ['table', / undid: .*/, ' undid: (move) => moves(move),'],
  pluralWithoutOther: ['game', ", other: '# Siege'", ''],
  typingWithoutCells: ['typing', /^ +cell: \[.*\n/m, ''],
};

test('a missing or misshapen entry fails the type checker, and nothing else in the catalogue does', () => {
  const folder = scratchFolder();
  cpSync('src', folder, { recursive: true });
  for (const [name, [topic, right, wrong]] of Object.entries(MISTAKES)) {
    const source = readFileSync(`src/text/de/${topic}.ts`, 'utf8');
    writeFileSync(join(folder, `text/de/${name}.ts`), source.replace(right, wrong));
  }
  const compilerOptions = { noEmit: true, types: [], rootDir: '.' };
  const project = { extends: resolve('tsconfig.json'), compilerOptions, include: ['text/de'] };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(project));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module' }));

  const { stdout } = spawnSync(resolve('node_modules/.bin/tsc'), ['--pretty', 'false'], { cwd: folder });
  const faulted = new Set(String(stdout).match(/\w+(?=\.ts\()/g));
  expect(faulted).toEqual(new Set(Object.keys(MISTAKES)));
});
