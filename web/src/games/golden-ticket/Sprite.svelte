<!-- A card, bar, coin or ticket in flight. -->
<script lang="ts">
  import { art } from './art';
  import Card from './Card.svelte';
  import { faceOf, getTown } from './town';

  const { thing, id }: { thing: string; id: string | null } = $props();
  const table = getTown();

  const PICTURES: Record<string, [name: string, width: number]> = {
    card: ['things/card-back', 110],
    bar: ['things/bar', 66],
    coin: ['icons/coin', 56],
    ticket: ['icons/ticket', 150],
  };
  const face = $derived(id === null ? undefined : faceOf(table.catalog, id));
  const [name, width] = $derived(PICTURES[thing] ?? ['', 0]);
</script>

{#if face}<div><Card {face} /></div>{:else}<img src={art(name)} alt="" {width} />{/if}

<style>
  div {
    width: 150px;
    height: 210px;
  }
  img {
    display: block;
  }
</style>
