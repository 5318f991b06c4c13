// How a record is written down: `{"version":N,"data":…}`, where each kind counts its own versions.
import { LRUCache } from 'lru-cache';
import { z } from 'zod';

export interface RecordKind<T> {
  readonly schema: z.ZodType<T>;
  readonly version: number;
  /** Such a record is kept decoded for as long as its text stays the same. */
  readonly isReadOften?: boolean;
}

export const recordKind = <T>(schema: z.ZodType<T>, version = 1): RecordKind<T> => ({ schema, version });

/**
 * The compiler asks for a schema for every field, optional ones too. It is strict, so that a field we do not know is
 * refused and never dropped by the next write.
 */
export const shapeOf = <T>(fields: { [Field in keyof Required<T>]: z.ZodType<T[Field]> }): z.ZodType<T> =>
  z.strictObject(fields) as z.ZodType as z.ZodType<T>;

/** For the parts of a record that are mostly written back just as they were read. */
export function checkedOnce<T extends object>(schema: z.ZodType<T>): z.ZodType<T> {
  const checked = new WeakSet<T>();
  return z.custom<T>().check(({ value, issues }) => {
    if (checked.has(value)) return;
    const { error } = schema.safeParse(value);
    if (!error) checked.add(value);
    for (const { message, path } of error?.issues ?? []) issues.push({ code: 'custom', message, path, input: value });
  });
}

export class UnreadableRecord extends Error {
  override readonly name = 'UnreadableRecord';
  readonly key: string;
  /** It is not damaged: a later release wrote it. */
  readonly isNewer: boolean;

  constructor(key: string, problem: string, isNewer = false) {
    super(`The record ${key} ${problem}`);
    this.key = key;
    this.isNewer = isNewer;
  }
}

export const isDamage = (error: unknown): error is UnreadableRecord =>
  error instanceof UnreadableRecord && !error.isNewer;

const envelope = z.object({ version: z.int().positive(), data: z.unknown() });

/** One press can read a large record several times, and decoding it holds up everyone else. */
const LARGE_TEXT = 20_000;
const decoded = new LRUCache<string, { kind: RecordKind<unknown>; text: string; data: unknown }>({
  max: 2000,
  maxSize: 8_000_000,
  sizeCalculation: ({ text }) => text.length,
});

function remember<T>(kind: RecordKind<T>, key: string, text: string, data: T): T {
  if (kind.isReadOften || text.length >= LARGE_TEXT) decoded.set(key, { kind, text, data });
  return data;
}

export function decode<T>(kind: RecordKind<T>, key: string, text: string): T {
  const known = decoded.get(key);
  if (known?.kind === kind && known.text === text) return known.data as T;
  try {
    const { version, data } = envelope.parse(JSON.parse(text));
    if (version > kind.version) throw new UnreadableRecord(key, `has the newer format ${version}`, true);
    if (version < kind.version) throw new UnreadableRecord(key, `is damaged: it has the older format ${version}`);
    return remember(kind, key, text, kind.schema.parse(data));
  } catch (error) {
    if (error instanceof UnreadableRecord) throw error;
    throw new UnreadableRecord(key, `is damaged: ${error instanceof z.ZodError ? z.prettifyError(error) : 'not JSON'}`);
  }
}

/** Throws rather than write what could not be read back. */
export function encode<T>(kind: RecordKind<T>, key: string, data: T): string {
  const { schema, version } = kind;
  const { error } = schema.safeParse(data);
  if (error) throw new Error(`The record ${key} would not read back: ${z.prettifyError(error)}`);
  const text = JSON.stringify({ version, data });
  remember(kind, key, text, data);
  return text;
}
