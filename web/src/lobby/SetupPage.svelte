<!-- `/new/GAME`, or `/new/GAME/EDITION` to begin with one of this browser's editions chosen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Pencil from '~icons/ph/pencil-simple-bold';
  import { titleOf } from '../api/edition';
  import { messageOf } from '../api/http';
  import { boxOf } from '../games';
  import { href, keepPlace, keptPlace, route } from '../router.svelte';
  import { editionsOf, myBox } from '../storage/editions';
  import { loadSetup } from '../storage/setups';
  import { BUILT_IN, SECOND, catalogOf, editionOf } from './editions';
  import GamePage from './GamePage.svelte';
  import SetupForm from './SetupForm.svelte';

  const { id }: { id: string } = $props();

  const saved = $derived(editionsOf(id));
  const mine = $derived(myBox(id)?.id);
  let chosen = $state(
    untrack(
      () =>
        (keptPlace() as string | undefined) || route.path.split('/')[3] || loadSetup(id).edition || (mine ?? BUILT_IN),
    ),
  );
  const edition = $derived(saved.find((one) => one.id === chosen));
  const second = $derived(boxOf(id)?.second);
  const isSecond = $derived(second && chosen === SECOND);
  const missing = $derived(!edition && !isSecond && chosen !== BUILT_IN);
</script>

<GamePage {id} heading="Set up a table">
  {#snippet children(game, builtIn)}
    {#if saved.length > 0 || second || missing}
      <div class="cards">
        <label for="edition">Cards</label>
        <select id="edition" bind:value={() => chosen, (picked) => keepPlace((chosen = picked))}>
          {#if missing}<option value={chosen} disabled>Choose the cards</option>{/if}
          <option value={BUILT_IN}>Ours, with stand-ins</option>
          {#if second}<option value={SECOND}>{second.label}</option>{/if}
          {#each saved as one (one.id)}
            <option value={one.id}>{titleOf(one.edition)}{one.id === mine ? ' (your box)' : ''}</option>
          {/each}
        </select>
        <a
          class="button round"
          href={href(edition ? `/edit/${chosen}` : `/editions/${id}`)}
          aria-label="Edit the cards"
        >
          <Pencil aria-hidden="true" />
        </a>
      </div>
    {/if}
    {#if missing}
      <p class="alert" role="alert">That edition is no longer in this browser. Choose other cards to play with.</p>
    {:else if chosen !== BUILT_IN}
      {#await editionOf(id, chosen).then((found) => found && catalogOf(found)) then catalog}
        {#if isSecond}<p class="stand-in">
            The allowances are not the printed game’s. The lab chose them, to even out the characters.
          </p>{/if}
        {#if catalog}<SetupForm {game} {catalog} edition={chosen} />{/if}
      {:catch error}
        <p class="alert" role="alert">{messageOf(error)}</p>
      {/await}
    {:else}
      <SetupForm {game} catalog={builtIn} />
    {/if}
  {/snippet}
</GamePage>

<style>
  .stand-in {
    margin-bottom: 14px;
  }
  .cards {
    display: flex;
    align-items: center;
    gap: 10px;
    max-width: 30rem;
    margin-bottom: 14px;
  }
  label {
    font: var(--display-weight) 1.4rem var(--display);
  }
  select {
    flex: 1;
    width: 0;
    min-height: 44px;
    padding: 0 0.6em;
    border: 1.5px solid var(--gold);
    border-radius: 12px;
    font-weight: 800;
    text-overflow: ellipsis;
    background: var(--panel);
  }
</style>
