import { useDeferredValue, useEffect, useMemo, useState, type ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { InputMender } from '@/app/_components/reading/input-mender';
import { PasteBox } from '@/app/_components/reading/paste-box';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { displayName } from '@/lib/design/queries';
import { parseInput } from '@/lib/notation/input';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { isolated } from '@/lib/sheet/page/scripts';
import { listed } from '@/lib/stats/words';
import type { ArenaPick } from './setup';
import { fromLink } from './sources';

/** One address and nothing else, though a mail program may have wrapped it. */
const LINK = /^https?:\/\/\S+(?:\r?\n[\w.-]+)*$/;

interface Lookup {
  readonly link: string;
  readonly entrant?: ArenaPick;
  readonly problem?: string;
}

function useLinked(link: string | null): Lookup | null {
  const [lookup, setLookup] = useState<Lookup | null>(null);
  useEffect(() => {
    if (!link) return;
    let isWanted = true;
    fromLink(link).then(
      (entrant) => isWanted && setLookup({ link, entrant }),
      ({ message }: Error) => isWanted && setLookup({ link, problem: message }),
    );
    return () => void (isWanted = false);
  }, [link]);
  return lookup?.link === link ? lookup : null;
}

interface PasteDialogProps {
  ruleset: Ruleset;
  room: number;
  onAdd: (entrants: readonly ArenaPick[]) => void;
  onClose: () => void;
}

export function PasteDialog({ ruleset, room, onAdd, onClose }: PasteDialogProps): ReactNode {
  const [typed, setTyped] = useState('');
  const text = useDeferredValue(typed);
  const link = LINK.test(text.trim()) ? text.trim() : null;
  const linked = useLinked(link);
  const input = useMemo(() => (link || !text.trim() ? null : parseInput(text, ruleset)), [link, text, ruleset]);
  const found: readonly ArenaPick[] = input?.ok ? input.vehicles : linked?.entrant ? [linked.entrant] : [];
  const taken = found.slice(0, room);
  const add = (): void => {
    onAdd(taken);
    onClose();
  };
  return (
    <Dialog title="Paste a link or stat block" onClose={onClose}>
      <div className="space-y-3">
        <PasteBox text={typed} onChange={setTyped} className="h-36" />
        {input && <InputMender {...{ text, input, ruleset }} onText={setTyped} />}
        {link && !linked && <Notice tone="info">Opening the link…</Notice>}
        {linked?.problem && <Notice tone="error">{linked.problem}</Notice>}
        {found.length > room && (
          <Notice tone="warning">
            This has {found.length} vehicles, and the arena has room for {room} more.
          </Notice>
        )}
        <Button variant="primary" disabled={taken.length === 0 || text !== typed} onClick={add}>
          Add {listed(taken.map(({ design }) => isolated(displayName(design)))) || 'to the line-up'}
        </Button>
      </div>
    </Dialog>
  );
}
