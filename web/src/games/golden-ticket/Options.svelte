<!-- Side B, and the house rules: head starts, the number of tickets, and when Wonka moves. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Options } from '../../api/http';
  import type { TownPieces } from '../../api/wire';
  import type { OptionsProps } from '../../table/game';
  import Fold from '../../ui/Fold.svelte';
  import Picker from '../../ui/Picker.svelte';
  import Segments from '../../ui/Segments.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { t } from '../../words/message';
  import { art } from './art';
  import Brief from './Brief.svelte';
  import { CITY_SQUARE, LONGEST_HEAD_START, MOST_TICKETS } from './choices';

  const { catalog, options, cast = [], onchange }: OptionsProps<TownPieces> = $props();

  const spaces = $derived(catalog.pieces.spaces);
  const flipped = $derived((options.side_b ?? []) as number[]);
  const set = (changes: Options): void => onchange({ ...options, ...changes });

  const headStarts = $derived((options.head_start ?? {}) as Record<string, number>);
  const amounts = $derived(
    Array.from({ length: LONGEST_HEAD_START + 1 }, (_, value) => ({
      value,
      label: t.gt_ui_head_start_bars({ count: value }),
    })),
  );
  function give(character: string, bars: number): void {
    const given = Object.entries({ ...headStarts, [character]: bars }).filter(([, bars]) => bars > 0);
    set({ head_start: given.length > 0 ? Object.fromEntries(given) : undefined });
  }
  const changed = untrack(() => Boolean(options.head_start ?? options.tickets ?? options.wonka_moves));

  /** The others flip only along with City Square, so turning it back turns them all. */
  function flip(number: number): void {
    if (!flipped.includes(number)) set({ side_b: [...flipped, number].sort() });
    else set({ side_b: number === CITY_SQUARE ? [] : flipped.filter((other) => other !== number) });
  }
</script>

<div>
  <Switch
    label={t.gt_ui_side({ letter: 'B' })}
    note={flipped.length > 0 ? t.gt_ui_side_b_on({ place: spaces[CITY_SQUARE - 1]?.name ?? '' }) : t.gt_ui_side_b_off()}
    checked={flipped.length > 0}
    onchange={(on) => set({ side_b: on ? spaces.map(({ number }) => number) : [] })}
  />
  {#if flipped.length > 0}
    <div class="town">
      {#each spaces as { number, name, sides } (number)}
        {const on = $derived(flipped.includes(number))}
        {const { text, brief } = $derived(sides[on ? 1 : 0])}
        <button
          type="button"
          aria-pressed={on}
          aria-label={t.gt_ui_place_on_b({ place: name })}
          title={String(text)}
          onclick={() => flip(number)}
        >
          <img src={art(`places/${number}`)} alt="" />
          <b>{on ? 'B' : 'A'}</b>
          <Brief text={brief} />
        </button>
      {/each}
    </div>
  {/if}
</div>
<Fold title={t.gt_ui_house_rules()} open={changed}>
  {#if cast.length > 0}<p>{t.gt_ui_head_start_about()}</p>{/if}
  {#each catalog.characters.filter(({ id }) => cast.includes(id)) as { id, name } (id)}
    <Picker
      label={t.gt_ui_head_start({ name })}
      options={amounts}
      value={headStarts[id] ?? 0}
      onchange={(bars) => give(id, bars)}
    />
  {/each}
  <div>
    <b>{t.gt_ui_tickets_option()}</b>
    <Segments
      label={t.gt_ui_tickets_option()}
      options={Array.from({ length: MOST_TICKETS + 1 }, (_, value) => ({
        value,
        label: value ? `${value}` : t.gt_ui_tickets_usual(),
      }))}
      value={(options.tickets ?? 0) as number}
      onchange={(tickets) => set({ tickets: tickets || undefined })}
    />
  </div>
  <Switch
    label={t.gt_ui_restless()}
    note={t.gt_ui_restless_about()}
    checked={options.wonka_moves === 'every-turn'}
    onchange={(on) => set({ wonka_moves: on ? 'every-turn' : undefined })}
  />
</Fold>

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
