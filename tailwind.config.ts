import type { Config } from 'tailwindcss';

/** Each colour on paper, then on asphalt. The page's `color-scheme` chooses, and print always takes the first. */
const themed = (light: string, dark: string): string => `light-dark(${light}, ${dark})`;

export default {
  theme: {
    extend: {
      colors: {
        ground: themed('#f4efe4', '#17181a'),
        panel: themed('#fcfaf4', '#202225'),
        sunken: themed('#ebe4d4', '#121315'),
        ink: themed('#1d1b18', '#ece7dc'),
        muted: themed('#5f584c', '#a8a398'),
        line: themed('#d6cdb9', '#393c41'),
        accent: themed('#b8430a', '#ff8a3d'),
        'on-accent': themed('#ffffff', '#1a1207'),
        good: themed('#1d6b3a', '#6fcf8e'),
        warn: themed('#805800', '#e8bb4f'),
        bad: themed('#b3201b', '#ff8078'),
      },
      fontFamily: {
        sans: ['var(--font-text)', 'system-ui', 'sans-serif'],
        display: ['var(--font-display)', 'var(--font-text)', 'sans-serif'],
      },
    },
  },
} satisfies Config;
