<!-- Takes an open seat: a name, and any character that nobody has. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Catalog, Seat, SeatInfo } from '../api/wire';
  import { change, settings } from '../storage/settings.svelte';
  import type { AnyGame } from '../table/game';
  import Portrait from '../ui/Portrait.svelte';
  import { say } from '../ui/toast.svelte';

  interface Props {
    game: AnyGame;
    catalog: Catalog<unknown>;
    seats: SeatInfo[];
    /** A table that began from a record keeps its characters. */
    fixed: boolean;
    /** Whether this is the device's own player, whose name is worth remembering. */
    first: boolean;
    onjoin: (seat: Seat, name: string, character: string) => void;
  }
  const { game, catalog, seats, fixed, first, onjoin }: Props = $props();

  const free = $derived(
    catalog.characters.filter(({ id }) => seats.find(({ character }) => character === id)?.open ?? !fixed),
  );
  let name = $state(untrack(() => (first ? settings.name : '')));
  let chosen = $state(untrack(() => seats.find(({ open }) => open)?.character));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (!chosen || !free.some(({ id }) => id === chosen))
      return say('Someone has just taken that character. Pick another.');
    const own = seats.findIndex(({ open, character }) => open && character === chosen);
    if (first) change({ name });
    onjoin(own >= 0 ? own : seats.findIndex(({ open }) => open), name, chosen);
  }
</script>

<form {onsubmit}>
  <label class="name">Your name <input bind:value={name} maxlength="40" autocomplete="given-name" /></label>
  <div role="radiogroup" aria-label="Your character">
    {#each free as { id, name: character, ability } (id)}
      <label class="character" data-character={id}>
        <Portrait look={game.look(catalog, id)} />
        <span><b>{character}</b>{ability}</span>
        <input type="radio" bind:group={chosen} value={id} />
      </label>
    {/each}
  </div>
  <button class="button primary large" data-join>Take a seat</button>
</form>

<style>
  form,
  div,
  .name {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .name {
    gap: 2px;
    font-weight: 900;
  }
  .name input {
    min-height: 44px;
    padding: 0 0.7em;
    border: 1.5px solid var(--faded);
    border-radius: 12px;
    background: #fff;
  }
  .character {
    --size: 48px;
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 6px 10px 6px 8px;
    border: 2px solid #0002;
    border-radius: 14px;
    line-height: 1.15;
    cursor: pointer;
  }
  .character:has(:checked) {
    border-color: var(--heading);
    background: #fff;
  }
  span {
    flex: 1;
    min-width: 0;
  }
  b {
    display: block;
    font-weight: 900;
  }
  .character input {
    flex: none;
    width: 24px;
    height: 24px;
    margin: 0;
    accent-color: var(--heading);
  }
</style>
