import { expect, test } from 'vitest';
import german from '@/public/_locales/de/messages.json';
import english from '@/public/_locales/en/messages.json';

const places = (messages: Record<string, { message: string }>): Record<string, string[]> =>
  Object.fromEntries(
    Object.entries(messages).map(([key, { message }]) => [key, [...new Set(message.match(/\{\w+\}/g))].sort()]),
  );

test('English and German have the same keys and placeholders', () => {
  expect(places(german)).toEqual(places(english));
});

test('no two keys differ only in case, which the browser ignores', () => {
  const keys = Object.keys(english).map((key) => key.toLowerCase());
  expect(keys).toEqual([...new Set(keys)]);
});
