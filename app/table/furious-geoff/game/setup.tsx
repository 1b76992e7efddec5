import { useState, type FormEvent, type ReactNode } from 'react';
import { RangeField, Switches } from '@/app/_components/calculators/fields';
import { BigButton } from '@/app/_components/table/big-button';
import { Button, ButtonLink } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { Panel } from '@/app/_components/ui/panel';
import { fetchWarband } from '@/app/_storage/warbands';
import { bandName, TOKENS } from '@/lib/games/furious-geoff/state';
import { checkWarband, warbandName, type Warband } from '@/lib/games/furious-geoff/warband';
import { Grid } from '../../frame';
import { BUILDER } from '../addresses';
import { useWarbands } from '../use-warbands';
import { WarbandLine } from '../warband-line';
import { Die, type TableProps } from './table';

interface Joining {
  onJoin: (warband: Warband) => void;
}

function Candidate({ warband, id, onJoin }: Joining & { warband: Warband; id: string }): ReactNode {
  return (
    <WarbandLine warband={warband} id={id}>
      <Button
        aria-label={`Add ${warbandName(warband)}`}
        className="shrink-0"
        disabled={checkWarband(warband).length > 0}
        onClick={() => onJoin(warband)}
      >
        Add
      </Button>
    </WarbandLine>
  );
}

/** A shared warband, by its link. */
function Shared({ onJoin }: Joining): ReactNode {
  const [link, setLink] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const fail = ({ message }: Error): void => setProblem(message);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const [, id] = /\/w\/([\w-]+)/.exec(link) ?? [];
    setProblem(id ? null : 'Paste a warband’s whole link, which has /w/ in it.');
    if (!id) return;
    fetchWarband(id).then((warband) => {
      setLink('');
      onJoin(warband);
    }, fail);
  };
  return (
    <>
      <form onSubmit={submit} className="flex gap-2 py-2">
        <input
          aria-label="Link to a warband"
          placeholder="Link to a warband"
          autoComplete="off"
          inputMode="url"
          className="control w-full"
          value={link}
          onChange={({ target }) => setLink(target.value)}
        />
        <Button type="submit" className="shrink-0">
          Add by link
        </Button>
      </form>
      {problem && <Notice tone="error">That warband could not be opened. {problem}</Notice>}
    </>
  );
}

export function Setup({ game, dispatch }: TableProps): ReactNode {
  const garage = useWarbands();
  const { stress, tokens } = game;
  const join = (warband: Warband): void => dispatch({ type: 'join', warband });
  const choose = (change: { stress?: boolean; tokens?: number }): void =>
    dispatch({ type: 'options', stress, tokens, ...change });
  const build = (
    <ButtonLink href={BUILDER} size="sm">
      Build one
    </ButtonLink>
  );
  return (
    <Grid>
      <Panel title="Choose warbands" aside={build}>
        {garage?.problem && <Notice tone="error">{garage.problem}</Notice>}
        {garage?.saved.length === 0 && <p className="text-muted text-sm">Your garage has no warbands yet.</p>}
        {garage?.saved.map(({ id, warband }) => (
          <Candidate key={id} id={id} warband={warband} onJoin={join} />
        ))}
        <Shared onJoin={join} />
      </Panel>
      <Panel title="This game">
        <div className="space-y-2">
          {game.warbands.length < 2 && (
            <p className="text-muted text-sm">Add two or more warbands. The same one can play twice.</p>
          )}
          {game.warbands.map((_, band) => (
            <div key={band} className="flex items-center gap-2">
              <Die band={band} />
              <p className="min-w-0 grow font-medium wrap-anywhere">{bandName(game, band)}</p>
              <Button
                size="sm"
                className="shrink-0"
                aria-label={`Remove ${bandName(game, band)}`}
                onClick={() => dispatch({ type: 'leave', band })}
              >
                Remove
              </Button>
            </div>
          ))}
          <RangeField
            label="War chief tokens"
            value={tokens}
            range={TOKENS}
            onChange={(count) => choose({ tokens: count })}
          />
          <Switches labels={{ stress: 'Play with stress' }} values={game} onChange={choose} />
          <BigButton
            variant="primary"
            className="w-full"
            disabled={game.warbands.length < 2}
            onClick={() => dispatch({ type: 'next-phase' })}
          >
            Start the game
          </BigButton>
        </div>
      </Panel>
    </Grid>
  );
}
