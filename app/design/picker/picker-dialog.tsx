import { Fragment, useCallback, useEffect, useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Dialog } from '@/app/_components/form/dialog';
import { Button } from '@/app/_components/ui/button';
import { nameOf, search } from '@/lib/catalog/search';
import type { Design } from '@/lib/design/schema';
import { admits } from '@/lib/ruleset/resolve';
import { plural } from '@/lib/stats/format';
import { useSession } from '../session/context';
import { NoMatch } from './no-match';
import { firstOffered, grouped, type Option } from './option';
import { OptionRow } from './option-row';

/** Each match is priced, so a loose search shows only its best until the rest are asked for. */
const FIRST_MATCHES = 25;
/** A list this short raises no keyboard on a phone. */
const NO_NEED_TO_SEARCH = 8;
const KEY_MOVES: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };

interface PickerDialogProps {
  title: string;
  options: (design: Design) => Option[];
  onClose: () => void;
}

export function PickerDialog({ title, options, onClose }: PickerDialogProps): ReactNode {
  const id = useId();
  const { evaluation, apply } = useSession();
  const [{ before, all }] = useState(() => ({
    before: evaluation,
    all: options(evaluation.design).filter(({ item, current }) => current || admits(evaluation.ruleset, item)),
  }));
  const [query, setQuery] = useState('');
  const [showAll, setShowAll] = useState(false);
  const [pointed, setPointed] = useState(all.find(({ current }) => current));

  const searching = query.trim() !== '';
  const matches = searching ? search(all, query) : grouped(all);
  const first = searching ? matches.slice(0, FIRST_MATCHES) : firstOffered(all);
  const shown = showAll ? matches : first;
  const active = Math.max(0, pointed ? shown.indexOf(pointed) : 0);
  const activeOption = shown[active];
  const idOf = (option: Option): string => `${id}-${all.indexOf(option)}`;
  const activeId = activeOption && idOf(activeOption);
  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId]);

  const choose = useCallback(
    ({ change, current }: Option) => {
      onClose();
      if (!current) apply(change);
    },
    [apply, onClose],
  );
  const onKeyDown = (event: KeyboardEvent): void => {
    const move = KEY_MOVES[event.key];
    if (move) setPointed(shown[Math.min(shown.length - 1, Math.max(0, active + move))]);
    else if (event.key === 'Enter' && activeOption) choose(activeOption);
    else return;
    event.preventDefault();
  };

  return (
    <Dialog bare title={title} onClose={onClose}>
      <div className="border-b p-3">
        <input
          data-focus
          role="combobox"
          aria-label="Search"
          aria-expanded
          aria-controls={id}
          aria-autocomplete="list"
          aria-activedescendant={activeId}
          autoComplete="off"
          spellCheck={false}
          inputMode={all.length > NO_NEED_TO_SEARCH ? 'search' : 'none'}
          placeholder="Search by name or abbreviation"
          value={query}
          onChange={({ target }) => {
            setQuery(target.value);
            setPointed(undefined);
          }}
          onKeyDown={onKeyDown}
          className="control w-full"
        />
      </div>
      <div id={id} role="listbox" aria-label={title} tabIndex={-1} className="overflow-y-auto overscroll-contain">
        {shown.map((option, index) => (
          <Fragment key={`${option.item.id} ${nameOf(option)}`}>
            {!searching && option.group !== shown[index - 1]?.group && (
              <div aria-hidden className="caption bg-ground sticky top-0 border-b px-4 py-1">
                {option.group}
              </div>
            )}
            <OptionRow id={idOf(option)} option={option} before={before} active={index === active} onChoose={choose} />
          </Fragment>
        ))}
      </div>
      <div role="status" className={shown.length > 0 ? 'sr-only' : 'text-muted p-4 text-sm'}>
        {shown.length > 0 ? plural(shown.length, 'option') : <NoMatch query={query.trim()} ruleset={before.ruleset} />}
      </div>
      {shown.length < matches.length && (
        <Button
          variant="quiet"
          className="border-t-line! shrink-0 rounded-none -outline-offset-2"
          onClick={() => setShowAll(true)}
        >
          Show all {matches.length}
        </Button>
      )}
    </Dialog>
  );
}
