/** The little that the journeys need of a browser. Debian's two speak different versions of WebDriver. */
export interface Driver {
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** The function is sent as text, so it can use only its argument. Its result must be plain data. */
  run<Result>(script: (argument: string) => Result | Promise<Result>, argument?: string): Promise<Result>;
  /** With the mouse, at a point of the viewport. */
  click(x: number, y: number): Promise<void>;
  /** Key by key, wherever the focus is. */
  type(keys: string): Promise<void>;
  /** On Letter paper. WebKit's driver cannot. */
  print?(): Promise<Buffer>;
  quit(): Promise<void>;
}

export const WINDOW = { width: 1440, height: 900 } as const;
