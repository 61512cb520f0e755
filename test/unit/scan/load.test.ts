import { expect, onTestFinished, test, vi } from 'vitest';
import { Packer } from '@/lib/rows/packer';
import { Harness, page } from './harness';
import { SITE } from './mock-network';
import { declares, index, shop, urlset } from './samples';

test('a new scan of a site ends the one before it, so Stop leaves none', async () => {
  const site = new Harness({ ...shop(3), '/index.xml': { delayMs: 5000, body: index('/0.xml') } });
  for (let press = 0; press < 5; press++) site.id = await site.runner.start(page(), { budget: 'full' });
  await site.command({ kind: 'stop' });
  expect((await site.store.scans()).map(({ state }) => state)).toEqual(Array(5).fill('paused'));
  expect(site.network.requested).not.toContain('/0.xml');
});

test('files on hosts without access take as many transactions for 600 hosts as for 60', async () => {
  const commitsFor = async (length: number): Promise<number> => {
    const origins = Array.from({ length }, (_, at) => SITE.replace('//', `//city${at}.`));
    const site = new Harness({
      ...shop(1),
      '/index.xml': index(...origins.map((origin) => `${origin}/map.xml`), '/0.xml'),
    });
    for (const origin of origins) site.network.denied.add(origin);
    let commits = 0;
    site.store.fault = () => void commits++;
    expect((await site.scan()).state).toBe('needs-access');
    const statuses = await site.statuses();
    expect(statuses['/0.xml']).toBe('read');
    expect(Object.values(statuses).filter((status) => status.startsWith('needs-access city'))).toHaveLength(length);
    return commits;
  };
  expect(await commitsFor(600)).toBe(await commitsFor(60));
});

test('the first rows are stored before large files are read on, and the rest in few writes', async () => {
  const pages = (folder: string): string[] => Array.from({ length: 10_000 }, (_, at) => `/${folder}/${at}`);
  const site = new Harness({
    '/robots.txt': declares('/a.xml', '/b.xml'),
    '/a.xml': urlset(...pages('a')),
    '/b.xml': urlset(...pages('b')),
  });
  const packing = vi.spyOn(Packer.prototype, 'add');
  onTestFinished(() => packing.mockRestore());
  const readAtWrite: number[] = [];
  site.store.fault = ({ entries }) =>
    void (entries && readAtWrite.push(packing.mock.calls.flatMap(([piece]) => piece).length));
  await site.scan();
  expect(readAtWrite[0]).toBeLessThan(3000);
  expect(readAtWrite).toHaveLength(3);
  expect(await site.list()).toEqual([...pages('a'), ...pages('b')]);
});
