// Reads and writes the user's files away from the page's thread.
import { expose } from 'comlink';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { fileService } from '@/lib/app/panel/file-service';

export default defineUnlistedScript(() => expose(fileService));
