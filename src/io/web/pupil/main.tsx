import { render } from 'preact';
import { displayOf } from '../../../app/options.js';
import type { PageContent } from '../../../app/page-content.js';
import { pageData } from '../../../statechart/page/page-data.js';
import { catalogueFor } from '../../../view/locales/languages.js';
import { PupilPage } from './page.js';

async function start(): Promise<void> {
  const bytes = Uint8Array.from(atob(pageData<{ packed: string }>().packed), (byte) => byte.charCodeAt(0));
  const content: PageContent = await new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')),
  ).json();
  const display = displayOf(content.options, await catalogueFor(content.options.ui));
  render(<PupilPage content={content} display={display} />, document.getElementById('root') as HTMLElement);
}

start();
