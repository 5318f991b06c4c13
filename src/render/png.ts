import { crc32, deflateSync } from 'node:zlib';
import type { Frame } from './frame.ts';
import { channelsOf, PALETTE } from './palette.ts';
import { WIDTH } from './picture.ts';
import { STRIDE } from './sprite.ts';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const EIGHT_BIT_INDEXED = [8, 3, 0, 0, 0];
/** Deflating is most of a picture's cost. A chunk that holds all the output saves zlib joining several. */
const DEFLATE = { level: 2, chunkSize: 56 * 1024 };

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer[] {
  return [uint32(data.length), Buffer.from(type), data, uint32(crc32(data, crc32(type)))];
}

const PALETTE_CHUNK = chunk('PLTE', Buffer.from(PALETTE.flatMap(channelsOf)));
const END_CHUNK = chunk('IEND', Buffer.alloc(0));

export function encodePng(frame: Frame): Buffer {
  const header = Buffer.concat([uint32(WIDTH), uint32(frame.length / STRIDE), Buffer.from(EIGHT_BIT_INDEXED)]);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', header),
    ...PALETTE_CHUNK,
    ...chunk('IDAT', deflateSync(frame, DEFLATE)),
    ...END_CHUNK,
  ]);
}
