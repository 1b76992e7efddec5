import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { PlayLoader } from './loader';

export const metadata: Metadata = { title: 'Play', description: 'A live record sheet for the table.' };

export default function PlayPage(): ReactNode {
  return <PlayLoader />;
}
