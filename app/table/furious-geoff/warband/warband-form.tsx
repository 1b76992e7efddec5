import { zodResolver } from '@hookform/resolvers/zod';
import { useEffect, useState, type ReactNode } from 'react';
import { useFieldArray, useForm, useWatch } from 'react-hook-form';
import type * as z from 'zod/mini';
import { BigButton } from '@/app/_components/table/big-button';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { Panel } from '@/app/_components/ui/panel';
import { UndoBar } from '@/app/_components/ui/undo-bar';
import { FindingList } from '@/app/_components/vehicle/findings';
import { Stamp } from '@/app/_components/vehicle/stamp';
import { addressOf, HAS_SERVER } from '@/app/_offline/edition';
import { LIMITS } from '@/lib/design/limits';
import { RULES_PAGE } from '@/lib/games/furious-geoff/rules';
import { MOST_VEHICLES, TYPE_IDS, TYPES, type TypeId } from '@/lib/games/furious-geoff/tables';
import {
  checkWarband,
  newVehicle,
  summaryOf,
  vehicleName,
  warbandName,
  warbandSchema,
  type Warband,
  type WarbandVehicle,
} from '@/lib/games/furious-geoff/warband';
import { Grid } from '../../frame';
import { gameWith } from '../addresses';
import { PrintButton } from '../print-button';
import { Roster } from '../roster';
import { useAutosave, type WarbandDraft } from './use-autosave';
import { useSharing } from './use-sharing';
import { VehicleFields } from './vehicle-fields';

// The form holds every field, so the schema's defaults never come into it.
const resolver = zodResolver(warbandSchema as z.ZodMiniType<Warband, Warband>);

interface Removal {
  readonly vehicle: WarbandVehicle;
  readonly index: number;
}

function AddVehicle({ full, onAdd }: { full: boolean; onAdd: (type: TypeId) => void }): ReactNode {
  return (
    <Panel title="Add a vehicle" aside={full && `A warband has at most ${MOST_VEHICLES}`}>
      <div className="grid grid-cols-2 gap-2 sm:grid-cols-5">
        {TYPE_IDS.map((type) => (
          <BigButton
            key={type}
            disabled={full}
            detail={`Type ${type}, ${TYPES[type].structure} structure`}
            onClick={() => onAdd(type)}
          >
            {TYPES[type].name}
          </BigButton>
        ))}
      </div>
    </Panel>
  );
}

export function WarbandForm({ draft }: { draft: WarbandDraft }): ReactNode {
  const form = useForm<Warband>({ resolver, mode: 'onChange', defaultValues: draft.warband });
  const { control, register, trigger, setValue, handleSubmit, formState } = form;
  const { fields, append, insert, remove, replace } = useFieldArray({ control, name: 'vehicles' });
  const [name, vehicles] = useWatch({ control, name: ['name', 'vehicles'] });
  const warband = structuredClone({ ...draft.warband, name, vehicles });
  const findings = checkWarband(warband);
  const { id, status, problem, forked, save, store } = useAutosave(draft, warband);
  const { share, outcome } = useSharing(id, save);
  // One edit can change another field's error, which react-hook-form would not look at.
  const faults = JSON.stringify(findings.map(({ path, message }) => [path, message]));
  useEffect(() => void trigger(), [faults, trigger]);

  const lead = (chief: number): void => fields.forEach((_, at) => setValue(`vehicles.${at}.chief`, at === chief));
  const [removals, setRemovals] = useState<readonly Removal[]>([]);
  const removed = removals.at(-1);
  const full = fields.length >= MOST_VEHICLES;
  const takeOut = (index: number): void => {
    const vehicle = warband.vehicles[index];
    if (vehicle) setRemovals([...removals, { vehicle, index }]);
    remove(index);
  };
  const putBack = ({ vehicle, index }: Removal): void => {
    // Another may have been made war chief since.
    const chief = vehicle.chief && !vehicles.some((other) => other.chief);
    insert(Math.min(index, fields.length), { ...vehicle, chief }, { shouldFocus: false });
    setRemovals(removals.slice(0, -1));
  };
  const play = async (): Promise<void> => {
    const id = await store();
    if (id) location.assign(addressOf(gameWith(id)));
  };

  return (
    <>
      <form noValidate onSubmit={(event) => event.preventDefault()} className="space-y-4 print:hidden">
        <div className="bg-panel space-y-3 rounded-sm border p-3 sm:p-4">
          <div className="flex items-center gap-3">
            <input
              aria-label="Warband name"
              placeholder="Name your warband"
              autoComplete="off"
              maxLength={LIMITS.name}
              className="control font-display w-full text-2xl! font-semibold"
              {...register('name')}
            />
            <Stamp size="sm" verdict={findings.length > 0 ? 'illegal' : 'legal'} label="Furious Geoff" />
          </div>
          <div className="flex flex-wrap items-center gap-2">
            <p className="text-muted grow text-sm normal-nums max-sm:w-full">
              {summaryOf(warband)}. <span>{status}</span>
            </p>
            {HAS_SERVER && (
              <Button
                variant="primary"
                disabled={findings.length > 0 || formState.isSubmitting}
                onClick={handleSubmit(share)}
              >
                Share
              </Button>
            )}
            <Button disabled={findings.length > 0} onClick={handleSubmit(play)}>
              Play
            </Button>
            <PrintButton />
          </div>
          <div aria-live="polite" className="empty:hidden">
            {findings.length > 0 && (
              <FindingList
                findings={findings}
                page={RULES_PAGE}
                actions={({ fix }) => (
                  <Button size="sm" onClick={() => replace(fix.warband.vehicles)}>
                    {fix.label}
                  </Button>
                )}
              />
            )}
          </div>
          {problem && (
            <Notice tone="error">
              {problem} {HAS_SERVER ? 'Share or print' : 'Print'} the warband before you leave this page.
            </Notice>
          )}
          {forked && (
            <Notice tone="warning">Another tab or device changed this warband, so this one goes on as a copy.</Notice>
          )}
          {outcome}
        </div>
        <Grid>
          {fields.map((field, index) => (
            <VehicleFields
              key={field.id}
              form={form}
              index={index}
              vehicle={vehicles[index] ?? field}
              onLead={() => lead(index)}
              onRemove={() => takeOut(index)}
            />
          ))}
        </Grid>
        <AddVehicle
          full={full}
          onAdd={(type) => append(newVehicle(type, fields.length === 0), { shouldFocus: false })}
        />
        <div aria-live="polite" className="sticky bottom-3 z-10 mx-auto max-w-xl">
          {removed && (
            <UndoBar
              key={removals.length}
              obstacle={full ? 'The warband has no room for it now.' : undefined}
              onUndo={() => putBack(removed)}
              onDismiss={() => setRemovals([])}
            >
              {vehicleName(removed.vehicle, removed.index)} was removed.
            </UndoBar>
          )}
        </div>
      </form>
      <div className="hidden space-y-2 print:block">
        <p className="font-display text-2xl font-semibold wrap-anywhere">{warbandName(warband)}</p>
        <p>
          {summaryOf(warband)}.{findings.length > 0 && ' Not legal.'}
        </p>
        <Roster warband={warband} />
      </div>
    </>
  );
}
