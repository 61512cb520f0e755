import { expect, test } from 'vitest';
import { arrivalOf } from '@/lib/migration/arrival';
import type { Arrival } from '@/lib/model/arrival';
import type { Answered, CheckOutcome, Hop } from '@/lib/model/page-check';

const [OLD, TARGET, OTHER] = ['https://old.example/a.html', 'https://new.example/a', 'https://new.example/'];

const answer = (finalUrl: string, more: Partial<Answered> = {}): Answered => ({
  kind: 'answered',
  status: 200,
  finalUrl,
  redirected: finalUrl !== OLD,
  noindex: false,
  ...more,
});
const hop = (to: string, status = 301): Hop => ({ status, to });

test.each<[string, Arrival, CheckOutcome, Hop[]?]>([
  ['one permanent redirect', 'direct', answer(TARGET), [hop(TARGET)]],
  ['a redirect whose hops the browser hides', 'arrived', answer(TARGET)],
  ['a trace that stops short', 'arrived', answer(TARGET), [hop(OTHER)]],
  ['the planned path on the domain that the site has left', 'elsewhere', answer('https://old.example/a')],
  ['a 302', 'temporary', answer(TARGET), [hop(TARGET, 302)]],
  ['two redirects', 'detour', answer(TARGET), [hop(OTHER), hop(TARGET)]],
  ['a redirect to the home page', 'elsewhere', answer(OTHER)],
  ['the planned path on a third host', 'elsewhere', answer('https://third.example/a')],
  ['a 404', 'lost', answer(OLD, { status: 404 })],
  ['a planned page that is missing', 'lost', answer(TARGET, { status: 404 })],
  ['an old page that is still up', 'lost', answer(OLD)],
  ['a circle', 'lost', { kind: 'redirect-failed' }, [hop(OTHER), hop(OLD), hop(OTHER)]],
  ['a redirect that could not be followed', 'unknown', { kind: 'redirect-failed' }],
  ['a refusal', 'unknown', answer(OLD, { status: 403 })],
  ['a refresh', 'unknown', answer(TARGET, { refresh: true })],
])('%s is %s', (_, arrival, outcome, hops = undefined) => {
  expect(arrivalOf({ scanId: 1, rev: 1, url: OLD, outcome, hops }, [TARGET])).toBe(arrival);
});

test('a page that keeps its path needs no redirect', () => {
  expect(arrivalOf({ scanId: 1, rev: 1, url: OLD, outcome: answer(OLD) }, [OLD])).toBe('unmoved');
});
