import { useState, type FormEvent, type ReactNode } from 'react';
import { NumberInput } from '@/app/_components/form/number-input';
import { Select } from '@/app/_components/form/select';
import { RulesControl } from '@/app/_components/rules/rules-control';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { useAction } from '@/app/_components/ui/use-action';
import { LIMITS } from '@/lib/design/limits';
import type { Points, EventSettings } from '@/lib/events/fields';
import { describeHouse } from '@/lib/events/house';
import { MOST_POINTS } from '@/lib/events/limits';
import { STAKES } from '@/lib/events/scoring/arena';
import { HouseFields } from './house-fields';
import { Labelled } from './labelled';
import { TextField } from './text-field';

export type FormSettings = Omit<EventSettings, 'closed' | 'revealed'>;

export function formSettingsOf({
  name,
  briefing,
  date,
  deadline,
  timeZone,
  rules,
  division,
  house,
  points,
}: FormSettings): FormSettings {
  return { name, briefing, date, deadline, timeZone, rules, division, house, points };
}

/** The part of a date and time that a clock on the wall shows. */
const WALL_CLOCK = '2035-06-21T18:00'.length;

/** Swedish is the locale that writes a date and time in ISO's order. */
function hasPassed(deadline: string, timeZone: string): boolean {
  return deadline < new Date().toLocaleString('sv', { timeZone }).replace(' ', 'T');
}

function PointsFields({ points, onChange }: { points: Points; onChange: (points: Points) => void }): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-3">
      {STAKES.flatMap((stake) =>
        (['won', 'lost'] as const).map((way) => {
          const label = `${stake} ${way === 'won' ? 'kill scores' : 'loss costs'}`;
          return (
            <Labelled key={label} label={label}>
              <NumberInput
                decimal
                label={label}
                value={points[stake][way]}
                max={MOST_POINTS}
                onChange={(next) => onChange({ ...points, [stake]: { ...points[stake], [way]: next } })}
              />
            </Labelled>
          );
        }),
      )}
    </div>
  );
}

function Fold({ title, open, children }: { title: string; open?: boolean; children: ReactNode }): ReactNode {
  return (
    <details open={open} className="border-t pt-1">
      <summary className="py-2 text-sm font-medium">{title}</summary>
      <div className="pt-1">{children}</div>
    </details>
  );
}

interface SettingsFormProps {
  initial: FormSettings;
  submit: string;
  onSubmit: (settings: FormSettings) => Promise<unknown>;
}

export function SettingsForm({ initial, submit, onSubmit }: SettingsFormProps): ReactNode {
  const [settings, setSettings] = useState({ ...initial, deadline: initial.deadline?.slice(0, WALL_CLOCK) ?? null });
  const { name, date, deadline, timeZone, house, points } = settings;
  const { busy, failure, run } = useAction();
  const change = (part: Partial<FormSettings>): void => setSettings({ ...settings, ...part });
  const zones = [...new Set([initial.timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort();
  const save = (event: FormEvent): void => {
    event.preventDefault();
    run(() => onSubmit(formSettingsOf(settings)));
  };

  return (
    <form className="space-y-3" onSubmit={save} onInvalid={({ target }) => unfold(target)}>
      <TextField
        label="Name of the event"
        required
        maxLength={LIMITS.name}
        value={name}
        onChange={(typed) => change({ name: typed })}
      />
      <div className="grid gap-3 sm:grid-cols-[3fr_4fr_4fr]">
        <Labelled label="Date">
          <input
            type="date"
            className="control"
            max="9999-12-31"
            value={date ?? ''}
            onChange={({ target }) => change({ date: target.value || null })}
          />
        </Labelled>
        <Labelled label="Entry deadline">
          <input
            type="datetime-local"
            className="control"
            max="9999-12-31T23:59"
            value={deadline ?? ''}
            onChange={({ target }) => change({ deadline: target.value || null })}
          />
        </Labelled>
        <Labelled label="Time zone">
          <Select
            value={timeZone}
            choices={zones.map((value) => ({ value, label: value.replaceAll('_', ' ') }))}
            onChange={(zone) => change({ timeZone: zone })}
          />
        </Labelled>
      </div>
      {deadline && hasPassed(deadline, timeZone) && (
        <Notice tone="warning">That deadline has passed, so players cannot enter.</Notice>
      )}
      <Labelled label="Briefing for the players">
        <textarea
          className="control py-2"
          rows={3}
          maxLength={LIMITS.notes}
          placeholder="The arena, the starting speed, what to bring…"
          value={settings.briefing}
          onChange={({ target }) => change({ briefing: target.value })}
        />
      </Labelled>
      <RulesControl value={settings} onChange={change} className="py-1" />
      <Fold title="House changes" open={describeHouse(initial.house).length > 0}>
        <HouseFields house={house} onChange={(next) => change({ house: next })} />
      </Fold>
      <Fold title="Points for kills">
        <PointsFields points={points} onChange={(next) => change({ points: next })} />
      </Fold>
      {failure}
      <Button type="submit" variant="primary" disabled={busy}>
        {submit}
      </Button>
    </form>
  );
}

/** The browser cannot point at a faulty field that is folded away. */
function unfold(field: EventTarget): void {
  if (field instanceof Element) field.closest('details')?.setAttribute('open', '');
}
