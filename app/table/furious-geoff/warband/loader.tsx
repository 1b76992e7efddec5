'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { Notice } from '@/app/_components/ui/notice';
import { newRecordId } from '@/app/_storage/revisions';
import { fetchWarband, loadWarband } from '@/app/_storage/warbands';
import { newWarband } from '@/lib/games/furious-geoff/warband';
import type { WarbandDraft } from './use-autosave';
import { WarbandForm } from './warband-form';

const unsaved = (warband = newWarband()): WarbandDraft => ({ id: newRecordId(), revision: 0, warband });

async function openDraft(query: URLSearchParams): Promise<WarbandDraft> {
  const [id, from] = [query.get('id'), query.get('from')];
  if (from) return unsaved(await fetchWarband(from));
  if (!id) return unsaved();
  const found = await loadWarband(id);
  if (!found.ok) throw new Error(found.problem);
  return found.value;
}

export function WarbandLoader(): ReactNode {
  const [opened, setOpened] = useState<{ draft: WarbandDraft; problem?: string } | null>(null);
  useEffect(() => {
    let wanted = true;
    void openDraft(new URLSearchParams(location.search))
      .then(
        (draft) => ({ draft }),
        ({ message }: Error) => ({ draft: unsaved(), problem: message }),
      )
      .then((result) => wanted && setOpened(result));
    return () => {
      wanted = false;
    };
  }, []);
  if (!opened) return <p className="text-muted min-h-96 text-sm">Opening…</p>;
  return (
    <>
      {opened.problem && (
        <Notice tone="error">That warband could not be opened, so this is a new one. {opened.problem}</Notice>
      )}
      <WarbandForm draft={opened.draft} />
    </>
  );
}
