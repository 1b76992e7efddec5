export type Reach = 'computer' | 'network' | 'anyone';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_ADDRESS = /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|\[f[cde].*\])$/;
const PRIVATE_NAME = /^([^.[]+|.+\.(local|lan|home|internal|home\.arpa))$/;

/** Who can open a link, as far as its address tells. */
export function reachOf(url: string): Reach {
  const { hostname } = new URL(url);
  if (LOOPBACK.test(hostname)) return 'computer';
  return PRIVATE_ADDRESS.test(hostname) || PRIVATE_NAME.test(hostname) ? 'network' : 'anyone';
}
