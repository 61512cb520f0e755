// What the panel shows while its worker has not answered yet.
import { expect } from 'vitest';
import { expectAccessible, keepPicture } from '../support/accessible';
import { expectCounts, publish, rescan } from '../support/comparing';
import { test } from '../support/fixtures';
import { numbered } from '../support/sitemaps';
import { testId, type View } from '../support/view';

/** Keeps back the list worker's answers until the returned function is called. */
async function holdAnswers({ page }: View): Promise<() => Promise<void>> {
  const worker = page.workers().find((each) => each.url().endsWith('/list-worker.js'));
  if (!worker) throw new Error('The panel has no list worker');
  const release = await worker.evaluateHandle(() => {
    const [post, held] = [self.postMessage.bind(self), [] as unknown[]];
    self.postMessage = (message: unknown) => void held.push(message);
    return () => {
      self.postMessage = post;
      for (const message of held) post(message);
    };
  });
  return () => release.evaluate((call) => call());
}

test('a comparison under way hides the one before it, and can be stopped', async ({ lantern, site }) => {
  publish(site, { a: ['/one'] });
  const panel = await lantern.scanInPanel(site.url('/'));
  const { id: first = '' } = await panel.reaches('complete', 1);
  publish(site, { a: ['/one', '/two'] });
  await rescan(panel);
  publish(site, { a: ['/one', '/two', '/three'] });
  await rescan(panel);
  await panel.click('view-changes');
  await expectCounts(panel, { added: 1, matched: 2 });
  const results = async () =>
    (await Promise.all(['changes', 'row', 'copy', 'export'].map((id) => panel.texts(id)))).flat();

  const release = await holdAnswers(panel);
  await panel.page.select(testId('against'), first);
  expect(await results()).toEqual([]);
  expect(await panel.text('working')).toBe('Comparing… Stop');
  await panel.page.evaluate(() =>
    Promise.all(
      document
        .querySelector('progress')
        ?.getAnimations()
        .map(({ finished }) => finished) ?? [],
    ),
  );
  await expectAccessible(panel, 'comparing');
  await panel.click('stop-working');
  await panel.click('view-urls');
  expect(await results()).toEqual([]);
  await release();
  await expect.poll(() => panel.texts('row')).toEqual(['/one', '/two', '/three']);
  await panel.click('view-changes');
  await panel.click('resume-comparing');
  await expectCounts(panel, { added: 2, matched: 1 });
});

test('a slow filter hides the old rows and counts, and Copy waits for the new ones', async ({ lantern, site }) => {
  publish(site, { a: ['/hats/red', '/hats/blue', '/shoes/red'] });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 3);
  await panel.click('narrow');
  await expect.poll(() => panel.texts('folder')).toEqual(['hats/ 2', 'shoes/ 1']);
  const release = await holdAnswers(panel);
  await panel.fill('filter', 'blue');
  expect(await panel.text('working')).toBe('Filtering…');
  await expect.poll(() => panel.texts('folder')).toEqual(['hats/', 'shoes/']);
  expect([await panel.texts('row'), await panel.text('copy')]).toEqual([[], 'Counting…']);
  await keepPicture(panel, 'filtering');
  expect((await panel.copiedBy(() => panel.click('copy').then(release))).trim()).toBe(site.url('/hats/blue'));
  await expect.poll(() => panel.texts('folder')).toEqual(['hats/ 1']);
});

test('a copy that waits for one filter does not copy the rows of the next', async ({ lantern, site }) => {
  publish(site, { a: ['/hats/red', '/hats/blue'] });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 2);
  await panel.page.evaluate(() => navigator.clipboard.writeText('mine'));
  const release = await holdAnswers(panel);
  await panel.fill('filter', 'blue');
  await panel.click('copy');
  await panel.fill('filter', 'red');
  await release();
  expect(await panel.text('export-interrupted')).toBe('The list changed, so the export ended. Start it again.');
  await expect.poll(() => panel.texts('row')).toEqual(['/hats/red']);
  expect(await panel.page.evaluate(() => navigator.clipboard.readText())).toBe('mine');
});

test("Narrow's sections come where they stay, and do not move under the pointer", async ({ lantern, site }) => {
  publish(site, { a: ['/hats/red', '/hats/blue'], b: ['/shoes/red', '/socks/red'] });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 4);
  const release = await holdAnswers(panel);
  await panel.click('narrow');
  await panel.text('narrow-folders');
  expect(await panel.texts('narrow-robots')).toEqual([]);
  await release();
  await panel.text('narrow-robots');
  expect(await panel.texts('folder')).toHaveLength(3);

  const top = () =>
    panel.page.$eval(
      testId('narrow-robots'),
      (title) => title.getBoundingClientRect().top - (title.closest('.narrow')?.getBoundingClientRect().top ?? 0),
    );
  await panel.click('filter');
  await panel.page.hover(testId('narrow-robots'));
  const before = await top();
  await panel.page.keyboard.type('blue');
  await expect.poll(() => panel.texts('folder')).toEqual(['hats/ 1']);
  expect(await top()).toBe(before);
  await panel.page.hover(testId('filter'));
  await expect.poll(top).toBeLessThan(before);
});

test('a compared scan that is deleted in another window leaves no result behind', async ({ lantern, site }) => {
  publish(site, { a: ['/one'] });
  const panel = await lantern.scanInPanel(site.url('/'));
  const { id: first = '' } = await panel.reaches('complete', 1);
  const second = await rescan(panel);
  const third = await rescan(panel);
  const errors: unknown[] = [];
  panel.page.on('pageerror', (error) => errors.push(error));
  await panel.click('view-changes');
  await panel.text('against');
  await panel.page.select(testId('against'), first);
  await expectCounts(panel, { matched: 1 });
  const tab = await lantern.openInTab(`sidepanel.html?scan=${third}`);
  await tab.click('view-changes');
  await expectCounts(tab, { matched: 1 });
  tab.page.on('pageerror', (error) => errors.push(error));

  const other = await lantern.openInTab(`sidepanel.html?scan=${third}`);
  await other.pick('more', 'open-history');
  for (const id of [first, second]) {
    const stored = `${testId('stored-scan')}[data-id="${id}"]`;
    for (const control of ['edit-scan', 'delete-scan', 'delete-scan'])
      await other.page.locator(`${stored} ${testId(control)}`).click();
    await other.page.waitForSelector(stored, { hidden: true });
  }
  expect(await panel.text('no-comparison')).toContain('That scan has been deleted.');
  expect(await tab.text('no-comparison')).toContain('There is no earlier scan of this site.');
  expect(errors).toEqual([]);
});

test('100,000 pasted lines stay out of the field, and are compared with what is typed', async ({ lantern, site }) => {
  publish(site, { a: ['/page-1', '/typed', '/other'] });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 3);
  await panel.pick('view-changes', 'own-list');
  await panel.fill('list-text', '/typed');
  const lines = numbered(site.url('/page-'), 100_000).join('\n');
  await panel.page.evaluate((text) => navigator.clipboard.writeText(text), lines);
  await panel.page.keyboard.press('v', { commands: ['Paste'] });
  expect(await panel.text('chip')).toBe('100,000 pasted lines');
  expect(await panel.page.$eval('textarea', ({ value }) => value)).toBe('/typed');
  await expectAccessible(panel, 'pasted');
  await panel.click('compare-list');
  await panel.text('changes');
  await expectCounts(panel, { added: 1, removed: 99_999, matched: 2 });
});
