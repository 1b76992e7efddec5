import type { MetadataRoute } from 'next';

export default function manifest(): MetadataRoute.Manifest {
  return {
    id: '/',
    name: 'Scrutineer',
    short_name: 'Scrutineer',
    description: 'Design, check and share Car Wars vehicles.',
    start_url: '/',
    display: 'standalone',
    background_color: '#f4efe4',
    theme_color: '#b8430a',
    icons: [
      { src: '/icons/192.png', sizes: '192x192', type: 'image/png' },
      { src: '/icons/512.png', sizes: '512x512', type: 'image/png' },
      { src: '/icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
    shortcuts: [
      { name: 'Design a vehicle', url: '/design' },
      { name: 'Check a stat block', url: '/check' },
      { name: 'Garage', url: '/garage' },
    ],
  };
}
