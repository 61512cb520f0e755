// The panel's worker. Its name is the id of its scan.
import { expose } from 'comlink';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { ListService } from '@/lib/list/list-service';
import { Store } from '@/lib/store/store';

export default defineUnlistedScript(() =>
  expose(new ListService(new Store(), Number(self.name), (regexRuns) => postMessage({ regexRuns }))),
);
