<!-- Gives an open seat to a bot, after asking which. -->
<script lang="ts">
  import { api } from '../api/http';
  import type { Seat } from '../api/wire';
  import { LEVELS } from '../ui/bots';
  import Dialog from '../ui/Dialog.svelte';
  import { guard } from '../ui/guard';
  import { attempt } from '../ui/toast.svelte';
  import { t } from '../words/message';
  import type { WaitingTable } from './waiting.svelte';

  const { table, seat }: { table: WaitingTable; seat: Seat } = $props();

  let asking = $state(false);
  const close = (): void => void (asking = false);
  function add(level: string): void {
    close();
    void attempt(() => api.giveToBot(table.id, table.member ?? '', seat, level));
  }
</script>

<button class="button" {@attach guard('', false)} onclick={() => (asking = true)}>{t.waiting_add_bot()}</button>
{#if asking}
  <Dialog title={t.waiting_which_bot()} onclose={close}>
    {#each LEVELS as { value, label, about } (value)}
      <button class="button level" onclick={() => add(value)}><strong>{label}</strong> {about}</button>
    {/each}
  </Dialog>
{/if}

<style>
  .level {
    justify-content: start;
    font-weight: 600;
    text-align: left;
  }
  strong {
    flex: none;
    min-width: 3.6em;
    font-weight: 900;
  }
</style>
