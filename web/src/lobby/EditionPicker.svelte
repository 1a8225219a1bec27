<!-- Which cards to play with, where there is a choice. -->
<script lang="ts">
  import Pencil from '~icons/ph/pencil-simple-bold';
  import { titleOf } from '../api/edition';
  import { boxOf } from '../games';
  import { href } from '../router.svelte';
  import { editionsOf, myBox } from '../storage/editions';
  import { t } from '../words/message';
  import { BUILT_IN, SECOND, isHere } from './editions';

  const { game, chosen, onchange }: { game: string; chosen: string; onchange: (edition: string) => void } = $props();

  const saved = $derived(editionsOf(game));
  const mine = $derived(myBox(game)?.id);
  const second = $derived(boxOf(game)?.second);
  const missing = $derived(!isHere(game, chosen));
  const editor = $derived(saved.some(({ id }) => id === chosen) ? `/edit/${chosen}` : `/editions/${game}`);
</script>

{#if saved.length > 0 || second || missing}
  <div>
    <label for="edition">{t.lobby_cards()}</label>
    <span>
      <select id="edition" bind:value={() => chosen, onchange}>
        {#if missing}<option value={chosen} disabled>{t.lobby_choose_cards()}</option>{/if}
        <option value={BUILT_IN}>{t.lobby_usual_cards()}</option>
        {#if second}<option value={SECOND}>{second.label}</option>{/if}
        {#each saved as one (one.id)}
          {const edition = $derived(titleOf(one.edition))}
          <option value={one.id}>{one.id === mine ? t.lobby_your_box({ edition }) : edition}</option>
        {/each}
      </select>
      <a class="button round" href={href(editor)} aria-label={t.lobby_edit_cards()}><Pencil aria-hidden="true" /></a>
    </span>
    {#if second && chosen === SECOND}
      <p>{t.lobby_even_about()}</p>
    {/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: 6px;
  }
  span {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  label {
    font-weight: 800;
  }
  p {
    color: var(--muted);
  }
  select {
    flex: 1;
    width: 0;
    min-height: 44px;
    padding: 0 0.6em;
    border: 1.5px solid #ffffff4d;
    border-radius: 12px;
    font-weight: 800;
    text-overflow: ellipsis;
    background: var(--panel);
  }
</style>
