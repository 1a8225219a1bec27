<!-- Reads the chosen cards, and shows the set-up form for them, or why they cannot be played. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '../api/http';
  import { keepPlace, keptPlace, route } from '../router.svelte';
  import { loadSetup } from '../storage/setups';
  import type { AnyGame } from '../table/game';
  import type { Words } from '../words/message';
  import EditionPicker from './EditionPicker.svelte';
  import { cardsOf, editionFor, type Cards } from './editions';
  import SetupForm from './SetupForm.svelte';

  const { id, game }: { id: string; game: AnyGame } = $props();

  const asked = (keptPlace() as string | undefined) || route.path.split('/')[3];
  const first = untrack(() => asked || editionFor(id, loadSetup(id).edition));
  let chosen = $state(first);
  /** The form stays while other cards are read, so that the page keeps its place and the picker its focus. */
  let shown = $state.raw<{ edition: string; cards: Cards } | { error: Words } | null>(null);

  async function open(edition: string): Promise<void> {
    const opened = await cardsOf(id, edition).then(
      (cards) => ({ edition, cards }),
      (error: unknown) => ({ error: messageOf(error) }),
    );
    if (edition === chosen) shown = opened;
  }
  void open(first);

  function choose(edition: string): void {
    chosen = edition;
    keepPlace(edition);
    void open(edition);
  }
</script>

{#snippet picker()}<EditionPicker game={id} {chosen} onchange={choose} />{/snippet}

{#if shown && 'cards' in shown}
  <SetupForm {game} {...shown} {picker} ready={shown.edition === chosen} />
{:else if shown}
  <div>
    <p class="alert" role="alert">{shown.error}</p>
    {@render picker()}
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: 14px;
    max-width: 30rem;
  }
</style>
