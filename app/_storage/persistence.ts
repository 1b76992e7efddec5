const NEARLY_FULL = 0.9;

let granted: Promise<boolean> | undefined;

/** Asks the browser, once a page, not to clear our storage by itself. Over plain HTTP there is nobody to ask. */
export function requestPersistence(): Promise<boolean> {
  return (granted ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false));
}

export async function isNearlyFull(): Promise<boolean> {
  const { usage = 0, quota = Infinity } = (await navigator.storage?.estimate?.().catch(() => undefined)) ?? {};
  return usage >= quota * NEARLY_FULL;
}
