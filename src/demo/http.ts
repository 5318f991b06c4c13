import type { IncomingMessage, ServerResponse } from 'node:http';
import { DiscordError } from './errors.ts';
import type { Upload } from './message.ts';
import { MAX_UPLOAD_BYTES } from './protocol.ts';

export interface Reply {
  status: number;
  body?: object;
  headers?: Record<string, string>;
}

export interface RequestBody {
  payload: unknown;
  uploads: Upload[];
}

/** Any web site can make a browser call 127.0.0.1, but it cannot forge these two headers. */
export function isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

export function sendJson(response: ServerResponse, { status, body, headers }: Reply): void {
  response.writeHead(status, { ...(body && { 'content-type': 'application/json' }), ...headers });
  response.end(body && JSON.stringify(body));
}

/** Reads JSON, or a form of files with the JSON in `payload_json`. */
export async function readBody(request: IncomingMessage): Promise<RequestBody> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MAX_UPLOAD_BYTES) chunks.push(chunk);
  }
  if (size > MAX_UPLOAD_BYTES) throw new DiscordError('tooLarge');
  if (size === 0) return { payload: undefined, uploads: [] };

  const bytes = Buffer.concat(chunks);
  const type = request.headers['content-type'] ?? '';
  try {
    if (type.startsWith('multipart/')) return await parseForm(bytes, type);
    return { payload: JSON.parse(bytes.toString()), uploads: [] };
  } catch {
    throw new DiscordError('invalidJson');
  }
}

async function parseForm(bytes: Buffer, type: string): Promise<RequestBody> {
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const uploads: Upload[] = [];
  for (const part of form.values()) {
    if (typeof part !== 'string') uploads.push({ name: part.name, bytes: Buffer.from(await part.arrayBuffer()) });
  }
  return { payload: JSON.parse(String(form.get('payload_json') ?? '{}')), uploads };
}
