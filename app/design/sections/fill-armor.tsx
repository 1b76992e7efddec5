import { memo, useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { isSameDesign } from '@/lib/design/keep-unchanged';
import type { Design } from '@/lib/design/schema';
import type { Ruleset } from '@/lib/ruleset/resolve';
import { listed, plural } from '@/lib/stats/words';
import { useSelected, useSession } from '../session/context';

const NO_LIMIT = 'Nothing limits this armor yet, so there is nothing to fill to. Choose a division.';

/** What came of the last press. It is true only of that design under those rules. */
interface Outcome {
  readonly design: Design;
  readonly ruleset: Ruleset;
  readonly text: string;
}

/** The workshop's tool in one press, in the present proportions. */
export const FillArmor = memo(function FillArmor(): ReactNode {
  const session = useSession();
  const [outcome, setOutcome] = useState<Outcome>();
  const stands = useSelected(
    ({ evaluation }) => outcome?.ruleset === evaluation.ruleset && isSameDesign(evaluation.design, outcome.design),
  );
  const powered = useSelected(({ evaluation }) => evaluation.figures.powered);
  const fill = async (): Promise<void> => {
    const tool = await import('@/lib/workshop/fill-armor').catch(() => null);
    const { design: start, ruleset } = session.evaluation;
    if (!tool)
      return setOutcome({ design: start, ruleset, text: 'This could not be downloaded. Check the connection.' });
    const { design, added, limits } = tool.fillArmor(start, ruleset, { profile: 'current' });
    const done = `Added ${plural(added, 'point')}${start.units.length > 1 ? ' over the whole vehicle' : ''}. `;
    const stop = limits.length > 0 ? `One more point would break ${listed(limits)}.` : NO_LIMIT;
    setOutcome({ design, ruleset, text: (added > 0 ? done : '') + stop });
    if (added > 0) session.replace(design);
  };
  return (
    <div className="flex items-center gap-x-3">
      <Button size="sm" className="shrink-0" onClick={() => void fill()}>
        Fill armor
      </Button>
      <p aria-live="polite" className={`text-xs ${stands ? '' : 'text-muted'}`}>
        {stands
          ? outcome?.text
          : `Spends spare weight and budget in these proportions${powered ? ', and keeps acceleration' : ''}.`}
      </p>
    </div>
  );
});
