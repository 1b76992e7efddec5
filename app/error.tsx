'use client';

import type { ReactNode } from 'react';
import { DeadEnd } from '@/app/_components/site/dead-end';
import { Button } from '@/app/_components/ui/button';

export default function ErrorPage({ error }: { error: Error & { digest?: string } }): ReactNode {
  const reload = (
    <Button variant="primary" onClick={() => location.reload()}>
      Try again
    </Button>
  );
  return (
    <DeadEnd title="This page could not be shown" action={reload}>
      Designs saved in this browser are untouched.{' '}
      {error.digest
        ? `If it happens again, give this reference to whoever runs the site: ${error.digest}.`
        : `The cause: ${error.message}`}
    </DeadEnd>
  );
}
