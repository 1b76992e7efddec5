import type { Metadata } from 'next';
import { Spectator } from './_board/spectator';
import { venuePage } from './venue-page';

export const metadata: Metadata = { title: 'The duel', robots: { index: false } };

export default venuePage('duel', Spectator);
