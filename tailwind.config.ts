import type { Config } from 'tailwindcss';

/** Each colour on paper, then on asphalt. The page's `color-scheme` chooses; globals.css sets the print colours. */
const themed = (light: string, dark: string, print: 'black' | 'white' | 'grey' = 'black'): string =>
  `var(--print-${print}, light-dark(${light}, ${dark}))`;

export default {
  theme: {
    extend: {
      colors: {
        ground: themed('#f4efe4', '#17181a', 'white'),
        panel: themed('#fcfaf4', '#202225', 'white'),
        sunken: themed('#ebe4d4', '#121315', 'white'),
        ink: themed('#1d1b18', '#ece7dc'),
        muted: themed('#5f584c', '#a8a398'),
        line: themed('#d6cdb9', '#393c41', 'grey'),
        accent: themed('#b8430a', '#ff8a3d'),
        'on-accent': themed('#ffffff', '#1a1207', 'white'),
        bodywork: themed('#efe6d1', '#2c2f34', 'white'),
        glass: themed('#c9dadb', '#2f4652', 'white'),
        rubber: themed('#3b3732', '#0c0c0d', 'grey'),
        good: themed('#1d6b3a', '#6fcf8e'),
        warn: themed('#805800', '#e8bb4f'),
        bad: themed('#b3201b', '#ff8078'),
      },
      fontFamily: {
        sans: ['"Inter Variable"', 'system-ui', 'sans-serif'],
        display: ['"Barlow Condensed"', '"Inter Variable"', 'sans-serif'],
      },
    },
  },
} satisfies Config;
