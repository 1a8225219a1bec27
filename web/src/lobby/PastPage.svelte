<!-- `/past`: what each name has beaten, every finished game, and the file that takes it all to another device. -->
<script lang="ts">
  import Back from '~icons/ph/arrow-left-bold';
  import { api, messageOf } from '../api/http';
  import { BOXES, loadGame } from '../games';
  import { go, href } from '../router.svelte';
  import { exportAll, importAll } from '../storage/keepsake';
  import { pastGames } from '../storage/past';
  import { keepRecord } from '../storage/record';
  import { download } from '../ui/download';
  import FileButton from '../ui/FileButton.svelte';
  import Footer from '../ui/Footer.svelte';
  import Segments from '../ui/Segments.svelte';
  import { attempt, say } from '../ui/toast.svelte';
  import { counted, sentence } from '../ui/words';
  import { today } from './begin';
  import PastGames from './PastGames.svelte';
  import Standing from './Standing.svelte';

  let all = $state.raw(pastGames());
  let id = $state(BOXES.find((box) => box.id === pastGames()[0]?.game)?.id ?? BOXES[0]?.id ?? '');
  const games = $derived(all.filter(({ game }) => game === id));
  const names = $derived([
    ...new Set(games.flatMap(({ seats, whole }) => seats.flatMap(({ name, here }) => (here && whole ? name : [])))),
  ]);
  const loading = $derived(Promise.all([loadGame(id), api.gameCatalog(id)]));

  const openRecord = (file: File): Promise<void> =>
    attempt(async () => {
      const { record, warnings } = await api.readRecord(file);
      keepRecord(record);
      go('/replay');
      if (warnings[0]) say(sentence(warnings[0]));
    });
  const bringIn = (file: File): Promise<void> =>
    attempt(async () => {
      const { games, editions } = await importAll(file).finally(() => (all = pastGames()));
      say(`That added ${counted(games, 'game')} and ${counted(editions, 'edition')}.`);
    });
</script>

<svelte:head><title>Past games · storytable</title></svelte:head>

<div class="page">
  <header>
    <a class="button round" href={href('/')} aria-label="Back to the games"><Back aria-hidden="true" /></a>
    <h1>Past games</h1>
  </header>
  <main>
    <Segments
      label="Game"
      options={BOXES.map((box) => ({ value: box.id, label: box.name }))}
      value={id}
      onchange={(chosen) => (id = chosen)}
    />
    {#await loading then [game, catalog]}
      <h2 class="unseen">{catalog.title}</h2>
      {#each names as name, index (name)}<Standing {game} {catalog} {games} {name} open={index === 0} />{/each}
      <PastGames {game} {catalog} {games} />
    {:catch error}
      <p class="alert" role="alert">{messageOf(error)}</p>
    {/await}
    <section class="panel" aria-label="Files">
      <p>All of this is kept on this device only. A file takes it to another, with your editions.</p>
      <button class="button" onclick={() => download(`storytable ${today()}.json`, 'application/json', exportAll())}>
        Save to a file
      </button>
      <FileButton onfile={bringIn}>Add from a file</FileButton>
      <FileButton onfile={openRecord}>Replay a saved game</FileButton>
    </section>
  </main>
  <footer><Footer /></footer>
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
  section {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 8px;
    padding: 12px;
  }
  section p {
    grid-column: 1 / -1;
  }
  section p,
  footer {
    color: var(--muted);
  }
</style>
