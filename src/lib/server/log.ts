import { pino } from 'pino';

/**
 * An error's kind and where it arose. Its message and fields can quote what it was working on, as
 * those of JSON.parse and of a failed query do, so a message is kept only from sources that never do.
 */
export function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { name, message, code, syscall, stack = '', cause } = error as NodeJS.ErrnoException;
  const isPlain = syscall !== undefined || /^(SQLITE|OAUTH)_/.test(String(code));
  const frames = stack.replace(message, '').match(/(?<=^ +at ).+:\d+:\d+\)?$/gm);
  return {
    type: name,
    code,
    message: isPlain ? message : undefined,
    stack: frames,
    cause: cause instanceof Error ? describeError(cause) : undefined
  };
}

/** JSON lines on standard error. Log ids and counts, never a student's name or text. */
export const log = pino(
  {
    level: process.env.MARKROOM_LOG ?? 'info',
    timestamp: pino.stdTimeFunctions.isoTime,
    serializers: { err: describeError }
  },
  process.stderr
);

/** Node's own report of a crash or a warning is not JSON, and would print any text that it holds. */
export function logNodeReports(): void {
  process.on('uncaughtException', (error) => {
    log.fatal({ err: error }, 'Markroom stopped unexpectedly');
    process.exit(1);
  });
  process.removeAllListeners('warning').on('warning', (warning) => {
    const level = warning.name === 'ExperimentalWarning' ? 'debug' : 'warn';
    log[level]({ err: warning }, 'Node gave a warning');
  });
}
