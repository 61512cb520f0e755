import { expect, test } from 'vitest';
import { Harness } from '../scan/harness';
import type { Routes } from '../scan/mock-network';
import { shop, unclosed, urlset } from '../scan/samples';

test.each<[string, Routes[string], string, string[]]>([
  ['sends headers after 24 s', { body: urlset('/a'), delayMs: 24_000 }, 'read', ['/a']],
  ['sends no headers for 25 s', { body: urlset('/a'), delayMs: 26_000 }, 'timeout', []],
  ['falls silent', { body: unclosed('/a'), end: 'silence' }, 'cut silence', ['/a']],
  ['drops the connection', { body: unclosed('/a'), end: 'drop' }, 'cut connection', ['/a']],
  ['trickles', { body: [unclosed('/a'), ...Array(500).fill(' ')], gapMs: 5000 }, 'cut trickle', ['/a']],
  [
    'is slow but steady',
    { body: [unclosed('/a'), ...Array(9).fill(' '.repeat(9000)), '</urlset>'], gapMs: 20_000 },
    'read',
    ['/a'],
  ],
  ['redirects in a circle', { redirect: '/0.xml' }, 'redirect-failed', []],
])('a server that %s', async (_situation, reply, status, list) => {
  const site = new Harness({ ...shop(1), '/0.xml': reply });
  await site.scan();
  expect((await site.statuses())['/0.xml']).toBe(status);
  expect(await site.list()).toEqual(list);
});
