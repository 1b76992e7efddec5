import '@fontsource-variable/inter';
import '@fontsource/barlow-condensed/600.css';
import './globals.css';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { HAS_SERVER } from '@/app/_offline/edition';
import { OfflineUse } from '@/app/_offline/offline-use';
import { SiteFooter } from '@/app/_components/site/footer';
import { SiteHeader } from '@/app/_components/site/header';
import { DoubleTapGuard } from '@/app/_components/ui/double-tap-guard';
import { GarageInStep } from '@/app/garage/sync/in-step';

export const metadata: Metadata = {
  title: { default: 'Scrutineer: Car Wars vehicle design', template: '%s · Scrutineer' },
  description: 'Design Car Wars vehicles, check them against the rules, and share their sheets by link.',
  // An iPhone would turn runs of figures into links to ring.
  formatDetection: { telephone: false },
};

/** Each page chooses its own width inside `main`. */
export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body className="flex min-h-dvh flex-col">
        <a
          href="#main"
          className="bg-accent text-on-accent fixed -top-20 left-2 z-50 rounded-sm px-4 py-2 font-medium focus:top-2 print:hidden"
        >
          Skip to the content
        </a>
        <SiteHeader />
        <OfflineUse />
        {HAS_SERVER && <GarageInStep />}
        <DoubleTapGuard />
        <main id="main" className="grow">
          {children}
        </main>
        <SiteFooter />
      </body>
    </html>
  );
}
