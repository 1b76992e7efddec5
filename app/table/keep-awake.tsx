'use client';

import { useWakeLock } from '@/app/_components/table/use-wake-lock';

export function KeepAwake(): null {
  useWakeLock();
  return null;
}
