<!-- A name, and any character that nobody else has: for taking a seat, or for correcting one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Catalog, SeatInfo, Waiting } from '../api/wire';
  import type { AnyGame } from '../table/game';
  import Portrait from '../ui/Portrait.svelte';
  import { t } from '../words/message';
  import { isNamed } from './seats';

  interface Props {
    game: AnyGame;
    catalog: Catalog<unknown>;
    room: Waiting;
    /** The seat that is being corrected. */
    seated?: SeatInfo;
    /** The name to begin with, for a new player. */
    usualName?: string;
    onsubmit: (name: string, character: string) => void;
  }
  const { game, catalog, room, seated, usualName = '', onsubmit }: Props = $props();

  const open = $derived(room.seats.filter(({ open }) => open));
  /** The seats that a newcomer may have. In a gathering that is full, a bot makes way. */
  const vacant = $derived(open.length === 0 && room.gathering && !seated ? room.seats.filter(({ bot }) => bot) : open);

  function isFree(id: string): boolean {
    const holder = room.seats.find(({ character }) => character === id);
    // A table that began from a record keeps its characters, each in its seat.
    if (room.from_record && seated) return holder === seated;
    return holder ? vacant.includes(holder) || holder === seated : !room.from_record;
  }
  const free = $derived(catalog.characters.filter(({ id }) => isFree(id)));

  let name = $state(untrack(() => (seated && isNamed(catalog, seated) ? seated.name : usualName)));

  /** By luck, so that guests who arrive together do not all begin on one character. */
  const anOpenOne = (): string | undefined => vacant[Math.floor(Math.random() * vacant.length)]?.character;
  let picked = $state(untrack(() => seated?.character ?? anOpenOne()));
  const chosen = $derived(picked && isFree(picked) ? picked : (seated ?? vacant[0])?.character);
</script>

<form onsubmit={(event) => (event.preventDefault(), chosen && onsubmit(name, chosen))}>
  <label class="name">{t.join_your_name()} <input bind:value={name} maxlength="40" autocomplete="given-name" /></label>
  <div role="radiogroup" aria-label={t.join_your_character()}>
    {#each free as { id, name: character, ability } (id)}
      <label class={['character', { chosen: id === chosen }]} data-character={id}>
        <Portrait look={game.look(catalog, id)} />
        <span><b>{character}</b>{ability}</span>
        <input type="radio" name="character" checked={id === chosen} onchange={() => (picked = id)} />
      </label>
    {/each}
  </div>
  <button class="button primary large" data-join>{seated ? t.join_save() : t.join_take_seat()}</button>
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
  /* It stays in reach below a long list of characters. */
  button {
    position: sticky;
    bottom: 12px;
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
  .chosen {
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
