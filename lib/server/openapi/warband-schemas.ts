import * as z from 'zod/mini';
import { warbandShape } from '@/lib/games/furious-geoff/warband';

export const WARBAND_SCHEMAS = {
  Warband: warbandShape,
  NewWarband: z.object({ id: z.string(), url: z.string(), deleteKey: z.string() }),
  SharedWarband: z.object({ id: z.string(), warband: warbandShape, createdAt: z.iso.datetime() }),
} as const;
