import { replaceParserFrame } from '@/lib/platform/dom-host';
import { takeOrders } from '@/lib/platform/offscreen';
import { serveFetch } from '@/lib/platform/same-origin-fetch';
import { startWorker } from '@/lib/platform/second-thread';

takeOrders((order, ports) => {
  if (order.kind === 'start-thread') startWorker(order.lock, ports);
  else if (order.kind === 'start-parser') replaceParserFrame(ports);
  else void serveFetch(order.url, order.headers, ports[0] as MessagePort);
});
