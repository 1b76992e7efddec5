import { refuseFields } from '@/lib/server/refusal';
import type * as z from 'zod/mini';

/** Parses a request body, or refuses it with the fields at fault. */
export function parseFields<T>(schema: z.ZodMiniType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const issues = result.error.issues.map(({ path, message }) => ({
    path: path.filter((key) => typeof key !== 'symbol'),
    message,
  }));
  throw refuseFields('invalid-request', issues);
}
