// The frame in which Chromium parses pages. The first message brings the port to the background script.
import { expose } from 'comlink';
import { readContent } from '@/lib/read/page/content';

addEventListener('message', ({ ports: [port] }) => port && expose(readContent, port), { once: true });
