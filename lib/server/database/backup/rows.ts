import type { Transaction } from '../driver';
import type { DatabaseTable } from '../tables';
import type { Row } from './format';

/** What backups use of Prisma's methods for a model, whichever it is. */
export interface AnyModel {
  findMany(query: { where?: object; orderBy?: object[]; take?: number }): Promise<Row[]>;
  createMany(query: { data: Row[] }): Promise<unknown>;
  updateMany(query: { where: object; data: Row }): Promise<unknown>;
}

export function modelOf(tables: Transaction, { name }: DatabaseTable): AnyModel {
  return Reflect.get(tables, name.charAt(0).toLowerCase() + name.slice(1));
}

export function pick(row: Row, columns: string[]): Row {
  return Object.fromEntries(columns.map((column) => [column, row[column]]));
}
