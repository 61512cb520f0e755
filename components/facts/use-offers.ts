import { useAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { Snapshot } from '@/lib/app/list/snapshot';
import type { OfferCounts, PriceSpread } from '@/lib/query/offers';

/** A comparison has no filters by what a check found. */
export const hasOffers = ({ check, comparison }: Snapshot): boolean =>
  !comparison && Boolean(check?.facts.some((fact) => fact === 'price' || fact === 'availability'));

export const useOfferCounts = ({ shown, snapshot }: ScreenProps): OfferCounts | undefined =>
  useAnswer(() => shown.list.offerCounts(), [snapshot.viewKey]);

export const usePriceSpreads = ({ shown, snapshot }: ScreenProps, atAnyPrice = false): PriceSpread[] =>
  useAnswer(() => shown.list.priceSpreads(atAnyPrice), [snapshot.viewKey]) ?? [];
