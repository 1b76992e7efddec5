import type { ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { describeEffect } from '@/lib/report/effect';
import type { WorkingFix } from '@/lib/report/fixes';
import { useSession } from '../session/context';

/** For a button that is about to go with its row. Focus must not go with it. */
export function focusPanel(button: HTMLElement): void {
  button.closest<HTMLElement>('[role=tabpanel]')?.focus({ preventScroll: true });
}

export function FixButton({ fix: { label, design, effect } }: { fix: WorkingFix }): ReactNode {
  const session = useSession();
  return (
    <Button
      size="sm"
      data-fix
      className="flex-col items-start! gap-0! text-left"
      onClick={({ currentTarget }) => {
        // Fixes are drawn a moment behind the form, and an old one would take back the latest edit.
        if (session.evaluation.design !== effect.before.design) return;
        focusPanel(currentTarget);
        session.replace(design);
      }}
    >
      {label}{' '}
      <span className="text-muted text-xs font-normal">
        {describeEffect(effect) || 'Free'}
        {effect.newErrors.length > 0 && '; breaks another rule'}
      </span>
    </Button>
  );
}
