import { useEffect, useState, type ReactNode } from 'react';
import { isSameDesign } from '@/lib/design/keep-unchanged';
import { parseInput, withVariants, type InputVehicle } from '@/lib/notation/input';
import { useSession } from '../session/context';
import { ImportDialog } from './import-dialog';
import { ImportedNotice } from './imported-notice';

interface ImporterProps {
  pasted: string;
  /** Called just before another vehicle takes the open one's place. */
  onAnother: () => void;
  onClose: () => void;
}

/** A paste that holds one vehicle, read in full, is imported at once. Anything else goes to the dialog, to be mended or chosen from. */
export function Importer({ pasted, onAnother, onClose }: ImporterProps): ReactNode {
  const session = useSession();
  const [imported, setImported] = useState<InputVehicle | null>(() => {
    const input = parseInput(pasted, session.evaluation.ruleset);
    const [only, another] = input.ok && input.skipped.length === 0 ? withVariants(input.vehicles) : [];
    return only && !another && !only.design.doubts ? only : null;
  });
  const [before] = useState(session.evaluation);
  useEffect(() => {
    if (!imported || isSameDesign(session.evaluation.design, imported.design)) return;
    onAnother();
    session.replace(imported.design);
  }, [imported, session, onAnother]);

  if (imported) return <ImportedNotice vehicle={imported} before={before} onClose={onClose} />;
  return <ImportDialog pasted={pasted} onImport={setImported} onClose={onClose} />;
}
