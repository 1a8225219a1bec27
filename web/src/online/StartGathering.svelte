<!-- For whoever has a gathering's controls: who goes first, and a button that stays in reach as the seats fill. -->
<script lang="ts">
  import { api } from '../api/http';
  import type { Seat } from '../api/wire';
  import { guard } from '../ui/guard';
  import Picker from '../ui/Picker.svelte';
  import { attempt } from '../ui/toast.svelte';
  import { t } from '../words/message';
  import type { WaitingTable } from './waiting.svelte';

  const { table }: { table: WaitingTable } = $props();
  const { id, room, catalog, controls, people } = $derived(table);

  let picked = $state<Seat>();
  const first = $derived(people.find(({ seat }) => seat === picked) ?? people[0]);
  const players = $derived(room.seats.filter(({ open }) => !open).length);
</script>

{#if people.length > 1}
  <div class="panel">
    <Picker
      label={t.waiting_ritual_pick({ ritual: catalog.ritual })}
      options={people.map(({ seat, shown_as }) => ({ value: seat, label: shown_as }))}
      value={first?.seat ?? 0}
      onchange={(seat) => (picked = seat)}
    />
  </div>
{/if}
<button
  class="button primary large"
  data-start
  {@attach guard('', false)}
  onclick={() => attempt(() => api.start(id, controls, first?.seat))}
>
  {t.waiting_start_with({ count: players })}
</button>

<style>
  div {
    padding: 0.3rem 0.75rem;
  }
  div :global(select) {
    max-width: 45%;
    text-overflow: ellipsis;
  }
  @media (max-width: 695px) {
    button {
      position: fixed;
      inset: auto 12px calc(env(safe-area-inset-bottom) + 12px);
      z-index: 1;
    }
  }
</style>
