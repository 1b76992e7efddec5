import { base64urlnopad } from '@scure/base';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';

/** Text that most designs repeat, which the compressor need not store. Every link relies on it: never edit it. */
const dictionary = strToU8(
  [
    'power-plant heavy-duty puncture-resistant solid steelbelted radial fireproof machine-gun recoilless-rifle rocket-launcher',
    ' laser dropper turret targeting-computer body-armor component-armor spoiler airdam "gunner" avro-duel "material":"plastic"',
    '{"rules":"pyramid,avro,advanced-maneuvering","division":null,"unread":[],"design":{"format":1,"name":"","designer":"",',
    '"notes":"","weighGear":false,"disputedFigures":false,"units":[{"body":"","chassis":"extra-heavy","suspension":"heavy",',
    '"plant":{"item":"","fittings":[]},"tank":null,"wheels":[{"position":"front-left","tire":{"item":"","mods":[]},',
    '"guard":null,"hub":null},{"position":"back-right"}],"crew":[{"id":"c1","role":"driver","mount":null,"skills":[],',
    '"fittings":[{"item":"","count":1}]}],"mounts":[],"weapons":[{"id":"w1","item":"","side":"front","mount":null,',
    '"spinal":false,"loads":null,"fittings":[]}],"fittings":[],"shells":[],"customParts":[],"armor":{"plastic":"plastic",',
    '"metal":"metal","points":{"front":{"plastic":0,"metal":0},"right":{"plastic":0,"metal":0},"left":{"plastic":0,',
    '"metal":0},"back":{"plastic":0,"metal":0},"top":{"plastic":0,"metal":0},"underbody":{"plastic":0,"metal":0}}},',
    '"layout":["plant","crew","cargo"],"driverSide":"left"}],"links":[],"reservedCargo":{"weight":0,"spaces":0}}}',
  ].join(''),
);

/** Deflate expands at most about a thousandfold, so a slice overshoots the limit by half a megabyte at most. */
const SLICE_BYTES = 512;

export function pack(text: string): string {
  return base64urlnopad.encode(deflateSync(strToU8(text), { level: 9, dictionary }));
}

/** Null as soon as the text passes the limit. Throws if this is not what `pack` gives. */
export function unpack(packed: string, mostBytes: number): string | null {
  const input = base64urlnopad.decode(packed);
  const output = new Uint8Array(mostBytes);
  let size = 0;
  const inflate = new Inflate({ dictionary }, (chunk) => {
    if (size + chunk.length <= mostBytes) output.set(chunk, size);
    size += chunk.length;
  });
  for (let start = 0; start < input.length && size <= mostBytes; start += SLICE_BYTES) {
    inflate.push(input.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= input.length);
  }
  return size > mostBytes ? null : strFromU8(output.subarray(0, size));
}
