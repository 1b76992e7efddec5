import { memo, type ReactNode } from 'react';
import { Sections } from './sections';

/** There is nothing to submit: each edit is saved as it is made, and Share takes an illegal design too. */
export const DesignForm = memo(function DesignForm(): ReactNode {
  return (
    <form
      aria-label="Design"
      onSubmit={(event) => event.preventDefault()}
      className="min-w-0 space-y-3 **:scroll-mt-32 **:scroll-mb-20"
    >
      <Sections />
    </form>
  );
});
