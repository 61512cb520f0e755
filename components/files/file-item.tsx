import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from '@/components/common/icon';
import { faultText } from '@/components/findings/finding-words';
import { describeStatus } from '@/components/status/describe';
import { shortAddress } from '@/lib/address/display';
import { webUrl } from '@/lib/address/url';
import {
  type Content,
  contentOf,
  type FileRecord,
  type Flaw,
  type Format,
  hasFailed,
  isFailedProbe,
} from '@/lib/model/file';
import { type RobotsRecord, rulesText } from '@/lib/model/scan';
import type { Via } from '@/lib/model/source';
import { isAbsent, STATUSES, waitsForAccess } from '@/lib/model/status';
import { formatBytes, formatStamp, type MessageKey, t } from '@/lib/platform/i18n';

const INDENT_PX = 16;
const FORMATS: Record<Format, MessageKey> = {
  urlset: 'formatXml',
  index: 'formatIndex',
  text: 'formatText',
  rss: 'formatRss',
  atom: 'formatAtom',
  'json-feed': 'formatJsonFeed',
  llms: 'formatText',
  html: 'formatHtml',
  cdx: 'sourceArchive',
};
const VIA_WORDS: Partial<Record<Via, MessageKey>> = {
  robots: 'viaRobots',
  tab: 'viaTab',
  link: 'viaLink',
  guess: 'viaGuess',
  look: 'viaLook',
  remembered: 'viaLook',
  listed: 'viaListed',
};
const FLAWS: Record<Flaw, MessageKey> = {
  malformed: 'flawMalformed',
  'junk-before-root': 'flawJunk',
  'no-root': 'flawNoRoot',
  'wrong-encoding': 'flawEncoding',
  'odd-tag': 'flawOddTag',
};

interface Look {
  name: IconName;
  tone: string;
}

function fileLook(file: FileRecord): Look {
  const { status } = file;
  if (status.kind === 'read') return { name: 'check', tone: 'good' };
  if (waitsForAccess(status)) return { name: 'lock', tone: 'warn' };
  if (hasFailed(file) && !(isFailedProbe(file) && (isAbsent(status) || status.kind === 'disallowed')))
    return { name: 'alert', tone: file.content ? 'warn' : 'bad' };
  return { name: status.kind === 'reading' ? 'busy' : status.kind === 'queued' ? 'clock' : 'none', tone: 'muted' };
}

function facts({ format, gzip, entries, children, bytes }: Content): string[] {
  const listed = [
    ...(entries || !children ? [t('entryCount', { count: entries })] : []),
    ...(children ? [t('fileCount', { count: children })] : []),
  ];
  return [...listed, t(FORMATS[format]) + (gzip ? ', gzip' : ''), formatBytes(bytes)];
}

function Item({
  url,
  origin,
  mark,
  depth = 0,
  children,
}: {
  url: string;
  origin: string;
  mark: JSX.Element;
  depth?: number;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <li class="file" data-testid="file" style={{ paddingInlineStart: `${depth * INDENT_PX}px` }}>
      {mark}
      <div class="grow breaks">
        {webUrl(url) ? (
          <a href={url} target="_blank" rel="noreferrer">
            {shortAddress(url, origin)}
          </a>
        ) : (
          url || t('emptyAddress')
        )}
        {children}
      </div>
    </li>
  );
}

export function FileItem({
  file,
  origin,
  onTick,
}: {
  file: FileRecord;
  origin: string;
  onTick?(ticked: boolean): void;
}): JSX.Element {
  const { status, finalUrl, indexDate, httpStatus = 200 } = file;
  const content = contentOf(file);
  const look = fileLook(file);
  const canTick = onTick && STATUSES[status.kind].tickable;
  const tick = (
    <input
      type="checkbox"
      data-testid="file-tick"
      aria-label={t('readFile', { file: file.url })}
      checked={status.kind !== 'unticked'}
      onChange={({ currentTarget }) => onTick?.(currentTarget.checked)}
    />
  );
  const via = content || file.via === 'robots' ? VIA_WORDS[file.via] : undefined;
  const notes = [
    ...(content ? facts(content) : []),
    indexDate && formatStamp(indexDate),
    via && t(via),
    file.unchanged && t('fileUnchanged'),
    finalUrl && t('redirectedTo', { url: shortAddress(finalUrl, origin) }),
  ];
  const flaws = [
    ...(content?.fault ? [faultText(content.fault)] : (content?.flaws ?? []).map((flaw) => t(FLAWS[flaw]))),
    ...(content && httpStatus >= 400 ? [t('flawStatus', { status: httpStatus })] : []),
  ];
  return (
    <Item url={file.url} origin={origin} mark={canTick ? tick : <Icon {...look} />} depth={file.depth}>
      {status.kind !== 'read' && <p class={`small ${look.tone}`}>{describeStatus(status)}</p>}
      <p class="small muted">{notes.filter(Boolean).join(' · ')}</p>
      {flaws.length > 0 && <p class="small warn">{flaws.join(' ')}</p>}
    </Item>
  );
}

export function RobotsItem({ record, origin }: { record: RobotsRecord; origin: string }): JSX.Element {
  const { status } = record;
  const failed: Look = waitsForAccess(status) ? { name: 'lock', tone: 'warn' } : { name: 'alert', tone: 'bad' };
  const look: Look =
    status.kind === 'rules'
      ? { name: 'check', tone: 'good' }
      : rulesText(status) === undefined
        ? failed
        : { name: 'none', tone: 'muted' };
  return (
    <Item url={`${record.origin}/robots.txt`} origin={origin} mark={<Icon {...look} />}>
      <p class="small muted">{describeStatus(status)}</p>
    </Item>
  );
}
