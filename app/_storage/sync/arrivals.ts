import { broadcast, CHANGED } from '../store';

const CHANNEL = 'scrutineer:arrivals';

/** A record that was written from the server's copy. */
export interface Arrival {
  readonly id: string;
  readonly change: 'added' | 'changed' | 'deleted';
}

export function announceArrivals(arrivals: readonly Arrival[]): void {
  broadcast(CHANNEL, arrivals);
  broadcast(CHANGED);
}

export function watchArrivals(listener: (arrivals: readonly Arrival[]) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => listener(data);
  return () => channel.close();
}
