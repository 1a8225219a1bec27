<!-- What each of the others did since this seat's last turn, with what was done to it first. -->
<script lang="ts">
  import type { Recap } from '../api/wire';
  import { getTable, lookOf } from '../table/model';

  const { lines }: { lines: Recap[] } = $props();
  const table = getTable();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard has to reach it) -->
<ul role="list" aria-label="Since your last turn" tabindex="0">
  {#each lines as { seat, text, to_you }, index (index)}
    <li data-recap class={{ hit: to_you }} style:--who={seat === null ? 'var(--gold)' : lookOf(table, seat).color}>
      {text}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 1px;
    /* The board says how much room it can spare. A line that is cut in half shows that there is more. */
    max-height: max(3.5rem, var(--recap-room, 0px));
    overflow-y: auto;
    padding: 3px 8px;
    border-radius: 12px;
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.05;
    background: #0007;
  }
  li {
    padding-left: 7px;
    border-left: 4px solid var(--who);
  }
  .hit {
    font-weight: 900;
    color: #ffd9a0;
  }
  @container prompt (min-width: 620px) {
    ul {
      display: flex;
      flex-wrap: wrap;
      gap: 2px 18px;
      font-size: 1rem;
    }
  }
</style>
