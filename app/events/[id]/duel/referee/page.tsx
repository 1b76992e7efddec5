import type { Metadata } from 'next';
import { Referee } from './referee';
import { venuePage } from '../venue-page';

export const metadata: Metadata = { title: 'Running the duel', robots: { index: false } };

export default venuePage('duel/referee', Referee);
