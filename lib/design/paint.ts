/** The colors that a vehicle can be painted. Paint costs nothing and changes no figure. */

export interface PaintColor {
  readonly name: string;
  /** The paint itself, as #rrggbb. */
  readonly hex: string;
  /** Pale enough to letter in dark ink. */
  readonly tint: string;
  /** Deep enough to letter in light ink. */
  readonly shade: string;
}

/** Designs store these ids, so none may go. */
export const PAINTS = {
  red: { name: 'Red', hex: '#cf2a27', tint: '#f2897d', shade: '#7d1d1b' },
  orange: { name: 'Orange', hex: '#e8641b', tint: '#f7ad70', shade: '#853a0e' },
  yellow: { name: 'Yellow', hex: '#f2c200', tint: '#f8e07a', shade: '#6e5a06' },
  green: { name: 'Green', hex: '#2b8a3e', tint: '#93cf98', shade: '#1a5228' },
  olive: { name: 'Olive', hex: '#6b7330', tint: '#bcc184', shade: '#42471f' },
  teal: { name: 'Teal', hex: '#0f8f8f', tint: '#84d0cb', shade: '#0d5254' },
  blue: { name: 'Blue', hex: '#2260c9', tint: '#92b6f0', shade: '#1b3c7a' },
  purple: { name: 'Purple', hex: '#7b3fb8', tint: '#c2a2e6', shade: '#4a2872' },
  pink: { name: 'Pink', hex: '#e8569c', tint: '#f7b1d2', shade: '#822b56' },
  white: { name: 'White', hex: '#fafafa', tint: '#ffffff', shade: '#63656a' },
  silver: { name: 'Silver', hex: '#a9afb6', tint: '#d5d9dd', shade: '#484d54' },
  black: { name: 'Black', hex: '#2a2a2d', tint: '#a0a0a4', shade: '#08080a' },
} as const satisfies Record<string, PaintColor>;

export type PaintId = keyof typeof PAINTS;

export const PAINT_IDS = Object.keys(PAINTS) as PaintId[];
