// More rows than fit in an element, on the kind of display where that limit is lowest.
import { expect } from 'vitest';
import { testWith } from '../support/fixtures';
import { serveParts } from '../support/sitemaps';
import { testId } from '../support/view';
import { waitUntil } from '../support/wait';

const test = testWith({ deviceScale: 2 });
const FIRST = '/part-1/page-1';
const LAST = '/part-4/page-50000';

test('the last of 200,000 rows is reached by End, wheel and scrollbar, and all are copied', async ({
  lantern,
  site,
}) => {
  const { urls } = serveParts(site, 4, 50_000);
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', urls.length, 60_000);
  const { keyboard, mouse } = panel.page;
  expect(await panel.page.evaluate(() => devicePixelRatio)).toBe(2);
  const list = await panel.page.locator(testId('list')).waitHandle();
  const wholeRows = (): Promise<string[]> =>
    list.evaluate((box) => {
      const { top, bottom } = box.getBoundingClientRect();
      const inSight = [...box.querySelectorAll('a')].filter((link) => {
        const row = link.getBoundingClientRect();
        return row.top >= top - 1 && row.bottom <= bottom + 1;
      });
      return inSight.map((link) => link.pathname);
    });
  const { right, top, bottom, bar } = await list.evaluate((box) => {
    const { right, top, bottom, width } = box.getBoundingClientRect();
    return { right, top, bottom, bar: width - box.clientWidth };
  });

  await list.focus();
  await keyboard.press('End');
  await expect.poll(wholeRows).toContain(LAST);

  await mouse.move(right - 100, top + 50);
  await mouse.wheel({ deltaY: -600 });
  // The wheel moves by real pixels, so these rows are neighbours of the last ones.
  await expect.poll(wholeRows).toContain('/part-4/page-49970');
  await expect.poll(wholeRows).not.toContain(LAST);
  await mouse.wheel({ deltaY: 700 });
  await expect.poll(wholeRows).toContain(LAST);

  await keyboard.press('Home');
  await expect.poll(wholeRows).toContain(FIRST);
  if (bar > 0) {
    // The thumb starts below the arrow button, which is about as high as the bar is wide.
    await mouse.move(right - bar / 2, top + bar + 8);
    await mouse.down();
    // The browser drops moves that come faster than it draws, so the hand keeps pulling until the thumb is down.
    let pulls = 0;
    await waitUntil('the thumb to reach the bottom', async () => {
      await mouse.move(right - bar / 2, bottom + (pulls++ % 2));
      return list.evaluate((box) => box.scrollHeight - box.clientHeight - box.scrollTop < 1);
    });
    await mouse.up();
  } else {
    // An overlay scrollbar has no fixed place to take hold of.
    await list.evaluate((box) => box.scrollTo(0, box.scrollHeight));
  }
  await expect.poll(wholeRows).toContain(LAST);

  expect((await panel.copy()).join('\n') === urls.join('\n')).toBe(true);
});
