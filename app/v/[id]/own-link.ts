import { useEffect, useState } from 'react';
import type { SharedLink } from '@/app/_storage/links';

export const links = (): Promise<typeof import('@/app/_storage/links')> => import('@/app/_storage/links');

/** The sheet's link and key, in the browser that made it. */
export function useOwnLink(id: string): SharedLink | undefined {
  const [link, setLink] = useState<SharedLink>();
  useEffect(() => {
    links()
      .then(({ findLink }) => findLink(id))
      // Storage that cannot be read holds no key, and the sheet reads as well without one.
      .then(setLink, () => setLink(undefined));
  }, [id]);
  return link;
}
