import type { Availability } from '@/lib/model/page-facts';
import { type MessageKey, t } from '@/lib/platform/i18n';

const STOCK: Record<Availability, MessageKey> = {
  'in-stock': 'stockIn',
  'out-of-stock': 'stockOut',
  'pre-order': 'stockPreOrder',
  'back-order': 'stockBackOrder',
  discontinued: 'stockDiscontinued',
};

export const stockText = (availability: string): string =>
  availability in STOCK ? t(STOCK[availability as Availability]) : availability;
