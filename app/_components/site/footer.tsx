import type { ReactNode } from 'react';

export function SiteFooter(): ReactNode {
  return (
    <footer className="text-muted border-t px-4 py-5 text-xs leading-relaxed sm:px-6 print:px-0 print:py-2">
      Car Wars is a trademark of Steve Jackson Games. Scrutineer is an unofficial aid, free and not for resale, made
      under the Steve Jackson Games{' '}
      <a className="link" href="https://www.sjgames.com/general/online_policy.html" rel="noreferrer">
        Online Policy
      </a>
      .
    </footer>
  );
}
