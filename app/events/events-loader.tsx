'use client';

import { onDemand } from '@/app/_components/form/on-demand';

/** It starts from this browser's storage and time zone, so the server cannot draw it. */
export const EventsLoader = onDemand<object>(async () => (await import('./events-home')).EventsHome);
