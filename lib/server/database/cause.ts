/** What went wrong, in one line. Prisma may quote a query's arguments, which hold secret designs, above its last. */
export function causeOf(error: unknown): string {
  // A host with several addresses fails with one error for each, and no message of its own.
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  const message = error instanceof Error ? error.message : String(error);
  return message.trim().split('\n').at(-1) || String((error as { code?: string }).code);
}
