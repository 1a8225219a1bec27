<!-- In a replay, the Wizard card that the move turned over. A tap puts it aside. -->
<script lang="ts">
  import type { Told } from '../../api/wire';
  import { t } from '../../words/message';
  import { getOz } from './oz';
  import WizardCard from './WizardCard.svelte';

  const { events }: { events: Told[] } = $props();
  const table = getOz();

  const id = $derived(events.find(({ kind }) => kind === 'wizard-card')?.subject);
  const face = $derived(table.catalog.pieces.wizard.find((card) => card.id === id));
  let putAside = $state.raw<Told[] | null>(null);
</script>

{#if face && putAside !== events}
  <aside aria-label={t.wk_ui_exhibit()}>
    <WizardCard {face} />
    <button aria-label={t.wk_ui_exhibit_aside()} onclick={() => (putAside = events)}></button>
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    top: 56px;
    right: 0;
    left: 0;
    z-index: 30;
    width: min(15rem, 70vw);
    margin: auto;
  }
  aside :global(img) {
    max-height: 15vh;
  }
  aside :global(h2) {
    font-size: 1.15rem;
  }
  aside :global(p) {
    font-size: 1rem;
  }
  button {
    position: absolute;
    top: 0;
    width: 100%;
    height: 100%;
    border-radius: 16px;
  }
</style>
