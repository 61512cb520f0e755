import { expect, test } from 'vitest';
import { changedPassages } from '@/lib/compare/passages';

const marked = (words) => words.map(({ text, differs }) => (differs ? `[${text.trim()}]` : text)).join('');

test('gives only the passages that differ, with their words', () => {
  const before = '# Keys\n\nOne token is enough.\n\nKeep it safe.\n\nLast updated on May 3, 2026';
  const after = '# Keys\n\nOne key is enough.\n\nKeep it safe.\n\nRenew it.\n\nLast updated on May 9, 2026';
  expect(changedPassages(before, after).map((each) => [marked(each.before), marked(each.after)])).toEqual([
    ['One [token] is enough.', 'One [key] is enough.'],
    ['', '[Renew it.]'],
  ]);
});
