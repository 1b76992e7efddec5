import { expect, test } from 'vitest';
import { resolveRuleset } from './resolve';

test('each book brings those before it, and a format brings its packs', () => {
  expect([...resolveRuleset({ rules: 'catalog' }).packs]).toEqual(['classic', 'compendium', 'catalog']);
  expect(resolveRuleset({ rules: 'advanced-maneuvering, AVRO-duel,avro' })).toMatchObject({
    rules: 'avro-duel,advanced-maneuvering',
    tier: 'pyramid',
    weighGear: true,
  });
});

test('the default is every book and both house packs, with no budget', () => {
  expect(resolveRuleset()).toMatchObject({ rules: 'pyramid,avro,advanced-maneuvering', budget: null, military: false });
});

test('any positive division is a budget', () => {
  expect(resolveRuleset({ rules: 'classic', division: 7.5 })).toMatchObject({
    budget: 7500,
    label: 'Classic, Division 7.5',
  });
});

test.each([
  [{ rules: 'avro-dual' }, 'no rule pack "avro-dual"'],
  [{ rules: 'aada,avro-race' }, 'Choose one format'],
  [{ division: 0 }, 'positive number'],
])('%j is refused', (choice, message) => {
  expect(() => resolveRuleset(choice)).toThrow(message);
});

test('house changes travel in the list of ids', () => {
  const house = {
    settings: { gas: false, tier: 'classic', bannedItems: ['all-lasers'] },
    rulesOff: ['spaces'],
  } as const;
  const ruleset = resolveRuleset({ rules: 'catalog', house });
  expect(ruleset.rules).toBe('catalog,books:classic,gas:no,ban:all-lasers,off:spaces');
  expect(resolveRuleset({ rules: ruleset.rules })).toEqual(ruleset);
  expect(resolveRuleset({ rules: 'ban:ramplate' }).rules).toBe('pyramid,avro,advanced-maneuvering,ban:ramplate');
});

test.each(['ban:teapot', 'gas:maybe', 'books:', 'colour:red'])('the house change %s is refused', (term) => {
  expect(() => resolveRuleset({ rules: `classic,${term}` })).toThrow(`no house change "${term}"`);
});
