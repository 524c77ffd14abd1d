import { destination, pino, type Logger } from 'pino';
import { sqlStateOf } from '@earnest/db';

/** JSON lines on standard error. */
export function createLog(): Logger {
  return pino(
    {
      level: process.env.EARNEST_LOG_LEVEL ?? 'warn',
      serializers: { err: withoutMessage },
    },
    destination({ fd: 2, sync: true }),
  );
}

/** A database error's message can quote a student's data, so only its type, code and stack frames are logged. */
function withoutMessage(error: unknown): object {
  // pg-boss reports errors as plain objects.
  const { name, stack = '', message = '' } = Object(error) as Partial<Error>;
  const frames = stack
    .replace(message, '')
    .split('\n')
    .filter((line) => /^\s+at /.test(line));
  return {
    type: name,
    code: sqlStateOf(error),
    frames: frames.map((line) => line.trim()),
    message: process.env.EARNEST_LOG_LEVEL === 'debug' ? message : undefined,
  };
}
