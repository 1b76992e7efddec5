import { Refusal } from '@/lib/server/refusal';

export function parseJson(text: string): unknown {
  if (!text.trim()) throw new Refusal('invalid-json', 'The request body is empty. Send a JSON object.');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal('invalid-json', `The request body is not valid JSON: ${(error as SyntaxError).message}`);
  }
}
