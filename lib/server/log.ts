import { pino, type Logger } from 'pino';
import { perProcess } from './per-process';
import { readLogLevel } from './settings';

/** JSON lines on standard error. Never give it a key, a design or a sheet's id: each is somebody's secret. */
export const log: Logger = perProcess('log', () =>
  pino(
    {
      level: readLogLevel(process.env, process.stderr.isTTY),
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    // A log that cannot be written, as on a full disk, is no reason to stop serving.
    process.stderr.on('error', () => {}),
  ),
);
