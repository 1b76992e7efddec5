import { temporaryFolder } from '@/lib/server/testing/setup';
import Database from 'libsql';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { migrateSqlite } from './sqlite-migrate';

const createCars = { name: '1_cars', sql: "CREATE TABLE cars (name TEXT); INSERT INTO cars VALUES ('Kart');" };
const addCar = { name: '2_more', sql: "INSERT INTO cars VALUES ('Mule');" };
const broken = { name: '3_broken', sql: 'ALTER TABLE boats ADD COLUMN hull TEXT;' };

const newFile = () => join(temporaryFolder(), 'not', 'yet', 'there.db');
const carsIn = (file: string) => new Database(file).prepare('SELECT name FROM cars').pluck().all();

test('each migration is applied once, in order', () => {
  const file = newFile();
  migrateSqlite(file, [createCars]);
  migrateSqlite(file, [createCars, addCar]);
  migrateSqlite(file, [createCars, addCar]);
  expect(carsIn(file)).toEqual(['Kart', 'Mule']);
});

test('a failing migration leaves the database as it was', () => {
  const file = newFile();
  migrateSqlite(file, [createCars]);
  expect(() => migrateSqlite(file, [createCars, addCar, broken])).toThrow('boats');
  expect(carsIn(file)).toEqual(['Kart']);
});

test('a database from a newer version is refused', () => {
  const file = newFile();
  migrateSqlite(file, [createCars, addCar]);
  expect(() => migrateSqlite(file, [createCars])).toThrow('newer Scrutineer');
});
