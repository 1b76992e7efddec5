'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { Checker } from './checker';
import { openDraft, type OpenedDraft } from './draft';

export function CheckerLoader(): ReactNode {
  const [opened, setOpened] = useState<OpenedDraft | null>(null);
  useEffect(() => void openDraft(new URLSearchParams(location.search)).then(setOpened), []);
  if (opened) return <Checker {...opened} />;
  return (
    <p role="status" className="text-muted min-h-96 text-sm">
      Opening…
    </p>
  );
}
