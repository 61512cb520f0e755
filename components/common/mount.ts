import { type ComponentChild, render } from 'preact';
import { locale } from '@/lib/platform/i18n';
import './base.css';

export function mount(page: ComponentChild): void {
  document.documentElement.lang = locale;
  render(page, document.body);
}
