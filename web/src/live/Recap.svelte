<!-- What each of the others did since this seat's last turn, with what was done to it first. -->
<script lang="ts">
  import type { Recap } from '../api/wire';
  import { settings } from '../storage/settings.svelte';
  import { getTable, lookOf } from '../table/model';
  import Dialog from '../ui/Dialog.svelte';
  import { language } from '../words/language.svelte';
  import { t } from '../words/message';

  const { lines }: { lines: Recap[] } = $props();
  const table = getTable();

  let open = $state(false);
  let width = $state(0);
  let height = $state(0);

  const bottomOf = (thing?: Element): number => thing?.getBoundingClientRect().bottom ?? 0;

  /** Shows as many whole lines as there is room for, and a button for the rest. */
  function fit(box: HTMLElement): void {
    const items = [...box.querySelectorAll('li')];
    const list = box.querySelector('ul');
    const more = box.querySelector('button');
    if (!list || !more) return;
    for (let shown = items.length; shown >= 0; shown -= 1) {
      items.forEach((item, index) => (item.hidden = index >= shown));
      list.hidden = shown === 0;
      more.hidden = shown === items.length;
      more.textContent = shown === 0 ? t.table_recap_folded() : t.table_recap_more({ count: items.length - shown });
      if (bottomOf(items[shown - 1]) <= bottomOf(list)) return;
    }
  }

  function keepFitted(box: HTMLElement): void {
    void [lines, width, height, settings.largeText, language.tag];
    fit(box);
    // Until the page's font has come, the lines are set in a wider one.
    void document.fonts.ready.then(() => fit(box));
  }
</script>

<svelte:window bind:innerHeight={height} />

{#snippet list(marked: boolean)}
  <ul role="list" aria-label={t.table_recap_title()}>
    {#each lines as { seat, text, to_you }, index (index)}
      <li
        data-recap={marked ? '' : undefined}
        class={{ hit: to_you }}
        style:--who={seat === null ? 'var(--gold)' : lookOf(table, seat).color}
      >
        {text}
      </li>
    {/each}
  </ul>
{/snippet}

<div class="recap" bind:clientWidth={width} {@attach keepFitted}>
  {@render list(true)}
  <button title={t.table_recap_title()} onclick={() => (open = true)}></button>
</div>
{#if open}<Dialog title={t.table_recap_title()} onclose={() => (open = false)}>{@render list(false)}</Dialog>{/if}

<style>
  ul {
    display: grid;
    gap: 0.5em;
  }
  li {
    padding-left: 7px;
    border-left: 4px solid var(--who);
  }
  .hit {
    font-weight: 900;
  }
  .recap {
    display: flex;
    align-items: center;
    border-radius: 12px;
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.05;
    background: #0007;
  }
  .recap ul {
    flex: 1;
    gap: 1px;
    /* The board says how much room it can spare. */
    max-height: var(--recap-room, 3.25rem);
    overflow: hidden;
    padding: 2px 4px 2px 6px;
  }
  .recap .hit {
    color: #ffd9a0;
  }
  button {
    flex: none;
    padding-inline: 4px 8px;
    min-height: 44px;
    margin-block: -6px;
    font-weight: 800;
    text-decoration: underline;
    color: var(--gold);
  }
  .recap :global(ul[hidden] + button) {
    flex-grow: 1;
  }
  .recap :global([hidden]) {
    display: none;
  }
  @container prompt (min-width: 620px) {
    .recap {
      font-size: 1rem;
    }
    .recap ul {
      display: flex;
      flex-wrap: wrap;
      gap: 2px 18px;
    }
  }
</style>
