'use client';

import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useMembership, type Membership } from '@/app/_storage/sync/membership';

const RETRY_MS = 15_000;

/** On every page. It downloads and does nothing unless this browser keeps its garage on the server. */
export function GarageInStep(): ReactNode {
  const membership = useMembership();
  const [{ Syncing }, setLoaded] = useState<{ Syncing?: ComponentType<{ membership: Membership }> }>({});
  const wanted = membership !== null && !Syncing;
  useEffect(() => {
    if (!wanted) return;
    const load = (): void =>
      void import('./syncing').then(
        ({ Syncing }) => setLoaded({ Syncing }),
        () => undefined,
      );
    const retry = setInterval(load, RETRY_MS);
    load();
    return () => clearInterval(retry);
  }, [wanted]);
  return membership && Syncing && <Syncing membership={membership} />;
}
