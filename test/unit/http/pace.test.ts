import { expect, test, vi } from 'vitest';
import { Harness, NOW } from '../scan/harness';
import { declares, shop, urlset } from '../scan/samples';

const gaps = ({ network: { sent } }: Harness): number[] =>
  sent.slice(1).map(({ at }, before) => at - (sent[before]?.at ?? 0));

test('asks for two files at a time', async () => {
  const slow = { body: urlset('/a'), delayMs: 1000 };
  const site = new Harness({ ...shop(3), '/0.xml': slow, '/1.xml': slow });
  await site.scan();
  expect(gaps(site)).toEqual([0, 0, 0, 1000]);
});

test('slows to four requests a second after the first thirty', async () => {
  const site = new Harness(shop(38));
  await site.scan();
  expect(gaps(site)).toEqual([...Array(29).fill(0), ...Array(10).fill(260)]);
});

test.each([
  ['a second', '', 1000],
  ['the Crawl-delay', 'Crawl-delay: 5', 5000],
])('Gentle waits %s between requests', async (_wait, line, gap) => {
  const site = new Harness({ ...shop(2), '/robots.txt': `User-agent: *\n${line}\n${declares('/index.xml')}` });
  await site.store.saveSettings({ gentle: true });
  await site.scan();
  expect(gaps(site)).toEqual([gap, gap, gap]);
});

test.each(['7', new Date(NOW + 7000).toUTCString()])('waits for Retry-After: %s', async (value) => {
  const site = new Harness({
    ...shop(1),
    '/0.xml': ({ at }) => (at === NOW ? { status: 429, headers: { 'retry-after': value } } : urlset('/a')),
  });
  expect((await site.scan()).state).toBe('complete');
  expect(gaps(site)).toEqual([0, 0, 7000]);
});

test('retries a busy server twice', async () => {
  const site = new Harness({ ...shop(1), '/0.xml': { status: 503 } });
  expect((await site.scan()).state).toBe('partial');
  expect(gaps(site)).toEqual([0, 0, 1000, 2000]);
});

test('repeated refusals pause the scan, and Continue gets past the refused files', async () => {
  const busy = { status: 503 };
  const site = new Harness({ ...shop(8), '/0.xml': busy, '/1.xml': busy, '/2.xml': busy, '/3.xml': busy });
  expect(await site.scan()).toMatchObject({ state: 'paused', halt: { kind: 'refusals', status: 503 } });
  await site.command({ kind: 'continue' });
  expect(await site.list()).toEqual(['/p4', '/p5', '/p6', '/p7']);
});

test('a Retry-After of an hour pauses the scan until then', async () => {
  const site = new Harness({ ...shop(6), '/0.xml': { status: 429, headers: { 'retry-after': '3600' } } });
  expect((await site.scan()).halt).toEqual({ kind: 'refusals', status: 429, retryAt: NOW + 3_600_000 });
  Object.assign(site.network.routes, shop(6));
  expect((await site.resume()).state).toBe('paused');
  vi.setSystemTime(NOW + 3_600_000);
  expect((await site.resume()).state).toBe('complete');
});
