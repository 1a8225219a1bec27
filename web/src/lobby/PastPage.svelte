<!-- `/past`: what each name has beaten, every finished game, and the file that takes it all to another device. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Back from '~icons/ph/arrow-left-bold';
  import { api, messageOf } from '../api/http';
  import Calendar from '../daily/Calendar.svelte';
  import { countedDays } from '../daily/days';
  import { BOXES, loadGame } from '../games';
  import { href } from '../router.svelte';
  import { isPractice } from '../storage/daily';
  import { exportAll, type Imported } from '../storage/keepsake';
  import { isSameName, pastGames } from '../storage/past';
  import { download } from '../ui/download';
  import Fold from '../ui/Fold.svelte';
  import Segments from '../ui/Segments.svelte';
  import { t } from '../words/message';
  import { today } from '../ui/dates';
  import OpenFile from './OpenFile.svelte';
  import PastGames from './PastGames.svelte';
  import Standing from './Standing.svelte';
  import StorageAlert from './StorageAlert.svelte';
  import { survey } from './survey';

  let all = $state.raw(pastGames());
  let chosen = $state<string>();
  const id = $derived(BOXES.find((box) => box.id === (chosen ?? all[0]?.game))?.id ?? BOXES[0]?.id ?? '');
  const games = $derived(all.filter(({ game }) => game === id));
  /** Each as it was last spelt. */
  const names = $derived(
    games
      .filter((past) => !isPractice(past))
      .flatMap(({ seats, whole }) => seats.flatMap(({ name, here }) => (here && whole ? name : [])))
      .filter((name, index, names) => names.findIndex((other) => isSameName(name, other)) === index),
  );
  const played = $derived(countedDays(games));
  const loading = $derived(Promise.all([loadGame(id), api.gameCatalog(id)]));

  const reread = (): void => void (all = pastGames());

  // A game may have ended while this device was away.
  onMount(() => void survey((table) => !all.some(({ id }) => id === table.id)).then(reread));

  /** Turns to the game that the file brought. */
  function showImported(imported: Imported[]): void {
    reread();
    const added = imported.flatMap(({ kind, id, outcome }) => (kind === 'past' && outcome === 'added' ? id : []));
    chosen = all.find(({ id }) => added.includes(id))?.game ?? chosen;
  }
</script>

<svelte:window onstorage={reread} />
<svelte:head><title>{t.lobby_page_title({ page: t.front_past_games() })}</title></svelte:head>

<div class="page">
  <header>
    <a class="button round" href={href('/')} aria-label={t.front_back_to_games()}><Back aria-hidden="true" /></a>
    <h1>{t.front_past_games()}</h1>
  </header>
  <main>
    <StorageAlert />
    <Segments
      label={t.lobby_which_game()}
      options={BOXES.map((box) => ({ value: box.id, label: box.name }))}
      value={id}
      onchange={(game) => (chosen = game)}
    />
    {#await loading then [game, catalog]}
      <h2 class="unseen">{catalog.title}</h2>
      {#each names as name, index (name)}<Standing {game} {catalog} {games} {name} open={index === 0} />{/each}
      {#if played.size > 0}
        <div class="paper daily">
          <Fold title={t.lobby_daily_deals()} open><Calendar {game} {played} /></Fold>
        </div>
      {/if}
      <PastGames {game} {catalog} {games} />
    {:catch error}
      <p class="alert" role="alert">{messageOf(error)}</p>
    {/await}
    <section class="panel" aria-label={t.lobby_files()}>
      <p>{t.lobby_files_about()}</p>
      <button class="button" onclick={() => download(`storytable ${today()}.json`, 'application/json', exportAll())}>
        {t.lobby_save_to_file()}
      </button>
      <OpenFile onimport={showImported} />
    </section>
  </main>
</div>

<style>
  .page,
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }
  .page {
    max-width: 38rem;
    margin: auto;
    padding: 10px 12px 22px;
  }
  header {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  h1 {
    font-size: 1.8rem;
  }
  .daily {
    padding: 0 12px;
  }
  section {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 8px;
    padding: 12px;
  }
  section p {
    grid-column: 1 / -1;
    color: var(--muted);
  }
</style>
