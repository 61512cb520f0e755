import { expect, test } from 'vitest';
import { A, read, SITE, url, urlset } from './read';

const image = (file: string, title = '', caption = ''): string =>
  `<image:image><image:loc>${SITE}/img/${file}</image:loc><image:title>${title}</image:title><image:caption>${caption}</image:caption></image:image>`;
const DESCRIPTION = 'A boat glides over the lake at dawn. '.repeat(4).trim();

test.each([
  ['a caption is a file name', image('a.jpg', '', 'boat-250x300.JPEG'), ''],
  ['a title is the file name without its extension', image('boat-2.jpg', 'boat-2', 'Rowing'), 'Rowing'],
  ['WordPress has scaled that file', image('Boat_2-scaled.jpg', 'Boat_2'), ''],
  ['a camera named the first image', image('a.jpg', 'IMG_2041') + image('b.jpg', 'Rowing'), 'Rowing'],
  ['a caption is a description', image('a.jpg', '', DESCRIPTION), ''],
  ['a title is a long description', image('a.jpg', DESCRIPTION + DESCRIPTION, 'Rowing'), 'Rowing'],
  ['a video has its file name', `<video:video><video:title>clip.mp4</video:title></video:video>`, ''],
  [
    'a headline is long',
    `<news:news><news:title>${DESCRIPTION.repeat(2)}</news:title></news:news>`,
    DESCRIPTION.repeat(2),
  ],
  ['a product has a picture of its own name', image('T-Shirt.jpg', 'T-Shirt'), 'T-Shirt'],
  ['a title has a dot', image('a.jpg', 'Learning Node.js'), 'Learning Node.js'],
])('names a row rightly where %s', async (_situation, details, title) => {
  expect((await read(urlset(url(A, details)))).entries.map((entry) => entry.title)).toEqual([title]);
});
