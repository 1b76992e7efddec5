import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { DeadEnd } from '@/app/_components/site/dead-end';
import { Unavailable } from '@/app/_components/site/unavailable';
import { ButtonLink } from '@/app/_components/ui/button';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { Stamp } from '@/app/_components/vehicle/stamp';
import { Frame } from '@/app/table/frame';
import { BUILDER, HOME, TRACKER } from '@/app/table/furious-geoff/addresses';
import { PrintButton } from '@/app/table/furious-geoff/print-button';
import { Roster } from '@/app/table/furious-geoff/roster';
import { DeleteSheet } from '@/app/v/[id]/delete-sheet';
import { CREDIT } from '@/lib/games/furious-geoff/reference';
import { checkWarband, summaryOf, warbandName } from '@/lib/games/furious-geoff/warband';
import { orUnavailable } from '@/lib/server/database/access';
import { baseUrl } from '@/lib/server/http/caller';
import { loadWarband, warbandUrl } from '@/lib/server/warbands';

interface Props {
  params: Promise<{ id: string }>;
}

const NO_WARBAND = { deleted: 'Deleted warband', unknown: 'No such warband', unavailable: 'Not available just now' };

const openWarband = cache((id: string) => loadWarband(id).catch(orUnavailable));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const opened = await openWarband((await params).id);
  const unlisted: Metadata = { robots: { index: false, follow: false }, referrer: 'same-origin' };
  if (typeof opened === 'string') return { ...unlisted, title: NO_WARBAND[opened] };
  const about = {
    title: warbandName(opened.warband),
    description: `A Furious Geoff warband: ${summaryOf(opened.warband)}.`,
  };
  return { ...unlisted, ...about, openGraph: { ...about, siteName: 'Scrutineer' } };
}

export default async function SharedWarbandPage({ params }: Props): Promise<ReactNode> {
  const base = baseUrl(await headers());
  const { id } = await params;
  const opened = await openWarband(id);
  if (opened === 'unknown') notFound();
  if (opened === 'unavailable') return <Unavailable path={warbandUrl('', id)} />;
  if (opened === 'deleted') {
    return (
      <DeadEnd
        title="This warband was deleted"
        action={
          <ButtonLink href={BUILDER} variant="primary">
            Build a warband
          </ButtonLink>
        }
      >
        The person who shared it has taken it down. If you still need it, ask them for a new link.
      </DeadEnd>
    );
  }
  const { warband } = opened;
  return (
    <Frame title={warbandName(warband)} lead={`${summaryOf(warband)}.`} back={HOME} credit={CREDIT}>
      <div className="flex flex-wrap items-center gap-2">
        <Stamp size="sm" verdict={checkWarband(warband).length > 0 ? 'illegal' : 'legal'} label="Furious Geoff" />
        <ButtonLink href={`${TRACKER}?from=${id}`} variant="primary">
          Play
        </ButtonLink>
        <PrintButton />
        <CopyButton text={warbandUrl(base, id)}>Copy link</CopyButton>
        <ButtonLink href={`${BUILDER}?from=${id}`}>Edit a copy</ButtonLink>
      </div>
      <Roster warband={warband} />
      <DeleteSheet id={id} />
    </Frame>
  );
}
