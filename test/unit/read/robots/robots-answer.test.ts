import { expect, test } from 'vitest';
import { MAX_ROBOTS_BYTES } from '@/lib/model/limits';
import { robotsStatus } from '@/lib/read/robots/robots-answer';

const RULES = 'User-agent: *\nDisallow: /a\n';

test.each([
  [401, 'no-rules'],
  [404, 'no-rules'],
  [429, 'http-error'],
  [503, 'http-error'],
])('takes status %i for %s', (status, kind) => {
  expect(robotsStatus(status, Buffer.from(RULES))).toEqual({ kind, status });
});

test.each(['utf8', 'utf16le'] as const)('reads rules in %s with a mark', (encoding) => {
  expect(robotsStatus(200, Buffer.from(`\uFEFF${RULES}`, encoding))).toEqual({
    kind: 'rules',
    text: RULES,
    truncated: false,
  });
});

test('finds no rules in a page that quotes some', () => {
  expect(robotsStatus(200, Buffer.from(`<!DOCTYPE html><pre>\n${RULES}</pre>`))).toEqual({
    kind: 'no-rules',
    status: 200,
  });
});

test('drops the rule that the size limit cuts', () => {
  const bytes = Buffer.from(`${RULES}Disallow: /${'b'.repeat(MAX_ROBOTS_BYTES)}`);
  expect(robotsStatus(200, bytes)).toEqual({ kind: 'rules', text: RULES, truncated: true });
});
