<!-- A button on the prompt's corner that opens the emotes. -->
<script lang="ts">
  import Smile from '~icons/ph/smiley-bold';
  import { api } from '../api/http';
  import type { Emote } from '../api/wire';
  import { attempt } from '../ui/toast.svelte';
  import { t } from '../words/message';
  import { EMOTES } from './emotes.svelte';
  import type { LiveTable } from './live.svelte';

  const { table }: { table: LiveTable<unknown, unknown> } = $props();
  let open = $state(false);

  function emote(id: Emote): void {
    open = false;
    const token = table.connection.token(table.you ?? table.local[0] ?? 0);
    void attempt(() => api.signal(table.id, token, { signal: 'emote', id }));
  }
</script>

<button class="button round" aria-label={t.table_emotes_label()} aria-expanded={open} onclick={() => (open = !open)}>
  <Smile aria-hidden="true" />
</button>
{#if open}
  <div role="group" aria-label={t.table_emotes_label()}>
    {#each Object.entries(EMOTES) as [id, { word, Picture }] (id)}
      <button aria-label={String(word)} title={String(word)} data-emote={id} onclick={() => emote(id as Emote)}>
        <Picture aria-hidden={true} />
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: auto 0 calc(100% + 6px) auto;
    z-index: 20;
    display: flex;
    padding: 3px 6px;
    border: 2px solid var(--gold);
    border-radius: 30px;
    background: var(--paper);
    box-shadow: var(--shadow);
  }
  div button {
    display: grid;
    place-content: center;
    width: 48px;
    height: 48px;
    border-radius: 50%;
    font-size: 28px;
  }
</style>
