import { Fragment, useCallback, useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Checkbox } from '@/app/_components/form/checkbox';
import { Dialog } from '@/app/_components/form/dialog';
import { Button } from '@/app/_components/ui/button';
import { useIsWide } from '@/app/_components/ui/use-is-wide';
import { nameOf } from '@/lib/catalog/search';
import type { Evaluation } from '@/lib/report/evaluate';
import { admits } from '@/lib/ruleset/resolve';
import { dollars } from '@/lib/stats/format';
import { plural } from '@/lib/stats/words';
import { useSession } from '../session/context';
import { listing, type View } from './listing';
import * as lists from './lists';
import { AlsoFound, NoMatch } from './no-match';
import type { ListOptions, Option } from './option';
import { OptionRow, PointedOption } from './option-row';
import { columnWidths, SortChips, TableHead } from './sort-buttons';
import { trialsOn } from './trial';

/** A list this short raises no keyboard on a phone. */
const NO_NEED_TO_SEARCH = 8;
const KEY_MOVES: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };
/** A table takes more of the window than other dialogs do. */
const TALL = 'lg:[dialog:has(&)]:mt-6 lg:[dialog:has(&)]:max-h-[calc(100dvh-3rem)] lg:[dialog:has(&)]:max-w-7xl';

interface PickerDialogProps {
  title: string;
  options: ListOptions;
  onClose: () => void;
}

type Choices = Omit<View, 'wide'>;

function affordableLabel({ ruleset: { budget }, figures: { cost } }: Evaluation): string {
  if (budget === null) return 'Affordable (no division)';
  return `Affordable (${dollars(Math.abs(budget - cost))} ${cost > budget ? 'over' : 'left'})`;
}

export function PickerDialog({ title, options, onClose }: PickerDialogProps): ReactNode {
  const id = useId();
  const wide = useIsWide();
  const { evaluation, apply } = useSession();
  const [{ before, every, all, trials }] = useState(() => {
    const every = options(lists, evaluation.design);
    const all = every.filter(({ item, current }) => current || admits(evaluation.ruleset, item));
    return { before: evaluation, every, all, trials: trialsOn(evaluation) };
  });
  const [view, setView] = useState<Choices>({ query: '', sort: null, fits: false, affordable: false, showAll: false });
  // The list scrolls after the keys, and never after the mouse.
  const [pointed, setPointed] = useState({ option: all.find(({ current }) => current), follow: true });
  const input = useRef<HTMLInputElement>(null);
  const change = (part: Partial<Choices>): void => {
    setView({ ...view, ...part });
    setPointed({ option: undefined, follow: true });
  };

  const query = view.query.trim();
  const { shown, total, filteredOut } = listing(all, { ...view, query, wide }, trials);
  const active = Math.max(0, pointed.option ? shown.indexOf(pointed.option) : 0);
  const activeOption = shown[active];
  const idOf = (option: Option): string => `${id}-${all.indexOf(option)}`;
  const activeId = activeOption && idOf(activeOption);
  useEffect(() => {
    if (activeId && pointed.follow) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId, pointed]);

  const choose = useCallback(
    ({ change, current }: Option) => {
      onClose();
      if (!current) apply(change);
    },
    [apply, onClose],
  );
  const point = useCallback(
    (option: Option) => setPointed((old) => (old.option === option ? old : { option, follow: false })),
    [],
  );
  const onKeyDown = (event: KeyboardEvent): void => {
    const move = KEY_MOVES[event.key];
    if (move) {
      input.current?.focus();
      setPointed({ option: shown[Math.min(shown.length - 1, Math.max(0, active + move))], follow: true });
    } else if (event.key === 'Enter' && event.target === input.current && activeOption) choose(activeOption);
    else return;
    event.preventDefault();
  };

  const { own = [], totals = [] } = all[0] ? trials(all[0]) : {};
  const sorting = { own, totals, sort: view.sort, onSort: (sort: View['sort']) => change({ sort }) };
  const searched = { query, ruleset: before.ruleset, options: every };
  const byGroup = !query && !view.sort;

  return (
    <Dialog bare wide={wide} title={title} onClose={onClose}>
      <div onKeyDown={onKeyDown} className={`flex min-h-0 flex-col ${TALL}`}>
        <div className="flex items-center gap-x-5 border-b px-3 pt-3 max-lg:flex-wrap lg:py-2">
          <input
            ref={input}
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
            value={view.query}
            onChange={({ target }) => change({ query: target.value })}
            className="control w-full"
          />
          <div className="flex min-w-0 items-center gap-x-4 px-1 whitespace-nowrap max-lg:overflow-x-auto max-lg:py-1 lg:shrink-0">
            <Checkbox checked={view.fits} onChange={(fits) => change({ fits })}>
              Fits
            </Checkbox>
            <Checkbox
              checked={view.affordable}
              disabled={before.ruleset.budget === null}
              onChange={(affordable) => change({ affordable })}
            >
              {wide ? affordableLabel(before) : 'Affordable'}
            </Checkbox>
            {!wide && all.length > 1 && <SortChips {...sorting} />}
          </div>
        </div>
        <div style={columnWidths(own)} className="overflow-y-auto overscroll-contain">
          {wide && shown.length > 0 && <TableHead {...sorting} />}
          <div id={id} role="listbox" aria-label={title} tabIndex={-1}>
            {shown.map((option, index) => (
              <Fragment key={`${option.item.id} ${nameOf(option)}`}>
                {byGroup && option.group !== shown[index - 1]?.group && (
                  <div aria-hidden className="caption bg-ground sticky top-0 z-5 border-b px-4 py-1 lg:top-10 lg:py-0">
                    {option.group}
                  </div>
                )}
                <OptionRow
                  id={idOf(option)}
                  option={option}
                  trial={trials(option)}
                  columns={wide ? own : null}
                  sortedBy={view.sort?.heading}
                  active={index === active}
                  onChoose={choose}
                  onPoint={point}
                />
              </Fragment>
            ))}
          </div>
        </div>
        <div role="status" className="text-muted shrink-0 text-sm">
          {shown.length > 0 && <span className="sr-only">{plural(shown.length, 'option')}. </span>}
          <div className={`space-y-1 px-4 empty:hidden ${shown.length > 0 ? 'border-t py-1.5 text-xs' : 'py-4'}`}>
            {filteredOut > 0 && <p>The filters hide {plural(filteredOut, 'option')}. </p>}
            {total + filteredOut > 0 ? <AlsoFound {...searched} /> : <NoMatch {...searched} />}
          </div>
        </div>
        {shown.length < total && (
          <Button
            variant="quiet"
            className="border-t-line! shrink-0 rounded-none -outline-offset-2 lg:min-h-8 lg:py-0"
            onClick={() => setView({ ...view, showAll: true })}
          >
            Show all {total}
          </Button>
        )}
        {wide && activeOption && <PointedOption option={activeOption} trial={trials(activeOption)} />}
      </div>
    </Dialog>
  );
}
