import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, vi } from 'vitest';
import { expectAccessible } from '../support/accessible';
import { publish } from '../support/comparing';
import { downloaded, exported } from '../support/disk';
import { test } from '../support/fixtures';
import { type Lantern, launch } from '../support/lantern';
import { held, type Routes, type Site } from '../support/site';
import { testId, type View } from '../support/view';

const PROSE = 'A rowing boat needs two oars, two rowlocks, and somebody who is willing to sit backwards all day.';
const page = (title: string, main: string): string =>
  `<!doctype html><html><head><title>${title}</title></head><body><nav><a href="/">All chapters</a></nav>
  <main><h1>${title}</h1><p>${PROSE}</p>${main}</main><footer>Printed on recycled pixels.</footer></body></html>`;

async function startCheck(lantern: Lantern, site: Site, routes: Routes): Promise<View> {
  publish(site, { pages: Object.keys(routes) });
  site.serve(routes);
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete');
  await panel.click('check-pages');
  return panel;
}

async function textsAfterCheck(lantern: Lantern, panel: View, site: Site): Promise<(string | null)[]> {
  await panel.page.waitForSelector(`${testId('page-check')}[data-state=done]`, { timeout: 60_000 });
  const lines = (await exported(lantern, panel, 'jsonl')).text.replaceAll(site.origin, '').trim().split('\n');
  return lines.map((line) => JSON.parse(line).markdown);
}

test('a manual keeps its headings, code, tables and links, and its pages run and load nothing', async ({
  lantern,
  site,
}) => {
  const pixel = site.url('/pixel');
  const panel = await startCheck(lantern, site, {
    '/docs/oars': page(
      'Oars',
      `<section id="comments"><h2>Comments<a class="headerlink" href="#comments">¶</a></h2>
      <div class="highlight-python"><div class="highlight"><pre><span class="comment"># pull</span>\nif wet:\n  row()</pre></div></div></section>
      <h2 id="sizes"><a class="header" href="#sizes">Sizes</a></h2>
      <table><tr><th>Wood</th><th>Length</th></tr><tr><td>Ash | oak</td><td><ul><li>2 m</li></ul></td></tr></table>
      <p>Read about <a href="locks_(brass)">rowlocks</a> before you go out, and <a href="javascript:go()">never</a> type &lt;b&gt; there.</p>
      <figure><img src="/pixel" onerror="fetch('${pixel}')"><figcaption>An ash oar</figcaption></figure>
      <script>fetch('${pixel}')</script><link rel="stylesheet" href="${pixel}"><iframe src="${pixel}"></iframe>
      <p style="display: none">Nobody sees this.</p>`,
    ),
    '/docs/deep': page('Deep', `${'<div>'.repeat(400)}${PROSE}`),
    '/docs/gone': { status: 404, body: page('Gone', '') },
  });
  const markdown = [
    PROSE,
    '## Comments',
    '```python\n# pull\nif wet:\n  row()\n```',
    '## Sizes',
    '| Wood | Length |\n| --- | --- |\n| Ash \\| oak | 2 m |',
    'Read about [rowlocks](/docs/locks_%28brass%29) before you go out, and never type \\<b> there.',
    '![An ash oar](/pixel)',
  ].join('\n\n');
  expect(await textsAfterCheck(lantern, panel, site)).toEqual([markdown, null, null]);
  expect(site.requests.filter(({ path }) => path === '/pixel')).toEqual([]);

  await panel.click('export');
  await expect.poll(() => panel.text('text-size')).toMatch(/^\d/);
  const one = await downloaded(lantern, () => panel.click('export-markdown'));
  expect(one.bytes.toString().replaceAll(site.origin, '')).toBe(`# Oars\n\nSource: </docs/oars>\n\n${markdown}\n\n`);
  const zip = unzipSync((await downloaded(lantern, () => panel.pickExport('export-markdown-zip'))).bytes);
  expect(Object.entries(zip).map(([name, bytes]) => [name, strFromU8(bytes).split('\n', 3)])).toEqual([
    ['docs/oars.md', ['---', `url: "${site.url('/docs/oars')}"`, 'title: "Oars"']],
  ]);

  await panel.click('row-details');
  await expect.poll(() => panel.text('page-text')).toContain('## Sizes');
  await expectAccessible(panel);
});

