import type * as z from 'zod/mini';
import type { RefusalCode } from '@/lib/server/refusal';
import type { SchemaName } from './schemas';

export interface Operation {
  readonly id: string;
  readonly method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  /** Below /api/v1, with parameters in braces. */
  readonly path: string;
  readonly summary: string;
  readonly query?: z.ZodMiniObject;
  readonly body?: SchemaName;
  readonly bodyIsOptional?: boolean;
  /** The body may be plain text instead. */
  readonly takesText?: boolean;
  readonly answer: { readonly status: number; readonly description: string; readonly body?: SchemaName };
  /** The media type of an answer that is not JSON. */
  readonly file?: string;
  /** With `key-required` among them, the operation is shown as needing a bearer key. */
  readonly refusals: readonly RefusalCode[];
}
