import type { Panel } from '@/lib/app/panel';
import type { PanelScan } from '@/lib/app/panel-scan';
import type { Snapshot } from '@/lib/list/snapshot';

/** What every part of a scan's screen is given. */
export interface ScreenProps {
  panel: Panel;
  shown: PanelScan;
  snapshot: Snapshot;
}
