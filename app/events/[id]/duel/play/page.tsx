import type { Metadata } from 'next';
import { Player } from './player';
import { venuePage } from '../venue-page';

export const metadata: Metadata = { title: 'Your sheet in the duel', robots: { index: false } };

export default venuePage('duel/play', Player);
