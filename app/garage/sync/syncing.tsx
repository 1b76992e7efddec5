import { usePathname, useSearchParams } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { dismissNews } from '@/app/_storage/sync/actions';
import { watchArrivals, type Arrival } from '@/app/_storage/sync/arrivals';
import type { Membership } from '@/app/_storage/sync/membership';
import { useProgress } from '@/app/_storage/sync/rounds';
import { keepInStep } from '@/app/_storage/sync/schedule';

const MOST_NEWS = 3;

function Strip({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="status" className="bg-warn/8 border-warn/50 border-b px-3 py-2 text-sm wrap-anywhere sm:px-6 print:hidden">
      {children}
    </p>
  );
}

/** For a builder that is open on a record as another device's change to it arrives. */
function Overtaken({ id }: { id: string }): ReactNode {
  const [change, setChange] = useState<Arrival['change']>();
  useEffect(
    () => watchArrivals((arrivals) => setChange((last) => arrivals.find((each) => each.id === id)?.change ?? last)),
    [id],
  );
  if (change === 'deleted') return <Strip>Another device deleted what is open here. Editing it brings it back.</Strip>;
  return (
    change && (
      <Strip>
        Another device changed what is open here.{' '}
        <button type="button" className="link font-semibold" onClick={() => location.reload()}>
          Show that version
        </button>
        , or edit this one to keep both.
      </Strip>
    )
  );
}

/** Keeps the garage in step, and says what its owner must know wherever they are. */
export function Syncing({ membership: { secret, ended, news = [] } }: { membership: Membership }): ReactNode {
  const [path, id, { problem }] = [usePathname(), useSearchParams().get('id'), useProgress()];
  useEffect(() => (ended ? undefined : keepInStep()), [ended]);
  const isEditor = path === '/design' || path.endsWith('/warband');
  return (
    <>
      {isEditor && id && <Overtaken key={id} id={id} />}
      {news.length > 0 && (
        <Strip>
          {news.slice(0, MOST_NEWS).join(' ')} {news.length > MOST_NEWS && `And ${news.length - MOST_NEWS} more. `}
          <button type="button" className="link font-semibold" onClick={() => dismissNews(secret)}>
            Got it
          </button>
        </Strip>
      )}
      {(ended || (problem && !problem.passing)) && path !== '/garage' && (
        <Strip>
          Your garage is not being saved on the server.{' '}
          <a href="/garage" className="link font-semibold">
            See why
          </a>
        </Strip>
      )}
    </>
  );
}
