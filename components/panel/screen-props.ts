import type { Snapshot } from '@/lib/app/list/snapshot';
import type { Panel } from '@/lib/app/panel/panel';
import type { PanelScan } from '@/lib/app/panel/panel-scan';

/** What every part of a scan's screen is given. */
export interface ScreenProps {
  panel: Panel;
  shown: PanelScan;
  snapshot: Snapshot;
}
