<!-- Some cards by name, each with its picture and count. -->
<script lang="ts">
  import type { Counts } from '../../table/counts';
  import { art } from './art';
  import Icon from './Icon.svelte';
  import { faceOf, getTown } from './town';

  const { cards }: { cards: Counts } = $props();
  const table = getTown();
</script>

<ul role="list">
  {#each Object.entries(cards) as [id, count] (id)}
    {const face = $derived(faceOf(table.catalog, id))}
    <li><img src={art(`cards/${id}`)} alt="" /><Icon name={face?.family ?? 'card'} />{face?.name} <b>×{count}</b></li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 2px 0;
  }
  li > img {
    width: 36px;
    border-radius: 5px;
  }
  b {
    margin-left: auto;
  }
</style>
