import { NextResponse, type NextRequest } from 'next/server';
import { findRow } from '@/lib/server/sheets';
import { findWarbandRow } from '@/lib/server/warbands';

export const config = { matcher: ['/v/:id', '/w/:id'] };

/** A page cannot set its own status: 410 for a deleted sheet or warband, and 503 if the database fails. */
export async function proxy({ nextUrl }: NextRequest): Promise<NextResponse> {
  const [, section, id = ''] = nextUrl.pathname.split('/');
  const status = await (section === 'w' ? findWarbandRow(id) : findRow(id)).then(
    (row) => (row?.deletedAt ? 410 : undefined),
    () => 503,
  );
  return NextResponse.next({ status });
}
