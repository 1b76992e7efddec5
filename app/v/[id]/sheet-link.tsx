import type { ReactNode } from 'react';
import { QrCode } from '@/app/_components/ui/qr-code';

export function SheetLink({ url }: { url: string }): ReactNode {
  return (
    <div className="flex items-center gap-4 text-sm">
      <QrCode text={url} className="size-32" />
      <div className="min-w-0 space-y-2">
        <p className="font-medium break-all normal-nums select-all">{url}</p>
        <p className="text-muted">Anyone with the link can read this sheet. Nobody can change it.</p>
      </div>
    </div>
  );
}
