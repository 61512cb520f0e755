import type { Arrival } from '@/lib/model/arrival';
import { type MessageKey, t } from '@/lib/platform/i18n';

const WORDS: Record<Arrival, MessageKey> = {
  direct: 'arrivalDirect',
  arrived: 'arrivalUntraced',
  unmoved: 'arrivalUnmoved',
  temporary: 'arrivalTemporary',
  detour: 'arrivalDetour',
  elsewhere: 'arrivalElsewhere',
  lost: 'arrivalLost',
  unknown: 'arrivalUnknown',
};

export const arrivalText = (arrival: Arrival): string => t(WORDS[arrival]);
