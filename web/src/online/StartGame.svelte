<!-- Once every seat is taken: the ritual that says who goes first, whose tap starts the game. -->
<script lang="ts">
  import { api, hasStatus } from '../api/http';
  import type { Seat } from '../api/wire';
  import type { AnyGame } from '../table/game';
  import { guard } from '../ui/guard';
  import { attempt } from '../ui/toast.svelte';
  import { Failure, m, t } from '../words/message';
  import type { WaitingTable } from './waiting.svelte';

  const { table, game }: { table: WaitingTable; game: AnyGame } = $props();
  const { id, room, catalog, held, member, people } = $derived(table);

  const own = $derived(people.filter(({ seat }) => held.tokens[seat]));
  const ritual = $derived(people.length > 1 && !room.from_record);

  const start = (first: Seat | undefined): void =>
    void attempt(() =>
      api.start(id, member ?? '', room.from_record ? undefined : first).catch((thrown: unknown) => {
        throw hasStatus(thrown, 409) ? new Failure(m.waiting_start_too_late()) : thrown;
      }),
    );
</script>

{#snippet button(first: Seat | undefined, label: string)}
  <button class="button primary large" data-start {@attach guard('', false)} onclick={() => start(first)}>
    {label}
  </button>
{/snippet}

<h2 id="start">{ritual ? catalog.ritual : t.waiting_everyone_here()}</h2>
{#if ritual}
  <p>{t.waiting_ritual_tap()}</p>
  <!-- Each device speaks for its own players. One with none, such as a television, may speak for anyone. -->
  {#each own.length > 0 ? own : people as { seat, shown_as } (seat)}
    {@render button(seat, t.waiting_ritual_claim({ name: shown_as, claim: game.claim }))}
  {/each}
{:else}
  {@render button(people[0]?.seat, t.waiting_start())}
{/if}

<style>
  button {
    overflow-wrap: anywhere;
  }
</style>
