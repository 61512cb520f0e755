import { expect, test } from 'vitest';
import { MAX_CRAWL_DELAY_MS } from '@/lib/model/limits';
import { contentSignals, declaredSitemaps, groupFor, OWN_AGENT } from '@/lib/read/robots/robots-file';

const SITE = 'https://shop.example';
const MAP = `${SITE}/map.xml`;

test.each([
  ['any letter case and a comment', `SITEMAP : ${MAP} # main`, [MAP]],
  ['a path, and a repeat', `Sitemap: /map.xml\rSitemap: ${MAP}`, [MAP]],
  ['no scheme', 'Sitemap: shop.example/map.xml', [MAP]],
  ['two on a line', `Sitemap: ${MAP}, ${MAP}.gz`, [MAP, `${MAP}.gz`]],
  ['a script, to be reported', 'Sitemap: javascript:x', ['javascript:x']],
  ['no value, or commented out', `Sitemap:\n# Sitemap: ${MAP}`, []],
  ['half a megabyte of commas', `Sitemap: ${MAP}?${','.repeat(5e5)}`, [`${MAP}?${','.repeat(5e5)}`]],
])('reads Sitemap lines with %s', (_, text, sitemaps) => {
  expect(declaredSitemaps(text, SITE)).toEqual(sitemaps);
});

test.each([
  ['Crawl-delay: 1.5', 1500],
  ['Crawl-delay: -1', 0],
  ['Crawl-delay: soon', 0],
  ['Crawl-delay: Infinity', MAX_CRAWL_DELAY_MS],
  ['User-agent: other\nCrawl-delay: 2', 2000],
  ['Crawl-delay: 1\n\nUser-agent: other\nCrawl-delay: 30', 1000],
])('under %j, waits %i ms', (lines, delay) => {
  expect(groupFor(`User-agent: *\n${lines}`, OWN_AGENT).crawlDelayMs).toBe(delay);
});

test.each([
  ['Googlebot-Image', 'Googlebot'],
  ['googlebot-news', 'Googlebot-News'],
  ['Bingbot', 'msnbot'],
  ['Applebot', 'Googlebot'],
  ['GPTBot', '*'],
])('%s follows the group for %s', (agent, name) => {
  const text = ['*', 'Googlebot', 'Googlebot-News', 'msnbot']
    .map((each) => `User-agent: ${each}\nDisallow: /${each}`)
    .join('\n');
  expect(groupFor(text, agent)).toMatchObject({ name, rules: [{ pattern: `/${name}` }] });
});

test.each([
  ...['Dissallow', 'Dissalow', 'Disalow', 'Diasllow', 'Disallaw', 'Disallowed'].map(
    (key) => `User-agent: *\n${key}: /a`,
  ),
  'Useragent: *\nDisallow: /a',
  'User agent: *\nDisallow: /a',
  'User-agent *\nDisallow /a # no colons',
  'User-agent: *\nDisallow: /a\nDisallow all of it\nAlow: /b',
])('reads %j as Google does', (text) => {
  expect(groupFor(text, 'Googlebot').rules).toEqual([{ allow: false, pattern: '/a', line: 2 }]);
});

test('gives each Content-Signal once, and none from a comment', () => {
  const line = 'Content-Signal: search=yes, ai-train=no';
  expect(contentSignals(`# Content-Signal: search=no\n${line}\n${line}`)).toEqual(['search=yes, ai-train=no']);
});
