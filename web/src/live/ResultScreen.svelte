<!-- The result, and what can be done next: a rematch, the review, the replay, or the record. -->
<script lang="ts">
  import Chart from '~icons/ph/chart-line-up-bold';
  import Download from '~icons/ph/download-simple-bold';
  import Eye from '~icons/ph/eye-bold';
  import Film from '~icons/ph/film-strip-bold';
  import Home from '~icons/ph/house-bold';
  import { api, type Options } from '../api/http';
  import { followRematch, playAgain, watchForRematch } from '../lobby/rematch';
  import RematchNotice from '../replay/RematchNotice.svelte';
  import { href } from '../router.svelte';
  import Overlay from '../table/Overlay.svelte';
  import { downloadRecord } from '../ui/download';
  import { attempt, say } from '../ui/toast.svelte';
  import type { LiveTable } from './live.svelte';

  const { table, onclose }: { table: LiveTable<unknown, unknown>; onclose: () => void } = $props();

  const rematch = (options?: Options): void =>
    void attempt(async () => {
      const { game, catalog, view } = table;
      const { id, snapshot } = await playAgain(table.id, table.member ?? '', options);
      const [wanted, level] = [game.level?.(catalog, view, options), game.level?.(catalog, snapshot.view)];
      if (level !== wanted) say(`Someone had already begun the next game, and chose ${level}.`);
      followRematch(table.id, id);
    });
  const saveRecord = (): void =>
    void attempt(async () => downloadRecord(table.catalog.game, await api.record(table.id)));

  let next = $state<string | null>(null);
  const leftBehind = $derived(table.member && table.others && table.snapshot.rematch);
  $effect(() => (leftBehind ? watchForRematch(table.id, (id) => (next = id)) : undefined));
</script>

<Overlay label="The result" onnext={onclose}>
  <RematchNotice rematch={next} />
  <div class="result" data-result><table.game.Result rematch={table.member ? rematch : undefined} /></div>
  <nav aria-label="After the game">
    <button class="button" onclick={onclose}><Eye aria-hidden="true" />Table</button>
    <a class="button" href={href(`/review/${table.id}`)}><Chart aria-hidden="true" />Review</a>
    <a class="button" href={href(`/replay/${table.id}`)}><Film aria-hidden="true" />Replay</a>
    <button class="button" onclick={saveRecord}><Download aria-hidden="true" />Record</button>
    <a class="button" href={href('/')}><Home aria-hidden="true" />Games</a>
  </nav>
</Overlay>

<style>
  .result {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: inherit;
    width: min(100%, 34rem);
  }
  nav {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 6px;
    width: min(100%, 26rem);
  }
  .button {
    flex-direction: column;
    gap: 1px;
    padding: 5px 0;
    font-size: 0.875rem;
  }
</style>
