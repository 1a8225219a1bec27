<!-- Seats people and bots at a new table that begins from the step shown. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { begin } from '../lobby/begin';
  import WhoPlays from '../lobby/WhoPlays.svelte';
  import { lookOf } from '../table/model';
  import { LEVELS } from '../ui/bots';
  import Portrait from '../ui/Portrait.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { attempt } from '../ui/toast.svelte';
  import { t } from '../words/message';
  import type { ReplayTable } from './replay.svelte';

  const { replay, onclose }: { replay: ReplayTable<unknown, unknown>; onclose: () => void } = $props();

  /**
   * People keep the seats that this device held, or else those that the record gives to people, and bots keep their
   * strength. Where a record does not say, a name of one's own is taken for a person's. Failing all that, the first seat.
   */
  function guess(): string[] {
    const people =
      replay.players?.map((player) => player === 'person') ??
      replay.seats.map(({ name }) => !replay.catalog.characters.some((one) => one.name === name));
    const here = [replay.here, people].find((seats) => seats.includes(true)) ?? [true];
    const bot = (seat: number) => LEVELS.find(({ value }) => value === replay.players?.[seat])?.value ?? 'casual';
    return replay.seats.map((_, seat) => (here[seat] ? 'here' : bot(seat)));
  }

  const seats = $state(
    untrack(() =>
      guess().map((player, seat) => ({
        name: replay.seats[seat]?.name ?? '',
        character: replay.seats[seat]?.character,
        player,
      })),
    ),
  );

  const start = (): void => void attempt(() => begin({ game: replay.catalog.game, seats, record: replay.recordSoFar }));
</script>

<Dialog title={t.replay_play_on_from({ number: replay.step })} {onclose}>
  {#each seats as plan, seat (plan.character)}
    <div>
      <Portrait look={lookOf(replay, seat)} />
      <b>{plan.name}</b>
      <WhoPlays name={plan.name} bind:player={plan.player} />
    </div>
  {/each}
  <p>{t.replay_fresh_luck()}</p>
  <button class="button primary large" onclick={start}>{t.waiting_start()}</button>
</Dialog>

<style>
  div {
    display: grid;
    --size: 30px;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 8px;
  }
  div > :global(div) {
    grid-column: 1 / -1;
  }
</style>
