<!-- How many stand-ins are left, and the edition's totals against the published ones. -->
<script lang="ts">
  import Tick from '~icons/ph/check-bold';
  import Info from '~icons/ph/info-bold';
  import type { Total } from '../api/wire';

  const { all, left, totals }: { all: number; left: number; totals: Total[] } = $props();
</script>

<div class="progress">
  <b data-left={left}>{left > 0 ? `${left} stand-in${left === 1 ? '' : 's'} left to check` : 'No stand-ins left'}</b>
  <span class="meter artwork" style:--filled="{((all - left) / Math.max(1, all)) * 100}%"></span>
  {#if left > 0}<small>
      They may differ from the real cards. Correct each from your box, or tick it if it matches.
    </small>{/if}
</div>
<ul role="list">
  {#each totals as { what, count, published } (what)}
    <li class={{ off: count !== published }}>
      {#if count === published}<Tick aria-hidden="true" />{:else}<Info aria-hidden="true" />{/if}
      <span>
        <b>{count} {what}</b>{count === published ? ', as published' : `; the published total is ${published}`}
      </span>
    </li>
  {/each}
</ul>

<style>
  .progress {
    display: grid;
    gap: 5px;
  }
  b {
    font-weight: 900;
  }
  .meter {
    height: 12px;
    overflow: hidden;
    border-radius: 6px;
    background: repeating-linear-gradient(-45deg, #ffe08a66 0 5px, #ffe08a1f 0 10px);
  }
  .meter::before {
    content: '';
    display: block;
    width: var(--filled);
    height: 100%;
    border-radius: inherit;
    background: linear-gradient(#5cdc9f, #1f9d63);
    transition: width 0.4s;
  }
  small {
    font-size: 0.875rem;
    line-height: 1.2;
    color: var(--muted);
  }
  li {
    display: flex;
    gap: 0.4em;
    font-size: 0.95rem;
  }
  li > :global(svg) {
    flex: none;
    color: #5cdc9f;
  }
  .off,
  .off > :global(svg) {
    color: #ffe08a;
  }
</style>
