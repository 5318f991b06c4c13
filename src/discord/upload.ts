import { randomUUID } from 'node:crypto';
import type { RequestData } from 'discord.js';

export interface Upload {
  /** Our own, so it never needs escaping. */
  readonly name: string;
  readonly contentType: string;
  readonly data: Uint8Array;
}

/**
 * A request with files, as one buffer. discord.js would stream it through FormData, a write for each piece, which costs
 * a tenth of a move's processor time and holds each picture until the next full collection.
 */
export function requestWith(payload: object, files: readonly Upload[]): RequestData {
  if (files.length === 0) return { auth: false, body: payload };
  const boundary = randomUUID();
  const part = (names: string, type: string) =>
    `--${boundary}\r\nContent-Disposition: form-data; ${names}\r\nContent-Type: ${type}\r\n\r\n`;
  const pieces = files.flatMap(({ name, contentType, data }, index) => [
    Buffer.from(part(`name="files[${index}]"; filename="${name}"`, contentType)),
    data,
    Buffer.from('\r\n'),
  ]);
  const json = `${part('name="payload_json"', 'application/json')}${JSON.stringify(payload)}\r\n--${boundary}--\r\n`;
  return {
    auth: false,
    body: Buffer.concat([...pieces, Buffer.from(json)]),
    passThroughBody: true,
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
  };
}
