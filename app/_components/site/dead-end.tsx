import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_components/ui/button';

interface DeadEndProps {
  title: string;
  children: ReactNode;
  /** The best way on, if there is a better one than starting a design. */
  action?: ReactNode;
}

/** A page with nothing to show: it says why, and where to go instead. */
export function DeadEnd({ title, children, action }: DeadEndProps): ReactNode {
  return (
    <div className="mx-auto max-w-xl px-4 py-16 sm:py-28">
      <h1 className="border-accent border-l-4 pl-4 text-4xl sm:text-5xl">{title}</h1>
      <p className="text-muted mt-5 leading-relaxed">{children}</p>
      <div className="mt-7 flex flex-wrap gap-3">
        {action ?? (
          <ButtonLink href="/design" variant="primary">
            Design a vehicle
          </ButtonLink>
        )}
        <ButtonLink href="/">Go to the home page</ButtonLink>
      </div>
    </div>
  );
}
