import { NextResponse, type NextRequest } from 'next/server';
import { findRow } from '@/lib/server/sheets';
import { findWarbandRow } from '@/lib/server/warbands';

export const config = { matcher: ['/v/:id', '/w/:id'] };

/** Gives a deleted sheet's or warband's page the status 410, which a page cannot do for itself. */
export async function proxy({ nextUrl }: NextRequest): Promise<NextResponse> {
  const [, section, id = ''] = nextUrl.pathname.split('/');
  // If the database fails, the page meets the same failure and reports it.
  const row = await (section === 'w' ? findWarbandRow(id) : findRow(id)).catch(() => null);
  return NextResponse.next(row?.deletedAt ? { status: 410 } : undefined);
}
