// The panel's worker. It is started before its scan is known, and the first message brings that scan's id.
// Under another name it reads and writes the user's files: two scripts would bring most of their code twice.
import { expose } from 'comlink';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { ListService } from '@/lib/app/list/list-service';
import { fileService } from '@/lib/app/panel/file-service';
import { FILE_WORKER } from '@/lib/app/panel/worker';
import { createYielder } from '@/lib/model/async';
import type { Progress } from '@/lib/model/progress';
import { Store } from '@/lib/store/store';

/** Tells the panel of each further percent, and then lets its messages in, one of which may be Stop. */
function reportToPanel(): Progress {
  const pause = createYielder();
  let reported: number | undefined;
  return async (share) => {
    const compared = Math.floor(share * 100) / 100;
    if (compared === reported) return;
    reported = compared;
    postMessage({ compared });
    await pause();
  };
}

export default defineUnlistedScript(() => {
  if (self.name === FILE_WORKER) return expose(fileService);
  const store = new Store();
  // Opening takes a moment too. A failure shows at the first read.
  store.database().catch(() => undefined);
  const start = ({ data: scanId }: MessageEvent<number>): void =>
    expose(new ListService(store, scanId, (regexRuns) => postMessage({ regexRuns }), reportToPanel()));
  addEventListener('message', start, { once: true });
});
