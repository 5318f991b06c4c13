const ERRORS = {
  unauthorized: { status: 401, code: 0, message: '401: Unauthorized' },
  notFound: { status: 404, code: 0, message: '404: Not Found' },
  unknownApplication: { status: 404, code: 10002, message: 'Unknown Application' },
  unknownMessage: { status: 404, code: 10008, message: 'Unknown Message' },
  unknownWebhook: { status: 404, code: 10015, message: 'Unknown Webhook' },
  unknownInteraction: { status: 404, code: 10062, message: 'Unknown interaction' },
  tooLarge: { status: 413, code: 40005, message: 'Request entity too large' },
  alreadyAcknowledged: { status: 400, code: 40060, message: 'Interaction has already been acknowledged.' },
  tooManyFollowUps: { status: 400, code: 40094, message: 'This interaction has hit the maximum number of follow ups' },
  emptyMessage: { status: 400, code: 50006, message: 'Cannot send an empty message' },
  missingPermissions: { status: 403, code: 50013, message: 'Missing Permissions' },
  expiredToken: { status: 401, code: 50027, message: 'Invalid Webhook Token' },
  invalidForm: { status: 400, code: 50035, message: 'Invalid Form Body' },
  invalidJson: { status: 400, code: 50109, message: 'The request body contains invalid JSON.' },
} as const;

export type ErrorKind = keyof typeof ERRORS;

/** Discord's refusal of a request, with the status and code that the real one sends. */
export class DiscordError extends Error {
  readonly kind: ErrorKind;
  readonly status: number;
  readonly body: object;

  constructor(kind: ErrorKind, problems: readonly string[] = []) {
    const { status, code, message } = ERRORS[kind];
    super([`${message} (${code})`, ...problems].join('\n  '));
    this.kind = kind;
    this.status = status;
    const _errors = problems.map((problem) => ({ code: 'INVALID', message: problem }));
    this.body = { code, message, ...(problems.length > 0 && { errors: { _errors } }) };
  }
}

export function invalidForm(...problems: string[]): DiscordError {
  return new DiscordError('invalidForm', problems);
}
