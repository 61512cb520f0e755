import { strToU8, zipSync } from 'fflate';
import { expect } from 'vitest';
import { expectAccessible } from '../support/accessible';
import { copyGroup, expectCounts, publish, rescan } from '../support/comparing';
import { chooseFiles, dropFiles, exported } from '../support/disk';
import { test } from '../support/fixtures';
import { workbookOf } from '../support/workbook';

test("the user's list is compared when pasted, chosen or dropped", async ({ lantern, site }) => {
  const [one, two, three, mine] = [site.url('/one'), site.url('/two'), site.url('/three'), site.url('/mine')];
  publish(site, { a: ['/one', '/two', '/three'] });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 3);
  await panel.click('view-changes');
  await panel.click('own-list');
  await panel.fill('list-text', 'just some words');
  await panel.click('compare-list');
  expect(await panel.text('notice')).toBe('No web addresses were found in that list.');
  await panel.fill('list-text', `${one}\n\n${mine}`);
  await panel.click('compare-list');
  await expectCounts(panel, { added: 2, removed: 1, matched: 1 });
  await expectAccessible(panel, 'list');
  const [head = [], ...rows] = (await exported(lantern, panel, 'csv')).text
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  expect(rows.map((row) => [row[0], row[head.indexOf('change')]])).toEqual([
    [two, 'only-sitemap'],
    [three, 'only-sitemap'],
    [mine, 'only-mine'],
  ]);
  expect(await panel.text('copy-mixes')).toBe('Copy mixes Only in the sitemap, Only mine.');
  expect(await copyGroup(panel, 'matched')).toEqual([one]);
  await rescan(panel);
  await expectCounts(panel, { added: 2, removed: 1, matched: 1 });

  await panel.page.select('[data-testid="against"]', 'new-list');
  const sheet = `\uFEFFMein Bericht\r\n\r\nAdresse\tKlicks\r\n${one}\t3\r\n${two}\t4\r\n`;
  await chooseFiles(panel, { 'Seiten.csv': Buffer.from(sheet, 'utf16le') }, 'list-file');
  await expectCounts(panel, { added: 1, matched: 2 });
  expect(await panel.copy()).toEqual([three]);

  await dropFiles(panel, { 'links.csv': `Source;Destination\n${one};${mine}\n${two};${three}\n` });
  await panel.text('list-column');
  expect(await panel.texts('list-column')).toEqual([`Source ${one}`, `Destination ${mine}`]);
  await expectAccessible(panel, 'ambiguous');
  await panel.clickNamed(`Destination ${mine}`);
  await expectCounts(panel, { added: 2, removed: 1, matched: 1 });
  expect(await copyGroup(panel, 'matched')).toEqual([three]);

  const workbook = await workbookOf({ Pages: [['Top pages'], [`${one}#top`], [one]], Old: [[mine]] });
  await dropFiles(panel, { 'export.xlsx': workbook });
  await panel.click('list-part');
  await expectCounts(panel, { added: 2, matched: 1 });
  await dropFiles(panel, {
    'export.zip': zipSync({ 'Queries.csv': strToU8('Query\nlamps'), 'Pages.csv': strToU8(`Page\n${one}\n${two}`) }),
  });
  await expectCounts(panel, { added: 1, matched: 2 });
});
