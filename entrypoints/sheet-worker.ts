import { expose } from 'comlink';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { sheetService } from '@/lib/app/panel/sheet-service';

export default defineUnlistedScript(() => expose(sheetService));
