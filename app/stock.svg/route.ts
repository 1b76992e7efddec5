import { STOCK_CACHING, stockDrawings } from '@/app/_components/home/stock-drawings';

export const dynamic = 'force-static';

export function GET(): Response {
  return new Response(stockDrawings(), {
    headers: { 'Content-Type': 'image/svg+xml', 'Cache-Control': STOCK_CACHING },
  });
}
