<!-- A book's chapters, with their costs and bonuses. -->
<script lang="ts">
  import type { Page } from '../../api/wire';
  import { t } from '../../words/message';
  import { describeBonuses, standInNote } from './oz';

  const { pages, done = 0 }: { pages: Page[]; done?: number } = $props();
</script>

<ol role="list">
  {#each pages as { title, cost, bonuses, stand_in }, index (index)}
    <li>
      {const chapter = $derived({ number: index + 1, title })}
      <b>{index < done ? t.wk_ui_chapter_done(chapter) : t.wk_ui_chapter_cost({ ...chapter, cost })}</b>
      {#if index >= done}
        {#if index < pages.length - 1}
          {describeBonuses(bonuses)}
        {:else}{t.wk_ui_chapter_wins()}{/if}
        {#if stand_in.length > 0}<small class="stand-in">{standInNote(stand_in)}</small>{/if}
      {/if}
    </li>
  {/each}
</ol>

<style>
  li {
    margin-bottom: 0.5em;
    line-height: 1.2;
  }
  b,
  small {
    display: block;
  }
  b {
    font-weight: 900;
  }
  small {
    font-size: 0.9rem;
    color: var(--faded);
  }
</style>
