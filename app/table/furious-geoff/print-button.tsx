'use client';

import type { ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';

export function PrintButton(): ReactNode {
  return <Button onClick={() => print()}>Print roster</Button>;
}
