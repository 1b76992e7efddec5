import { pino, type Logger } from 'pino';
import { perProcess } from './per-process';

/** JSON lines on standard error. Never give it a key, a design or a sheet's id: each is somebody's secret. */
export const log: Logger = perProcess('log', () =>
  pino({ base: undefined, timestamp: pino.stdTimeFunctions.isoTime }, process.stderr),
);
