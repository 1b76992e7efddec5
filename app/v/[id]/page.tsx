import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { DeadEnd } from '@/app/_components/site/dead-end';
import { Unavailable } from '@/app/_components/site/unavailable';
import { ButtonLink } from '@/app/_components/ui/button';
import { frameFactsOf } from '@/app/_components/vehicle/sheet-facts';
import { VERDICT_NAMES } from '@/app/_components/vehicle/stamp';
import type { Report } from '@/lib/report/report';
import { resolveRuleset, type Ruleset } from '@/lib/ruleset/resolve';
import { orUnavailable } from '@/lib/server/database/access';
import { baseUrl } from '@/lib/server/http/caller';
import { loadSheet, reportForPage, sheetUrl, type SharedSheet } from '@/lib/server/sheets';
import { relativesOf } from '@/lib/server/versions';
import { isLarge } from '@/lib/sheet/large';
import { PREVIEW_SIZE } from '@/lib/sheet/preview';
import { dollars, pounds } from '@/lib/stats/format';
import { DeleteSheet } from './delete-sheet';
import { LargeSheet } from './large-sheet';
import { PdfMenu } from './pdf-menu';
import { PublishSheet } from './publish-sheet';
import { Relatives } from './relatives';
import { SharedSheetView } from './sheet-view';
import { SinceShared } from './since-shared';

interface CheckedSheet {
  sheet: SharedSheet;
  report: Report;
  ruleset: Ruleset;
}

const DAY = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' });

interface Props {
  params: Promise<{ id: string }>;
}

const NO_SHEET = { deleted: 'Deleted sheet', unknown: 'No such sheet', unavailable: 'Not available just now' };

/** Once for each request, although both the page and its metadata ask. */
const openSheet = cache(async (id: string): Promise<CheckedSheet | keyof typeof NO_SHEET> => {
  const lookup = await loadSheet(id).catch(orUnavailable);
  if (lookup === 'unavailable') return lookup;
  if (lookup.status !== 'found') return lookup.status;
  const { sheet } = lookup;
  return { sheet, report: await reportForPage({ headers: await headers() }, sheet), ruleset: resolveRuleset(sheet) };
});

/** Designs are secret before a duel, and the address is all that guards them. */
const PRIVATE: Metadata = { robots: { index: false, follow: false }, referrer: 'same-origin' };

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const opened = await openSheet((await params).id);
  if (typeof opened === 'string') return { ...PRIVATE, title: NO_SHEET[opened] };
  const { name: title, verdict, stats } = opened.report;
  const description = `${VERDICT_NAMES[verdict]} under ${opened.ruleset.label}. ${dollars(stats.cost)}, ${pounds(stats.weight)}.`;
  const url = `${sheetUrl(baseUrl(await headers()), opened.sheet.id)}/preview.png`;
  const images = [{ url, ...PREVIEW_SIZE, alt: `${title}, from above` }];
  return {
    ...PRIVATE,
    title,
    description,
    openGraph: { title, description, images, siteName: 'Scrutineer' },
    twitter: { card: 'summary_large_image', images },
  };
}

export default async function SheetPage({ params }: Props): Promise<ReactNode> {
  const base = baseUrl(await headers());
  const { id } = await params;
  const opened = await openSheet(id);
  if (opened === 'unknown') notFound();
  if (opened === 'unavailable') return <Unavailable path={sheetUrl('', id)} />;
  if (opened === 'deleted') {
    return (
      <DeadEnd title="This sheet was deleted">
        The person who shared it has taken it down. If you still need the design, ask them for a new link. A game that
        you began with it is still among your{' '}
        <a href="/play" className="link">
          games in progress
        </a>
        .
      </DeadEnd>
    );
  }
  const { sheet, report, ruleset } = opened;
  const url = sheetUrl(base, id);
  const actions = (
    <>
      <ButtonLink href={`/v/${id}/play`}>Play</ButtonLink>
      <ButtonLink href={`/arena?sheet=${id}`}>Fight in the arena</ButtonLink>
      <PdfMenu id={id} paint={report.design.paint} />
      <DeleteSheet id={id} />
    </>
  );
  const origin = `Shared on ${DAY.format(sheet.createdAt)}.`;
  const history = (
    <>
      <PublishSheet id={id} />
      <SinceShared asShared={sheet.asShared} today={report} />
      <Relatives id={id} relatives={await relativesOf({ headers: await headers() }, sheet)} />
    </>
  );
  if (isLarge(report)) return <LargeSheet {...{ id, report, ruleset, origin, actions }}>{history}</LargeSheet>;
  const sent = { report: { ...report, variants: [] }, rules: sheet.rules, division: sheet.division, origin, url };
  return (
    <SharedSheetView id={id} sheet={sent} facts={frameFactsOf(opened)} actions={actions}>
      {history}
    </SharedSheetView>
  );
}
