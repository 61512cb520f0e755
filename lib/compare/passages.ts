// Where two texts of a page differ.

import { diffArrays, diffWords } from 'diff';
import { contentLines } from '@/lib/pages/text-print';

// Beyond this, two texts are shown whole.
const MOST_EDITS = 1000;

export interface Words {
  text: string;
  /** The other side lacks them. */
  differs: boolean;
}

export type Passage = Record<'before' | 'after', Words[]>;

function passageOf(before: string, after: string): Passage {
  const parts = diffWords(before, after, { maxEditLength: MOST_EDITS });
  const side = (text: string, lacks: 'added' | 'removed'): Words[] =>
    parts
      ?.filter((part) => !part[lacks])
      .map(({ value, added, removed }) => ({ text: value, differs: added || removed })) ?? [{ text, differs: true }];
  return { before: side(before, 'added'), after: side(after, 'removed') };
}

/** Each run of lines that differ, before and after. */
export function changedPassages(before: string, after: string): Passage[] {
  const parts = diffArrays(contentLines(before), contentLines(after), { maxEditLength: MOST_EDITS });
  if (!parts) return [passageOf(before, after)];
  return parts.flatMap(({ added, removed, value }, at) => {
    const [previous, next] = [parts[at - 1], parts[at + 1]];
    if (removed) return passageOf(value.join('\n'), next?.added ? next.value.join('\n') : '');
    return added && !previous?.removed ? passageOf('', value.join('\n')) : [];
  });
}
