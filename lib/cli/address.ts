import { once } from 'node:events';
import { type AddressInfo, createServer, isIPv6 } from 'node:net';

export interface Address {
  host: string;
  port: number;
}

/** Listens for a moment, to settle port 0 and to fail clearly before anything is changed or loaded. */
export async function availableAddress({ host, port }: Address): Promise<Address> {
  const probe = createServer().listen(port, host);
  try {
    await once(probe, 'listening');
  } catch (error) {
    throw new Error(listenProblem(error as NodeJS.ErrnoException, { host, port }));
  }
  const chosen = (probe.address() as AddressInfo).port;
  await once(probe.close(), 'close');
  return { host, port: chosen };
}

function listenProblem({ code, message }: NodeJS.ErrnoException, { host, port }: Address): string {
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Stop what is using it, or choose another with --port.`;
  if (code === 'EACCES') return `You may not listen on port ${port}. Choose one above 1023 with --port.`;
  return `Cannot listen on "${host}". --host must be an address of this machine (${message}).`;
}

export function isEveryAddress(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

/** The address to open on this machine. */
export function localUrl({ host, port }: Address): string {
  if (isEveryAddress(host)) return `http://127.0.0.1:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
