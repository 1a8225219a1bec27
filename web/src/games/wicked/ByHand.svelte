<!-- A card that the players resolve themselves: what it says, and the effects to do it with. It takes the hand's place. -->
<script lang="ts">
  import Wand from '~icons/ph/magic-wand-bold';
  import Dialog from '../../ui/Dialog.svelte';
  import { guard } from '../../ui/guard';
  import { t, type Words } from '../../words/message';
  import { byGroup, getOz, storyOf } from './oz';

  const { text }: { text: Words } = $props();
  const table = getOz();
  const { controls } = table;
  const { pieces } = table.catalog;

  let choosing = $state(false);
  const open = $derived(pieces.effects.filter(({ word }) => controls.stateOf(`effect:${word}`).state === 'open'));
  const hand = $derived(
    Object.entries(table.view.hand).map(
      ([id, count]) => `${storyOf(pieces, id)?.name}${count > 1 ? ` ×${count}` : ''}`,
    ),
  );

  function apply(spot: string): void {
    choosing = false;
    table.tap({ spot, copy: 0 });
  }
</script>

<section aria-label={t.wk_ui_by_hand()} data-place="hand">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard has to reach it) -->
  <p tabindex="0">{text}</p>
  {#if open.length > 0}
    <button
      class="button primary"
      data-do="apply"
      {@attach guard('', !controls.busy)}
      onclick={() => (choosing = true)}
    >
      <Wand aria-hidden="true" />{t.wk_ui_apply()}
    </button>
  {/if}
</section>

{#if choosing && open.length > 0}
  <Dialog title={t.wk_ui_apply()} wide onclose={() => (choosing = false)}>
    <blockquote>{text}</blockquote>
    <small>
      {t.wk_ui_apply_about()}
      {hand.length > 0 ? t.wk_ui_in_hand({ stories: hand }) : t.wk_ui_in_hand_nothing()}
    </small>
    {#each byGroup(open) as [group, faces] (faces[0]?.word)}
      <div class="group">
        <h3>{group}</h3>
        {#each faces as { word, once } (word)}
          {const spot = $derived(`effect:${word}`)}
          <button class="button" data-do={spot} {@attach guard('', !controls.busy)} onclick={() => apply(spot)}>
            {once}
          </button>
        {/each}
      </div>
    {/each}
  </Dialog>
{/if}

<style>
  section {
    grid-area: hand;
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 0;
    padding: 6px clamp(10px, 2vw, 28px);
    border: 2px solid var(--gold);
    border-radius: 14px;
    background: linear-gradient(#0c3d2c, #04170f) #082b20;
  }
  p,
  blockquote {
    font:
      500 clamp(1rem, 2.8vmin, 1.3rem) / 1.15 Fraunces,
      serif;
    overflow-wrap: anywhere;
  }
  p {
    flex: 1;
    max-height: 100%;
    overflow-y: auto;
  }
  section button {
    flex: 0 0 clamp(6.5rem, 20%, 12rem);
    flex-wrap: wrap;
    padding: 0.5em;
  }
  blockquote {
    margin: 0;
    padding: 0.6em 0.8em;
    border-radius: 12px;
    color: var(--light);
    background: #0c3d2c;
  }
  small {
    font-size: 1rem;
    color: var(--faded);
  }
  .group {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 16rem), 1fr));
    gap: 6px;
  }
  h3 {
    grid-column: 1 / -1;
    color: var(--heading);
  }
  .group button {
    justify-content: start;
    padding-inline: 0.7em;
    text-align: left;
  }
</style>
