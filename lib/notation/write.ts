import type { Evaluation } from '@/lib/report/evaluate';
export function writeStatBlock(e: Evaluation): string {
  return e.design.name + ' -- stat block';
}
export function writeMarkdown(e: Evaluation): string {
  return e.design.name;
}
