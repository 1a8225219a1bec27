<!-- Names cards that are not the usual ones, and leads to where they can be kept. -->
<script lang="ts">
  import Cards from '~icons/ph/cards-bold';
  import { titleAtTable } from '../api/edition';
  import type { Catalog } from '../api/wire';
  import { go } from '../router.svelte';
  import { t } from '../words/message';
  import type { AnyGame } from './game';

  const { game, catalog }: { game: AnyGame; catalog: Catalog<unknown> } = $props();
  const { link } = $derived(catalog);
</script>

{#if link}
  <p data-edition>
    <b>{t.edition_in_play({ name: titleAtTable(catalog, game) })}</b>
    <button class="button" onclick={() => go(`/box#${link}`)}><Cards aria-hidden="true" />{t.edition_look()}</button>
  </p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 6px 12px;
    overflow-wrap: anywhere;
  }
</style>