test('warnings, exponents, spanned cells, icons and chapters keep their meaning', async ({ lantern, site }) => {
  const cases = [
    ['<aside class="box box--danger"><p>This sinks the boat.</p></aside>', '> This sinks the boat.'],
    ['<aside>Bail first.</aside><div role="alert">Wear a vest.</div>', '> Bail first.\n\n> Wear a vest.'],
    [
      '<aside><a href="/sails">More on sails</a></aside><aside class="note" hidden>Saved.</aside><p>Row on.</p>',
      'Row on.',
    ],
    [
      '<p>The 2<sup>nd</sup> lake holds 10<sup>6</sup> or 2<sup>n+1</sup> litres of H<sub>2</sub>O.</p>',
      'The 2nd lake holds 10^6 or 2^(n+1) litres of H₂O.',
    ],
    [
      `<table><tr><th>Boat</th><th>Wood</th><th>Floats</th></tr>
      <tr><td rowspan="2">Skiff</td><td>Ash</td><td><svg aria-label="Yes"></svg></td></tr>
      <tr><td>a || b</td><td rowspan="2"><svg><title>No</title></svg></td></tr><tr><td colspan="2">Raft</td></tr></table>`,
      '| Boat | Wood | Floats |\n| --- | --- | --- |\n| Skiff | Ash | Yes |\n| Skiff | a \\|\\| b | No |\n| Raft |  | No |',
    ],
    [
      '<section id="share"><h2>Sharing a boat</h2><p>Take turns at the oars.</p></section>',
      '## Sharing a boat\n\nTake turns at the oars.',
    ],
    [
      '<pre><code><div><div>if wet:</div></div><div><div></div></div><div><div>  row()</div></div></code></pre>',
      '```\nif wet:\n\n  row()\n```',
    ],
  ];
  // Readability tries again with fewer rules if it finds little text.
  const long = Array.from({ length: 6 }, () => PROSE).join(' ');
  const html = page('Boats | Manual', `<p>${long}</p>${cases.map(([markup]) => markup).join('')}`);
  const panel = await startCheck(lantern, site, { '/boats': html });
  const markdown = [PROSE, long, ...cases.map(([, text]) => text)].join('\n\n');
  expect(await textsAfterCheck(lantern, panel, site)).toEqual([markdown]);
  const { bytes } = await downloaded(lantern, () => panel.pickExport('export-markdown'));
  expect(bytes.toString().split('\n', 1)).toEqual(['# Boats | Manual']);
});

test("a parser that hangs costs one page's text, and the panel goes on answering", async ({ site }) => {
  // Puppeteer otherwise turns off the browser's separate process for sandboxed frames.
  vi.stubEnv('PUPPETEER_TEST_EXPERIMENTAL_CHROME_FEATURES', 'true');
  const lantern = await launch().finally(() => vi.unstubAllEnvs());
  onTestFinished(() => lantern.close());
  const second = held(page('Second', ''));
  const panel = await startCheck(lantern, site, {
    '/first': page('First', ''),
    '/second': second.route,
    '/third': page('Third', '<p>The last page.</p>'),
  });
  await expect.poll(() => site.requests.map(({ path }) => path)).toContain('/second');
  const browser = await lantern.browser.target().createCDPSession();
  const { targetInfos } = await browser.send('Target.getTargets');
  // Only a frame with a process of its own is a target.
  const frame = targetInfos.find(({ url }) => url.endsWith('/sandbox.html'));
  const session = frame && (await browser.connection()?.createSession(frame));
  if (!session) throw new Error(`No parser among ${targetInfos.map(({ url }) => url)}`);
  await session.send('Runtime.evaluate', { expression: 'DOMParser.prototype.parseFromString = () => { for (;;); }' });
  second.release();
  expect(await textsAfterCheck(lantern, panel, site)).toEqual([PROSE, null, `${PROSE}\n\nThe last page.`]);
});
