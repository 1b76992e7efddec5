import { STATUS_OF, type RefusalCode } from '@/lib/server/refusal';
import manifest from '@/package.json';
import * as z from 'zod/mini';
import type { Operation } from './operation';
import { OPERATIONS } from './operations';
import { SCHEMAS, type SchemaName } from './schemas';

const uri = (name: string): string => `#/components/schemas/${name}`;
const json = (name: SchemaName): object => ({ 'application/json': { schema: { $ref: uri(name) } } });

/** Described as input, an object stays open to the fields that later versions add. */
function componentSchemas(): object {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(SCHEMAS)) registry.add(schema, { id });
  const { schemas } = z.toJSONSchema(registry, { uri, io: 'input' });
  return Object.fromEntries(Object.entries(schemas).map(([name, { $id, $schema, ...schema }]) => [name, schema]));
}

function parametersOf({ path, query = z.object({}) }: Operation): object[] {
  const { properties = {}, required = [] } = z.toJSONSchema(query, { io: 'input' });
  return [
    ...Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: { type: 'string' },
    })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    })),
  ];
}

function refusalResponses(refusals: readonly RefusalCode[]): object {
  const codesOf = (status: number): string => refusals.filter((code) => STATUS_OF[code] === status).join(', ');
  const statuses = refusals.map((code) => STATUS_OF[code]);
  return Object.fromEntries(
    statuses.map((status) => [status, { description: `Refused: ${codesOf(status)}`, content: json('Error') }]),
  );
}

function describe(operation: Operation): object {
  const { id, summary, body, takesText, answer, file, refusals } = operation;
  const text = takesText ? { 'text/plain': { schema: { type: 'string' } } } : {};
  return {
    operationId: id,
    summary,
    parameters: parametersOf(operation),
    security: refusals.includes('key-required') ? [{ key: [] }] : [],
    requestBody: body && { required: !operation.bodyIsOptional, content: { ...json(body), ...text } },
    responses: {
      [answer.status]: {
        description: answer.description,
        content: file ? { [file]: {} } : answer.body && json(answer.body),
      },
      ...refusalResponses(refusals),
    },
  };
}

export function openApiDocument(baseUrl: string): object {
  const paths: Record<string, object> = {};
  for (const operation of OPERATIONS) {
    const path = `/api/v1${operation.path}`;
    paths[path] = { ...paths[path], [operation.method]: describe(operation) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Scrutineer', description: manifest.description, version: manifest.version },
    servers: [{ url: baseUrl }],
    paths,
    components: { schemas: componentSchemas(), securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
  };
}
