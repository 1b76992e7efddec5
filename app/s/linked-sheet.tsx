import { useMemo, type ReactNode } from 'react';
import { PrintControl } from '@/app/_components/print/print-control';
import { ButtonLink } from '@/app/_components/ui/button';
import { QrCode } from '@/app/_components/ui/qr-code';
import { LinkPanel, SheetActions } from '@/app/_components/vehicle/sheet-frame';
import { SheetContents } from '@/app/_components/vehicle/sheet-view';
import { addressOf } from '@/app/_offline/edition';
import { bareFragment, linkPath } from '@/lib/design/link';
import { checkReading } from '@/lib/notation/check-text';
import { openLink } from '@/lib/notation/open-link';
import { BrokenLink } from './broken-link';

/** Past this, a code is too dense for a phone to read from a screen. */
const LONGEST_QR_TEXT = 900;

function LinkNote({ url }: { url: string }): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-4 text-sm">
      {url.length <= LONGEST_QR_TEXT && <QrCode text={url} className="size-56" />}
      <p className="text-muted grow basis-48">
        The design travels inside this link, and was unpacked and checked in your browser. Anyone with the link can read
        it, on any copy of Scrutineer.
      </p>
    </div>
  );
}

export function LinkedSheet({ fragment }: { fragment: string }): ReactNode {
  const opened = useMemo(() => openLink(fragment), [fragment]);
  if (!opened.ok) return <BrokenLink {...opened} />;

  const { vehicle, ruleset } = opened;
  const report = checkReading(vehicle, ruleset);
  const bare = bareFragment(fragment);
  const url = location.origin + addressOf(linkPath(bare));
  return (
    <SheetContents
      {...{ report, ruleset }}
      origin="Opened from a self-contained link."
      foot={
        <LinkPanel>
          <LinkNote url={url} />
        </LinkPanel>
      }
    >
      <SheetActions from={`link#${bare}`} url={url}>
        <ButtonLink href={`/play#${bare}`}>Play</ButtonLink>
        <ButtonLink href={`/arena?from=link#${bare}`}>Fight in the arena</ButtonLink>
        <PrintControl vehicle={() => ({ design: vehicle.design, ruleset })} />
      </SheetActions>
    </SheetContents>
  );
}
