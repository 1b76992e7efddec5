import type { MetadataRoute } from 'next';
import { addressOf } from '@/app/_offline/edition';

export const dynamic = 'force-static';

export default function manifest(): MetadataRoute.Manifest {
  return {
    id: addressOf('/'),
    name: 'Scrutineer',
    short_name: 'Scrutineer',
    description: 'Design, check and share Car Wars vehicles.',
    start_url: addressOf('/'),
    display: 'standalone',
    background_color: '#f4efe4',
    theme_color: '#b8430a',
    icons: [
      { src: addressOf('/icons/192.png'), sizes: '192x192', type: 'image/png' },
      { src: addressOf('/icons/512.png'), sizes: '512x512', type: 'image/png' },
      { src: addressOf('/icons/maskable.png'), sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
    shortcuts: [
      { name: 'Design a vehicle', url: addressOf('/design') },
      { name: 'Check a stat block', url: addressOf('/check') },
      { name: 'Garage', url: addressOf('/garage') },
    ],
  };
}
