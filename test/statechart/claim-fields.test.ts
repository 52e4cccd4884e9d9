import { expect, test } from 'vitest';
import { assign, createMachine } from 'xstate';
import { checkMachine } from '../../src/index.js';

const cart = createMachine({
  context: { items: [], byName: new Map() },
  on: {
    ADD: {
      guard: ({ context }) => context.items.length < 2,
      actions: assign({
        items: ({ context }) => [...context.items, { price: -1 }],
        byName: () => new Map([['tea', { stock: 0 }]]),
      }),
    },
    EMPTY: { actions: assign({ items: [] }) },
  },
});
const shop = createMachine({ invoke: { id: 'cart', src: cart } });

const firstOf = async (machine, ...lines) => (await checkMachine(lines.join('\n'), { machine })).findings[0];

test.each([
  [cart, 'context.items.some((item) => item.price < 0)', 'price'],
  [cart, 'context.items.some(({ price }) => price < 0)', 'price'],
  [cart, 'context.items[0]?.price < 0', 'price'],
  [cart, 'context.items.at(0)?.price < 0', 'price'],
  [cart, "context.items[0]?.['price'] < 0", 'price'],
  [cart, "context.byName.get('tea')?.stock === 0", 'stock'],
  [cart, '[before].some((earlier) => earlier?.context.items?.length > 0)', 'items'],
  [shop, "['cart'].some((id) => child(id).context.items?.length > 0)", 'items'],
])(
  'a field is found wherever it is read, and a misspelt one proves nothing: %#',
  async (machine, code, name) => {
    expect((await firstOf(machine, `never ${code}`)).verdict).toBe('fails');
    for (const verb of code.includes('before') ? ['never', 'always'] : ['never', 'reachable', 'eventually']) {
      const found = await firstOf(machine, `${verb} ${code.replaceAll(name, `${name}x`)}`);
      expect(found).toMatchObject({ verdict: 'unknown', reason: `no run gives it a field called ${name}x` });
    }
  },
);

test.each([
  'context.items.map(({ price }) => ({ cost: -price })).every(({ cost }) => cost.toFixed(0).length === 1)',
  'new Set(context.items.map((item) => Math.abs(item.price))).size < 2',
  "'ab'.match(/b/).index === 1 && context.byName.keys().next().value !== 'coffee'",
])("the language's own fields, and those that a claim makes, are not in doubt: %s", async (code) => {
  expect((await firstOf(cart, `always ${code}`)).verdict).toBe('holds');
});

test('a name from a let line is refused on a before that was passed on', async () => {
  const lines = ['let items = context.items', 'never [before].some((earlier) => earlier?.items?.length > 0)'];
  await expect(firstOf(cart, ...lines)).rejects.toThrow('write before.items');
});

test.each(['status', 'value', 'error', 'type', 'size', 'done', 'index', 'id'])(
  'an item does not have a field %s because a snapshot, an event or the language has one',
  async (name) => {
    const machine = createMachine({ context: { items: [{ price: 1 }] }, invoke: { src: createMachine({}) } });
    const found = await firstOf(machine, `never context.items.some((item) => item.${name} === 1)`);
    expect(found).toMatchObject({ verdict: 'unknown', reason: `no run gives it a field called ${name}` });
  },
);

test('a field that is rightly never there can be asked about with in', async () => {
  expect((await firstOf(cart, "never context.items.some((item) => 'error' in item)")).verdict).toBe('holds');
});
