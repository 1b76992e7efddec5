/** What a terminal would obey rather than show: control codes other than the line end, and changes of direction. */
const UNPRINTABLE = /[\0-\t\v-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '\ufffd');
}

/** JSON that is as safe to show, and parses to the same value. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(UNPRINTABLE, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function printError(error: unknown, file?: string): void {
  const message = error instanceof Error ? error.message : String(error);
  console.error(printable(`error: ${file === undefined ? '' : `${file}: `}${message}`));
}

/** Resolves once the text has been taken, so that none piles up. False means that the reader has gone, as `head` does. */
export function print(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error || error.code === 'EPIPE') resolve(!error);
      else reject(new Error(`The output could not be written: ${error.message}`));
    });
  });
}
