// The panel's worker. It is started before its scan is known, and the first message brings that scan's id.
import { expose } from 'comlink';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { ListService } from '@/lib/app/list/list-service';
import { Store } from '@/lib/store/store';

export default defineUnlistedScript(() => {
  const store = new Store();
  // Opening takes a moment too. A failure shows at the first read.
  store.database().catch(() => undefined);
  const start = ({ data: scanId }: MessageEvent<number>): void =>
    expose(new ListService(store, scanId, (regexRuns) => postMessage({ regexRuns })));
  addEventListener('message', start, { once: true });
});
