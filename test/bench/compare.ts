// A rescan of the edited shop, and then the comparison of the two scans.
import { testId } from '../support/view';
import { waitUntil } from '../support/wait';
import { check, timed } from './figures';
import type { Step } from './panel-steps';
import { completeList, countOf } from './scan';

/** The edit drops one blocked product among its twenty, and adds ten allowed ones. */
const LISTED_FEWER = 9;

/** Leaves the panel on the Changes view, so it comes last. */
export const compareScans: Step = async ({ panel, shop }) => {
  const { counts, undo } = shop.edit();
  const { id } = await panel.scan();
  await panel.click('rescan');
  await waitUntil('the rescan', async () => ![id, undefined].includes((await panel.scan()).id));
  await completeList(panel, countOf(shop.listed()) - LISTED_FEWER);
  // The peers read the shop as it was.
  undo();

  const ms = await timed(async () => {
    await panel.page.$eval(testId('view-changes'), (tab) => (tab as HTMLElement).click());
    await panel.page.waitForSelector(testId('changes'), { timeout: 120_000 });
  });
  const shown = await panel.page.$eval(testId('changes'), (groups) => ({ ...(groups as HTMLElement).dataset }));
  for (const [group, count] of Object.entries(counts)) check(`The count of "${group}"`, `${shown[group]}`, `${count}`);
  return [{ name: 'Compare two scans', ms }];
};
