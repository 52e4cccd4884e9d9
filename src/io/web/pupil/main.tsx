import { render } from 'preact';
import { lookOf } from '../../../app/options.js';
import type { Unit } from '../../../app/unit.js';
import { pageData } from '../../../statechart/page/page-data.js';
import { catalogueFor } from '../../../view/locales/languages.js';
import { PupilPage } from './page.js';

async function start(): Promise<void> {
  const bytes = Uint8Array.from(atob(pageData<{ packed: string }>().packed), (byte) => byte.charCodeAt(0));
  const unit: Unit = await new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')),
  ).json();
  Object.assign(globalThis, { LISTS: { dictionary: { all: unit.dictionary } } });
  const look = lookOf(unit.options, await catalogueFor(unit.options.ui));
  render(<PupilPage unit={unit} look={look} />, document.getElementById('root') as HTMLElement);
}

start();
