import { expect, test } from 'vitest';
import { keyAt, RECORD_KINDS } from '../../src/store/keys.ts';
import { decode } from '../../src/store/record.ts';
import { community, openScratch, rowsOf } from '../store/community.ts';
import { openApp } from '../support/app.ts';

/** Each way to spoil a value in one place: a part of another type, a number that JSON would lose, or a field too many. */
function* spoiled(value) {
  yield typeof value === 'string' ? 1 : 'wrong';
  if (typeof value === 'number') yield Number.NaN;
  if (value === null || typeof value !== 'object') return;
  if (Array.isArray(value)) {
    for (const first of value.length > 0 ? spoiled(value[0]) : []) yield value.with(0, first);
    return;
  }
  yield { ...value, unknown: true };
  for (const [field, part] of Object.entries(value)) {
    for (const changed of part === undefined ? [] : spoiled(part)) yield { ...value, [field]: changed };
  }
}

test('a record of any kind is written only if it would read back', async () => {
  const rows = [...(await rowsOf(await community(await openScratch())))].sort(([, a], [, b]) => b.length - a.length);
  for (const name of Object.keys(RECORD_KINDS)) {
    const [key, value] = rows.find((row) => row[0].split(':')[0] === name);
    const [{ store }, record] = [openApp(), keyAt(name, key)];
    const write = (data) => store.lock(record, (locked) => locked.write(record, data));
    const whole = decode(record.kind, key, value);

    await write(whole);
    for (const data of spoiled(whole)) await expect(write(data), key).rejects.toThrow('would not read back');
    expect(await store.read(record)).toEqual(whole);
  }
});
