import type { Block, ColourRole } from '../primitives';

export const PAPERS = {
  letter: { name: 'Letter', width: 612, height: 792 },
  a4: { name: 'A4', width: 595.28, height: 841.89 },
} as const;

export type Paper = keyof typeof PAPERS;

export type Palette = Readonly<Record<ColourRole, string>>;

/** Black on white, with greys that pencil shows on. */
export const PRINT_PALETTE: Palette = {
  ink: '#000000',
  muted: '#555555',
  faint: '#c8c8c8',
  paper: '#ffffff',
  body: '#f4f4f4',
  trim: '#f4f4f4',
  glass: '#e2e2e2',
  rubber: '#8c8c8c',
  accent: '#6b6b6b',
};

/** One side of a sheet of paper, or one picture. */
export interface Page extends Block {
  readonly title: string;
  readonly palette: Palette;
}
