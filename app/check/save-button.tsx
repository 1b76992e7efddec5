import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { Button, type ButtonLook } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { useAction } from '@/app/_components/ui/use-action';
import { notDownloaded } from '@/app/_offline/not-downloaded';
import type { Design } from '@/lib/design/schema';
import type { Ruleset } from '@/lib/ruleset/resolve';

interface SaveButtonProps extends ButtonLook {
  /** What it says of them stands only while this is the same list. */
  designs: readonly Design[];
  ruleset: Ruleset;
  children: ReactNode;
}

/** For a row of buttons that wraps. What it has to say takes a line at the row's end. */
export function SaveButton({ designs, ruleset, ...button }: SaveButtonProps): ReactNode {
  const [saved, setSaved] = useState<{ designs: readonly Design[]; message: string } | null>(null);
  const { busy, failure, run } = useAction();
  const save = async (): Promise<void> => {
    const { saveAll } = await import('@/app/_storage/save-all').catch(notDownloaded);
    setSaved({ designs, message: await saveAll(designs, ruleset) });
  };
  return (
    <>
      <Button {...button} aria-busy={busy} onClick={() => run(save)} />
      <div className="order-last basis-full px-0! empty:hidden">
        {failure ||
          (saved?.designs === designs && (
            <Notice tone="info">
              {saved.message}{' '}
              <Link href="/garage" prefetch={false} className="link">
                Open the garage
              </Link>
            </Notice>
          ))}
      </div>
    </>
  );
}
