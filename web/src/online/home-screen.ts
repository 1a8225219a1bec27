// On an iPhone, an icon on the home screen gets storage of its own. The seats go with it, in the address that it opens.

import { setFragment } from '../router.svelte';
import { loadTable, saveTable, savedTables } from '../storage/tables';

const MARK = '#seats=';
/** Only Safari on an iPhone or iPad has this. Others share their storage, and may send a manifest to their makers. */
const isApple = 'standalone' in navigator && import.meta.env.MODE !== 'site';

/** Takes up the seats that the icon's address brings, unless they are known already. */
export function unpackSeats(): void {
  if (!location.hash.startsWith(MARK)) return;
  for (const table of location.hash.slice(MARK.length).split(';')) {
    const [id = '', game = '', ...held] = table.split(',');
    if (id && !loadTable(id).game) saveTable(id, { game, tokens: held.map((token) => token || null), slow: true });
  }
  setFragment('');
}

/** Gives the page a manifest whose address holds this device's seats. */
export async function packSeats(): Promise<void> {
  const link = document.querySelector<HTMLLinkElement>('link[rel=manifest]');
  if (!isApple || !link) return;
  const plain = (await (await fetch('/manifest.webmanifest')).json()) as { icons: { src: string }[] };
  const seats = savedTables().flatMap(({ id, game, tokens, finished }) =>
    finished ? [] : [id, game, ...tokens].join(),
  );
  const [scope, icons] = [`${location.origin}/`, plain.icons];
  const manifest = {
    ...plain,
    scope,
    start_url: scope + MARK + seats.join(';'),
    icons: icons.map((icon) => ({ ...icon, src: scope + icon.src })),
  };
  link.href = `data:application/manifest+json,${encodeURIComponent(JSON.stringify(manifest))}`;
}
