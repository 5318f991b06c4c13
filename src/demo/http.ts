// Requests as Discord reads them, and its responses and refusals.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { MAX_UPLOAD_BYTES } from './protocol.ts';

export interface Upload {
  name: string;
  bytes: Buffer;
}

export interface Reply {
  status: number;
  body?: object;
  headers?: Record<string, string>;
}

export interface RequestBody {
  payload: unknown;
  uploads: Upload[];
}

const ERRORS = {
  unauthorized: { status: 401, code: 0, message: '401: Unauthorized' },
  notFound: { status: 404, code: 0, message: '404: Not Found' },
  invalidOAuthRequest: { status: 400, code: 0, message: 'Invalid request', error: 'invalid_request' },
  invalidClient: { status: 401, code: 0, message: 'Invalid client', error: 'invalid_client' },
  invalidGrant: { status: 400, code: 0, message: 'Invalid "code" in request', error: 'invalid_grant' },
  unknownApplication: { status: 404, code: 10002, message: 'Unknown Application' },
  unknownChannel: { status: 404, code: 10003, message: 'Unknown Channel' },
  unknownMessage: { status: 404, code: 10008, message: 'Unknown Message' },
  unknownWebhook: { status: 404, code: 10015, message: 'Unknown Webhook' },
  unknownInteraction: { status: 404, code: 10062, message: 'Unknown interaction' },
  explicitContent: { status: 400, code: 20009, message: 'Explicit content cannot be sent to the desired recipient(s)' },
  tooManyOldEdits: {
    status: 429,
    code: 30046,
    message: 'Maximum number of edits to messages older than 1 hour reached.',
  },
  sendingDisabled: { status: 403, code: 40004, message: 'Send messages has been temporarily disabled' },
  tooLarge: { status: 413, code: 40005, message: 'Request entity too large' },
  alreadyAcknowledged: { status: 400, code: 40060, message: 'Interaction has already been acknowledged.' },
  tooManyFollowUps: { status: 400, code: 40094, message: 'This interaction has hit the maximum number of follow ups' },
  missingAccess: { status: 403, code: 50001, message: 'Missing Access' },
  emptyMessage: { status: 400, code: 50006, message: 'Cannot send an empty message' },
  missingPermissions: { status: 403, code: 50013, message: 'Missing Permissions' },
  expiredToken: { status: 401, code: 50027, message: 'Invalid Webhook Token' },
  invalidForm: { status: 400, code: 50035, message: 'Invalid Form Body' },
  threadArchived: { status: 400, code: 50083, message: 'Thread is archived' },
  invalidJson: { status: 400, code: 50109, message: 'The request body contains invalid JSON.' },
  entryPointLeftOut: {
    status: 400,
    code: 50240,
    message: "You cannot remove this app's Entry Point command in a bulk update operation.",
  },
  threadLocked: { status: 403, code: 160005, message: 'Thread is locked' },
  blockedByAutoMod: { status: 400, code: 200000, message: 'Message was blocked by automatic moderation' },
  uploadsLimited: { status: 403, code: 400001, message: 'Access to file uploads has been limited for this guild' },
} as const;

export type ErrorKind = keyof typeof ERRORS;
export type ErrorCode = (typeof ERRORS)[ErrorKind]['code'];

/** Discord's refusal of a request, with the status and code that the real one sends. */
export class DiscordError extends Error {
  readonly kind: ErrorKind;
  readonly status: number;
  readonly body: object;

  constructor(kind: ErrorKind, problems: readonly string[] = []) {
    const { status, ...body } = ERRORS[kind];
    super([`${body.message} (${body.code})`, ...problems].join('\n  '));
    this.kind = kind;
    this.status = status;
    const _errors = problems.map((problem) => ({ code: 'INVALID', message: problem }));
    this.body = { ...body, ...(problems.length > 0 && { errors: { _errors } }) };
  }
}

/** A refusal of a well-formed request, such as a missing permission. It is not counted as a violation. */
export class BlamelessError extends DiscordError {}

export function errorKind(code: ErrorCode): ErrorKind {
  return (Object.keys(ERRORS) as ErrorKind[]).find((kind) => ERRORS[kind].code === code) ?? 'notFound';
}

export function rateLimited(ms: number, scope: 'user' | 'global'): Reply {
  const seconds = ms / 1000;
  const bucket = {
    'x-ratelimit-limit': '5',
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset-after': String(seconds),
  };
  return {
    status: 429,
    body: { message: 'You are being rate limited.', retry_after: seconds, global: scope === 'global' },
    headers: {
      'retry-after': String(seconds),
      'x-ratelimit-scope': scope,
      ...(scope === 'global' ? { 'x-ratelimit-global': 'true' } : bucket),
    },
  };
}

export function invalidForm(...problems: string[]): DiscordError {
  return new DiscordError('invalidForm', problems);
}

/** Any web site can make a browser call 127.0.0.1, but it cannot forge these two headers. */
export function isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

export function sendJson(response: ServerResponse, { status, body, headers }: Reply): void {
  response.writeHead(status, { ...(body && { 'content-type': 'application/json' }), ...headers });
  response.end(body && JSON.stringify(body));
}

/** Reads JSON, a URL-encoded form, or a multipart form of files with the JSON in `payload_json`. */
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
    const isForm = type.startsWith('application/x-www-form-urlencoded');
    return { payload: isForm ? new URLSearchParams(String(bytes)) : JSON.parse(String(bytes)), uploads: [] };
  } catch {
    throw new DiscordError('invalidJson');
  }
}

async function parseForm(bytes: Buffer<ArrayBuffer>, type: string): Promise<RequestBody> {
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const uploads: Upload[] = [];
  for (const part of form.values()) {
    if (typeof part !== 'string') uploads.push({ name: part.name, bytes: Buffer.from(await part.arrayBuffer()) });
  }
  return { payload: JSON.parse(String(form.get('payload_json') ?? '{}')), uploads };
}
