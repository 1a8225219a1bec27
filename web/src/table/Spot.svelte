<!-- A thing on the table that can be tapped: for a move, for the reason against one, or for a closer look. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Tick from '~icons/ph/check-bold';
  import Hand from '~icons/ph/hand-pointing-fill';
  import { guard } from '../ui/guard';
  import Portrait from '../ui/Portrait.svelte';
  import { m, t, type Words } from '../words/message';
  import type { SpotState } from './choosing';
  import { getTable, lookOf, nameOf } from './model';

  interface Props {
    spot: string;
    /** Which of several alike. */
    copy?: number;
    /** What it is, for a screen reader. */
    label: Words;
    /** The places that things fly to and from here. */
    place?: string;
    /** Whether it stays bright when blocked with nothing selected. A tap then shows it, with the reason. */
    scenery?: boolean;
    children: Snippet<[SpotState]>;
  }
  const { spot, copy = 0, label, place, scenery = false, children }: Props = $props();
  const table = getTable();
  const { controls, inspector } = table;

  const MARKS = { played: m.table_spot_played(), better: m.table_spot_better() };

  const now = $derived(controls.stateOf(spot, copy));
  const pointers = $derived(copy === 0 ? table.points.filter(([, at]) => at === spot).map(([seat]) => seat) : []);
  const hinted = $derived(controls.leadsTo(table.hinted, spot, copy));
  const walks = $derived(now.choice !== undefined && table.game.walks?.(now.choice));
  const marks = $derived(
    copy > 0 ? [] : (['played', 'better'] as const).filter((mark) => table.marks?.[mark].includes(spot)),
  );
  const spoken = $derived(
    [
      label,
      now.choice?.label,
      now.choice?.forecast.gist,
      now.reason,
      ...marks.map((mark) => MARKS[mark]),
      hinted && t.table_spot_hinted(),
      ...pointers.map((seat) => t.table_spot_suggested({ name: nameOf(table, seat) })),
    ]
      .filter((part, index) => part && (index === 0 || !String(label).includes(String(part))))
      .join('. ')
      .replace(/([.!?…])\. /g, '$1 '),
  );
  const guided = $derived(Boolean(controls.draft?.question.withheld.length));
  const meaning = $derived(`${controls.meaningOf(spot, copy)} ${pointers.some((seat) => table.local.includes(seat))}`);
  const quiet = $derived(scenery && !controls.selected);

  const LONG_PRESS = 480;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let pressedLong = false;

  function onpointerdown({ pointerType }: PointerEvent): void {
    inspector.leave();
    pressedLong = false;
    if (pointerType !== 'mouse') timer = setTimeout(() => ((pressedLong = true), inspector.open(spot)), LONG_PRESS);
  }

  /** A mouse at rest is not asking about whatever has slid under it. */
  function onpointermove({
    pointerType,
    movementX,
    movementY,
    currentTarget,
  }: PointerEvent & { currentTarget: Element }): void {
    const moved = pointerType === 'mouse' && (movementX !== 0 || movementY !== 0);
    if (moved && inspector.hovered?.spot !== spot) inspector.hover(spot, currentTarget);
  }

  function onclick(): void {
    if (pressedLong) pressedLong = false;
    else if (now.state === 'blocked' && quiet) inspector.open(spot);
    else table.tap({ spot, copy });
  }

  function oncontextmenu(event: MouseEvent): void {
    event.preventDefault();
    inspector.open(spot);
  }

  const lift = (): void => clearTimeout(timer);
  $effect(() => lift);
</script>

<button
  class={['spot', { quiet, walks }]}
  data-spot={spot}
  data-state={now.state}
  data-place={place}
  data-mark={marks[0]}
  disabled={table.sofa}
  aria-label={spoken}
  aria-pressed={now.state === 'selected' || now.state === 'picked' ? true : undefined}
  {@attach now.state !== 'blocked' && guard(meaning, now.state === 'open' && !controls.busy)}
  {onclick}
  {oncontextmenu}
  {onpointerdown}
  onpointerup={lift}
  onpointercancel={lift}
  {onpointermove}
  onpointerleave={() => (lift(), inspector.leave())}
