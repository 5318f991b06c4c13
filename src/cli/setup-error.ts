/** EX_CONFIG. A supervisor should not restart on it, because only the operator can put it right. */
export const SETUP_EXIT_CODE = 78;

/** Its message is the whole of what the operator sees, and says what to do. */
export class SetupError extends Error {}
