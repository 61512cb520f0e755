import { type ComponentChild, render } from 'preact';
import type { Written } from '@/lib/export/write-table';
import { locale } from '@/lib/platform/i18n';
import style from './report.css?inline';

/** One HTML file that runs and loads nothing. It is made of nodes, so a site's text can only ever be text in it. */
export function htmlFile(title: string, body: ComponentChild): Omit<Written, 'count'> {
  const page = document.implementation.createHTMLDocument();
  page.documentElement.lang = locale;
  render(
    <>
      <meta charset="utf-8" />
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{title}</title>
      <style>{style}</style>
    </>,
    page.head,
  );
  render(body, page.body);
  return {
    text: new Blob([`<!doctype html>\n${page.documentElement.outerHTML}\n`], { type: 'text/html' }),
    extension: 'html',
  };
}
