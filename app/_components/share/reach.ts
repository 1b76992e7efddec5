export * from '@/lib/sheet/reach';
