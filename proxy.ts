import { NextResponse, type NextRequest } from 'next/server';
import { findEvent } from '@/lib/server/events/store';
import { findRow } from '@/lib/server/sheets';
import { findWarbandRow } from '@/lib/server/warbands';

export const config = {
  matcher: [
    // The page cache sets this header when it has just read the sheet itself.
    { source: '/v/:id', missing: [{ type: 'header', key: 'x-sheet-found' }] },
    '/w/:id',
    '/events/:id',
    '/events/:id/referee',
  ],
};

async function isDeleted(section: string | undefined, id: string): Promise<boolean> {
  if (section === 'events') return findEvent(id).then(() => false);
  return !!(await (section === 'w' ? findWarbandRow(id) : findRow(id)))?.deletedAt;
}

/** A page cannot set its own status: 410 for a deleted sheet or warband, and 503 if the database fails. */
export async function proxy({ nextUrl }: NextRequest): Promise<NextResponse> {
  const [, section, id = ''] = nextUrl.pathname.split('/');
  const status = await isDeleted(section, id).then(
    (deleted) => (deleted ? 410 : undefined),
    () => 503,
  );
  return NextResponse.next({ status });
}
