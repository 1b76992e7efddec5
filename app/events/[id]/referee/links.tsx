import type { ReactNode } from 'react';
import { reachOf } from '@/lib/sheet/reach';
import { CopyButton } from '@/app/_components/ui/copy-button';
import { LinkInput } from '@/app/_components/ui/link-input';
import { Notice } from '@/app/_components/ui/notice';
import { QrCode } from '@/app/_components/ui/qr-code';
import { Labelled } from '@/app/events/_settings/labelled';
import type { DeskProps } from './context';

export function LinkField({ label, url }: { label: string; url: string }): ReactNode {
  return (
    <div className="grid grid-cols-[1fr_auto] items-end gap-2">
      <Labelled label={label}>
        <LinkInput value={url} />
      </Labelled>
      <CopyButton text={url} className="min-h-9!">
        Copy<span className="sr-only"> {label}</span>
      </CopyButton>
    </div>
  );
}

export function Links({ event: { url }, refereeKey }: DeskProps): ReactNode {
  return (
    <div className="flex flex-wrap items-start justify-center gap-4">
      <div className="min-w-0 grow basis-64 space-y-3">
        <LinkField label="Public link, for players" url={url} />
        <LinkField label="Referee link: keep it secret" url={`${url}/referee#${refereeKey}`} />
        <p className="text-muted text-sm">
          The referee link opens every design. This browser remembers it; keep a copy, as it cannot be recovered.
        </p>
        {reachOf(url) === 'computer' && (
          <Notice tone="warning">
            These links open only on this computer. For players’ phones, start Scrutineer with{' '}
            <code>--host 0.0.0.0</code> and open this page by the computer’s network address.
          </Notice>
        )}
      </div>
      <QrCode text={url} />
    </div>
  );
}