>
  {@render children(now)}
  {#if walks}<span class="walk" aria-hidden="true">{t.table_spot_walk()}</span>{/if}
  {#if now.state === 'picked'}<span class="tick"><Tick aria-hidden="true" /></span>{/if}
  {#if hinted || (now.state === 'open' && guided)}<span class="guide"><Hand aria-hidden="true" /></span>{/if}
  {#if marks.length > 0}<span class="marks" aria-hidden="true">
      {#each marks as mark (mark)}<b class={mark}>{MARKS[mark]}</b>{/each}
    </span>{/if}
  {#if pointers.length > 0}
    <span class="pointers">
      {#each pointers as seat (seat)}<Portrait look={lookOf(table, seat)} />{/each}<Hand aria-hidden="true" />
    </span>
  {/if}
</button>

<style>
  .spot {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    min-width: 0;
    border-radius: var(--radius, 12px);
    text-align: inherit;
    transition:
      filter 0.2s,
      transform 0.18s;
  }
  .spot::after {
    content: '';
    position: absolute;
    inset: -1px;
    border-radius: inherit;
    opacity: 0;
    box-shadow:
      0 0 0 2.5px var(--glow),
      0 0 14px 3px #ffe27ab3;
    pointer-events: none;
  }
  [data-state='open']::after {
    opacity: 1;
    animation: breathe 1.1s infinite alternate ease-in-out;
  }
  /* The golden glow is for what a card does when it is played. */
  .walks::after {
    inset: -2px;
    border: 3px dashed #8fe3ff;
    box-shadow: none;
  }
  .walk {
    position: absolute;
    inset: 0 0 auto auto;
    z-index: 5;
    padding: 0.1em 0.3em;
    border-radius: 0 10px;
    font-size: clamp(13px, 2.8vmin, 22px);
    font-weight: 900;
    line-height: 1.2;
    color: #06303f;
    background: #8fe3ff;
  }
  [data-state='selected']::after,
  [data-state='picked']::after {
    opacity: 1;
    box-shadow:
      0 0 0 3px #fff,
      0 0 16px 5px var(--glow);
  }
  [data-state='blocked']:not(.quiet) {
    filter: brightness(0.6) saturate(0.85);
  }
  .spot:focus-visible {
    outline-offset: 3px;
    z-index: 2;
  }
  [data-mark]::after {
    opacity: 1;
  }
  .marks {
    position: absolute;
    top: 24%;
    left: 50%;
    z-index: 6;
    display: grid;
    gap: 2px;
    transform: translateX(-50%);
  }
  .marks b {
    padding: 0 0.4em;
    border: 1.5px solid #fff;
    border-radius: 1em;
    font-size: 13px;
    font-weight: 900;
    text-align: center;
    color: #fff;
    background: var(--danger);
  }
  .marks .better {
    background: #116b40;
  }
  .tick {
    position: absolute;
    inset: -8px -5px auto auto;
    display: grid;
    place-items: center;
    width: 26px;
    height: 26px;
    border: 2px solid #fff;
    border-radius: 50%;
    font-size: 12px;
    color: #fff;
    background: #14804d;
  }
  .guide,
  .pointers {
    position: absolute;
    z-index: 6;
    display: flex;
    color: #fff;
    filter: drop-shadow(0 1px 2px #000) drop-shadow(0 0 1px #000);
    pointer-events: none;
    animation: nod 0.6s infinite alternate ease-in-out;
  }
  .guide {
    inset: 16% 0 auto auto;
    font-size: 24px;
  }
  .pointers {
    --size: 24px;
    inset: 30% 0 auto;
    justify-content: center;
    font-size: 20px;
  }
  :global(.sofa) .spot {
    pointer-events: none;
  }
  :global(.sofa) .pointers {
    --size: 2rem;
    font-size: 1.5rem;
  }
  @keyframes breathe {
    to {
      opacity: 0.7;
    }
  }
  @keyframes nod {
    to {
      transform: translate(0, 6px);
    }
  }
</style>
