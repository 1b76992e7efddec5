import { log } from '@/lib/server/log';
import { isRefusal, Refusal } from '@/lib/server/refusal';

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'] as const;

type Method = (typeof METHODS)[number];
type Handler<Params> = (request: Request, params: Params) => Promise<Response>;
export type RouteHandler<Params> = (request: Request, context: { params: Promise<Params> }) => Promise<Response>;
export type Route<Params> = Record<Method, RouteHandler<Params>>;

/**
 * Makes the exports of a route file. A handler throws a Refusal to say no, and every failure is answered as JSON.
 * Export all six methods: Next answers a missing one with an empty body.
 */
export function apiRoute<Params = object>(handlers: Partial<Record<Method, Handler<Params>>>): Route<Params> {
  const otherwise = otherMethods(Object.keys(handlers));
  return routeOf((method) => handlers[method] ?? otherwise);
}

export function unknownRoute(): Route<object> {
  return routeOf(() => async () => {
    throw new Refusal('not-found', 'The API has no route at this address.');
  });
}

function routeOf<Params>(handlerFor: (method: Method) => Handler<Params>): Route<Params> {
  return Object.fromEntries(METHODS.map((method) => [method, guarded(handlerFor(method))])) as Route<Params>;
}

function otherMethods(allowed: string[]): Handler<unknown> {
  const headers = { Allow: allowed.join(', ') };
  return async ({ method }) => {
    if (method === 'OPTIONS') return new Response(null, { status: 204, headers });
    throw new Refusal('method-not-allowed', `This route takes ${allowed.join(' or ')}, not ${method}.`, { headers });
  };
}

function guarded<Params>(handler: Handler<Params>): RouteHandler<Params> {
  return async (request, context) => {
    const response = await handler(request, await context.params).catch(errorResponse);
    // A deleted sheet must not live on in somebody's cache.
    if (!response.headers.has('Cache-Control')) response.headers.set('Cache-Control', 'no-store');
    return response;
  };
}

function errorResponse(error: unknown): Response {
  const { code, message, status, details } = isRefusal(error) ? error : reportBug(error);
  return Response.json({ error: { code, message, issues: details.issues } }, { status, headers: details.headers });
}

export function reportBug(error: unknown): Refusal {
  log.error({ stack: error instanceof Error ? error.stack : String(error) }, 'A request failed');
  return new Refusal('internal-error', 'Scrutineer has a fault here. The server log has the details.');
}
