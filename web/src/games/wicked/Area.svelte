<!-- One area of a board: its set, how far that is from its next box, and what trading it gives. -->
<script lang="ts">
  import type { Collection, Seat } from '../../api/wire';
  import Spot from '../../table/Spot.svelte';
  import { nameOf } from '../../table/model';
  import Counter from '../../table/Counter.svelte';
  import { fit } from '../../ui/fit';
  import { around, t } from '../../words/message';
  import { paint, storyArt } from './art';
  import Icon from './Icon.svelte';
  import { describeSet, getOz, storyOf } from './oz';

  const { set, seat, area }: { set: Collection | null; seat: Seat; area: number } = $props();
  const table = getOz();
  const { pieces } = table.catalog;

  const spot = $derived(`set:${seat}:${area}`);
  const face = $derived(set ? storyOf(pieces, set.story) : undefined);
  const size = $derived(set ? set.cards + set.wilds : 0);
  const label = $derived.by(() => {
    const where = { name: nameOf(table, seat), number: area + 1 };
    return set && face
      ? t.wk_ui_area_label({ ...where, story: face.name, about: describeSet(set, face) })
      : t.wk_ui_area_empty_label(where);
  });
  /** A longer road than this is shown by its numbers alone. */
  const MOST_PIPS = 12;
  const road = $derived(face?.boxes.at(-1)?.cards ?? 0);
</script>

{#snippet withIcon(say: (icon: string) => string)}
  {const [before, after] = $derived(around(say))}
  {before}<Icon name="magic" />{after}
{/snippet}

<Spot {spot} place={spot} {label} scenery={table.prompt.kind === 'play'}>
  {#snippet children({ choice })}
    <span class="frame" aria-hidden="true">
      {#if set && face}
        <span class="set" style:--paint={paint(face.color)} {@attach fit(label)}>
          <span class="picture">
            <img src={storyArt(pieces, face.id)} alt="" />
            <span class="size"><Counter value={size} /></span>
            {#if set.wilds > 0 && set.story}<span class="wilds"><Icon name="wild" /></span>{/if}
          </span>
          <span class="name">{face.name}</span>
          {#if road <= MOST_PIPS}
            <span class="pips">
              {#each { length: road }, index}
                <i class={{ held: index < size, box: face.boxes.some(({ cards }) => cards === index + 1) }}></i>
              {/each}
            </span>
          {/if}
          <span class={['worth', { ready: set.worth !== null }]}>
            {#if set.worth !== null}
              {const magic = $derived(set.worth)}
              {@render withIcon((icon) => t.wk_ui_area_trade({ icon, magic }))}
            {:else if set.next}
              {const { cards, magic } = $derived(set.next)}
              {@render withIcon((icon) => t.wk_ui_area_more({ count: cards - size, icon, magic }))}
            {:else}
              {t.wk_ui_any_story()}
            {/if}
            {#if face.stamp}<Icon name="stamp" />{/if}
          </span>
        </span>
      {:else}
        <span class="empty">{choice ? '' : t.wk_ui_area_free()}</span>
      {/if}
      {#if choice}
        <span class={['forecast', { warning: choice.forecast.warning }]} {@attach fit(choice.forecast.gist)}>
          {set ? choice.forecast.gist || t.wk_ui_area_lose() : t.wk_ui_area_new({ gist: choice.forecast.gist })}
        </span>
      {/if}
    </span>
  {/snippet}
</Spot>

<style>
  .frame {
    container: area / size;
    position: absolute;
    inset: 0;
  }
  .empty {
    height: 100%;
    border: 1.5px dashed #fbf3df55;
    border-radius: 9px;
    display: grid;
    place-content: center;
    font:
      700 clamp(11px, 12cqmin, 15px) Fraunces,
      serif;
    color: #fbf3dfb3;
    background: #03170f66;
  }
  .set {
    display: grid;
    grid-template: 'picture name' 'picture pips' 'picture worth' / min(80cqh, 36cqw) minmax(0, 1fr);
    align-content: stretch;
    align-items: center;
    column-gap: 5px;
    height: 100%;
    overflow: hidden;
    padding: 2px 4px 2px 2px;
    border-radius: 9px;
    font-size: clamp(11px, min(24cqh, 8cqw), 18px);
    line-height: 1.1;
    color: var(--ink);
    background: var(--paper);
    box-shadow:
      0 2px 0 #b9a571,
      0 3px 5px #0008;
  }
  .picture {
    grid-area: picture;
    position: relative;
    align-self: stretch;
  }
  .picture > img {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: 7px;
    object-fit: cover;
  }
  .size {
    position: absolute;
    inset: 0 auto auto 0;
    padding: 0 0.3em 0.05em 0.2em;
    border-bottom-right-radius: 0.5em;
    font-size: 1.25em;
    background: var(--paper);
  }
  .wilds {
    position: absolute;
    inset: auto 1px 1px auto;
    display: flex;
    filter: drop-shadow(0 0 2px #000);
  }
  .name {
    grid-area: name;
    font:
      700 0.95em / 1 Fraunces,
      serif;
  }
  .pips {
    grid-area: pips;
    display: flex;
    align-items: center;
    gap: 1.5px;
  }
  i {
    flex: 1;
    max-width: 1.3em;
    height: 0.45em;
    border-radius: 2px;
    background: #d5c69e;
    transition: background 0.4s 0.4s;
  }
  .box {
    height: 0.8em;
    box-shadow: inset 0 0 0 1.5px #8a6420;
  }
  .held {
    background: var(--paint);
  }
  .worth {
    --icon: 1.15em;
    grid-area: worth;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.1em;
    border-radius: 1em;
    font-weight: 900;
    line-height: 1.3;
    white-space: nowrap;
  }
  .ready {
    color: #fff;
    background: #0c6244;
  }
  .forecast {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    place-content: center;
    min-height: max(21px, 22cqh);
    padding: 1px 2px;
    border-radius: 0 0 9px 9px;
    font-size: clamp(12px, 11cqw, 16px);
    font-weight: 900;
    line-height: 1;
    text-align: center;
    color: #3a0c22;
    background: var(--pink);
  }
  .warning {
    color: #fff;
    background: var(--danger);
  }
  @container area (max-aspect-ratio: 1.55) {
    .set {
      grid-template: 'picture' minmax(0, 1fr) 'name' 'pips' 'worth' / minmax(0, 1fr);
      row-gap: 2px;
      padding: 3px;
      font-size: clamp(11px, min(12cqh, 13cqw), 17px);
    }
    .name {
      font-size: 0.86em;
      text-align: center;
    }
    .worth {
      font-size: 0.95em;
    }
    .pips {
      justify-content: center;
    }
  }
  :global(.sofa) .empty,
  :global(.sofa) .set {
    border-radius: 0.5rem;
    font-size: 1.05rem;
  }
  :global(.sofa) .set {
    column-gap: 0.3rem;
    padding: 0.15rem 0.25rem 0.15rem 0.15rem;
  }
  :global(.sofa) .name,
  :global(.sofa) .worth {
    font-size: 0.955em;
  }
  :global(.sofa) .pips {
    gap: 0.08rem;
  }
  /* With four players a name's second line has their room. */
  @container area (min-aspect-ratio: 2.7) {
    :global(.sofa) .pips {
      display: none;
    }
  }
</style>
