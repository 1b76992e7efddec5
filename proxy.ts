import { NextResponse, type NextRequest } from 'next/server';
import { findRow } from '@/lib/server/sheets';

export const config = { matcher: '/v/:id' };

/** Gives a deleted sheet's page the status 410, which a page cannot do for itself. */
export async function proxy({ nextUrl }: NextRequest): Promise<NextResponse> {
  // If the database fails, the page meets the same failure and reports it.
  const row = await findRow(nextUrl.pathname.slice('/v/'.length)).catch(() => null);
  return NextResponse.next(row?.deletedAt ? { status: 410 } : undefined);
}
