import { FLAG } from '@/lib/model/chunk';
import { WITHOUT_FOLDER } from '@/lib/model/query';
import { hasSections, Outline } from './outline';
import { isListed, REPEAT, type Rows, type Tally } from './tally';

/** The list's sections, for those who keep no rows. */
export class SectionCounts {
  private readonly outline: Outline;
  private readonly byStem: number[] = [];

  constructor({ urls }: Tally) {
    this.outline = new Outline(urls);
  }

  add(rows: Rows): void {
    this.outline.stemsOf(rows).forEach((stem, at) => {
      if (isListed(rows, at) && !((rows.flags[at] ?? 0) & (FLAG.invalid | REPEAT)))
        this.byStem[stem] = (this.byStem[stem] ?? 0) + 1;
    });
  }

  sectionAt(rows: Rows, at: number): string {
    return this.outline.standingOf(this.outline.stemsOf(rows, false)[at] ?? 0).section;
  }

  /** The largest first. Empty where they say nothing. */
  list(): { value: string; count: number }[] {
    const counts = new Map<string, number>();
    this.byStem.forEach((count, stem) => {
      const { section } = this.outline.standingOf(stem);
      counts.set(section, (counts.get(section) ?? 0) + count);
    });
    const all = [...counts].map(([value, count]) => ({ value, count })).sort((a, b) => b.count - a.count);
    return all.length > 1 && hasSections(all) ? all.filter(({ value }) => value !== WITHOUT_FOLDER.section) : [];
  }
}
