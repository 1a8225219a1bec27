<!-- Side B, the number of tickets, and when Wonka moves. -->
<script lang="ts">
  import type { Options } from '../../api/http';
  import type { Catalog, TownPieces } from '../../api/wire';
  import Segments from '../../ui/Segments.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { art } from './art';
  import Brief from './Brief.svelte';

  interface Props {
    catalog: Catalog<TownPieces>;
    options: Options;
    onchange: (options: Options) => void;
  }
  const { catalog, options, onchange }: Props = $props();

  const CITY_SQUARE = 5;
  const spaces = $derived(catalog.pieces.spaces);
  const flipped = $derived((options.side_b ?? []) as number[]);
  const set = (changes: Options): void => onchange({ ...options, ...changes });

  /** The others flip only along with City Square, so turning it back turns them all. */
  function flip(number: number): void {
    if (!flipped.includes(number)) set({ side_b: [...flipped, number].sort() });
    else set({ side_b: number === CITY_SQUARE ? [] : flipped.filter((other) => other !== number) });
  }
</script>

<div>
  <Switch
    label="Side B"
    note={flipped.length > 0
      ? 'Tap a place to turn it over. City Square has to stay on B.'
      : 'Trickier places, once you know the town.'}
    checked={flipped.length > 0}
    onchange={(on) => set({ side_b: on ? spaces.map(({ number }) => number) : [] })}
  />
  {#if flipped.length > 0}
    <div class="town">
      {#each spaces as { number, name, sides } (number)}
        {const on = $derived(flipped.includes(number))}
        {const { text, brief } = $derived(sides[on ? 1 : 0])}
        <button type="button" aria-pressed={on} aria-label="{name} on Side B" title={text} onclick={() => flip(number)}>
          <img src={art(`places/${number}`)} alt="" />
          <b>{on ? 'B' : 'A'}</b>
          <Brief text={brief} />
        </button>
      {/each}
    </div>
  {/if}
</div>
<div>
  <b>Golden Tickets</b>
  <Segments
    label="Golden Tickets"
    options={[0, 1, 2, 3, 4, 5].map((value) => ({ value, label: value ? `${value}` : 'Usual' }))}
    value={(options.tickets ?? 0) as number}
    onchange={(tickets) => set({ tickets: tickets || undefined })}
  />
</div>
<Switch
  label="Restless Wonka"
  note="He moves after every turn, even if he gave no bar."
  checked={options.wonka_moves === 'every-turn'}
  onchange={(on) => set({ wonka_moves: on ? 'every-turn' : undefined })}
/>

<style>
  .town {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 5px;
  }
  button {
    position: relative;
    display: grid;
    grid-template-rows: 52px 1fr;
    align-items: center;
    overflow: hidden;
    border-radius: 9px;
    font-size: 12px;
    color: var(--chocolate);
    background: #ecdab8;
  }
  [aria-pressed='true'] {
    background: var(--gold);
  }
  img {
    width: 100%;
    height: 52px;
    object-fit: cover;
  }
  button b {
    position: absolute;
    inset: 0 0 auto auto;
    padding: 0 7px;
    border-bottom-left-radius: 9px;
    font-size: 15px;
    font-weight: 900;
    background: inherit;
  }
</style>
