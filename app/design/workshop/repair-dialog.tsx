import type { ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import type { Design } from '@/lib/design/schema';
import { RepairTool } from './repair-tool';

export function RepairDialog({
  onAccept,
  onClose,
}: {
  onAccept: (design: Design) => void;
  onClose: () => void;
}): ReactNode {
  return (
    <Dialog title="Make it legal" onClose={onClose}>
      <div className="space-y-3 text-sm">
        <RepairTool onApply={onAccept} />
      </div>
    </Dialog>
  );
}
