<!-- One player's board, in their colour, with its areas. -->
<script lang="ts">
  import type { Seat, Student } from '../../api/wire';
  import SeatPortrait from '../../table/SeatPortrait.svelte';
  import Spot from '../../table/Spot.svelte';
  import { isYou, lookOf, nameOf } from '../../table/model';
  import { person, t } from '../../words/message';
  import Area from './Area.svelte';
  import Emblem from './Emblem.svelte';
  import Icon from './Icon.svelte';
  import { getOz } from './oz';

  const { student, seat }: { student: Student; seat: Seat } = $props();
  const table = getOz();

  const look = $derived(lookOf(table, seat));
  const color = $derived(table.catalog.pieces.colors[student.character]);
  const first = $derived(table.view.first === seat);
  const name = $derived(nameOf(table, seat));
  const label = $derived(
    [
      t.wk_ui_player_label({ who: person(name, isYou(table, seat)) }),
      ...(color ? [t.wk_ui_player_color({ color })] : []),
      ...(first ? [t.wk_ui_player_first()] : []),
    ].join(', '),
  );
</script>

<div class="frame" data-place="board:{seat}">
  <div
    class={['student', { active: table.toAct === seat }]}
    style:--color={look.color}
    style:--areas={student.sets.length}
  >
    <div class="who">
      <Spot spot="seat:{seat}" {label}>
        <span class="badge" aria-hidden="true">
          <span class="face">
            <SeatPortrait {seat} />
            {#if color}<span class="emblem"><Emblem {color} /></span>{/if}
            {#if first}<span class="first"><Icon name="first" /></span>{/if}
          </span>
          <span class={['name', { you: isYou(table, seat) }]}>{isYou(table, seat) ? t.wk_ui_you() : name}</span>
        </span>
      </Spot>
    </div>
    {#each student.sets as set, area (area)}<div class="area"><Area {set} {seat} {area} /></div>{/each}
  </div>
</div>

<style>
  .frame {
    container: student / size;
    height: 100%;
  }
  .student {
    --size: clamp(28px, min(48cqh, 12cqw), 76px);
    --radius: 9px;
    display: flex;
    gap: 4px;
    height: 100%;
    padding: 2px;
    border: 1.5px solid #e9c46a66;
    border-radius: 12px;
    background:
      linear-gradient(100deg, #06140f47, #06140fb3) padding-box,
      var(--color);
    box-shadow: 0 3px 8px #0006;
  }
  .active {
    border-color: var(--light);
    box-shadow:
      0 0 0 1px var(--light),
      0 0 16px var(--color);
  }
  .who {
    flex: 0 0 max(54px, 15cqw);
    min-width: 0;
  }
  .badge {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 2px;
  }
  .face {
    position: relative;
    font-size: max(10px, var(--size) / 4.2);
  }
  .emblem,
  .first {
    position: absolute;
    display: flex;
  }
  .emblem {
    inset: auto -0.7em -0.1em auto;
  }
  .first {
    --icon: 1.9em;
    inset: -0.3em auto auto -1em;
  }
  .name {
    max-width: 100%;
    overflow: hidden;
    font:
      700 clamp(10.5px, var(--size) / 4.2, 18px) / 1.15 Fraunces,
      serif;
    letter-spacing: -0.03em;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .you {
    padding: 0 0.5em;
    border-radius: 1em;
    color: var(--ink);
    background: var(--gold);
  }
  .area {
    flex: 1;
    min-width: 0;
  }
  @container student (max-height: 51px) {
    .student {
      padding-block: 0;
    }
  }
  @container student (min-height: 104px) {
    .student {
      gap: 6px;
      padding: 5px;
    }
  }
  @container student (min-height: 120px) and (max-aspect-ratio: 2.1) {
    .student {
      --size: 36px;
      display: grid;
      grid-template: 44px minmax(0, 1fr) / repeat(var(--areas), minmax(0, 1fr));
      row-gap: 0;
      padding-top: 0;
    }
    .who {
      grid-column: 1 / -1;
    }
    .badge {
      flex-direction: row;
      gap: 14px;
      padding-left: 10px;
    }
    .name {
      font-size: 18px;
    }
  }
  :global(.sofa) .frame {
    container: panel / size;
  }
  :global(.sofa) .student {
    --size: 1.7rem;
    display: grid;
    grid-template: auto minmax(0, 1fr) / repeat(var(--areas), minmax(0, 1fr));
    gap: 0.25rem 0.4rem;
    padding: 0.3rem 0.4rem 0.4rem;
    border-radius: 0.8rem;
  }
  :global(.sofa) .active {
    box-shadow:
      0 0 0 0.15rem var(--light),
      0 0 1.2rem var(--color);
  }
  :global(.sofa) .who {
    grid-column: 1 / -1;
  }
  :global(.sofa) .badge {
    flex-direction: row;
    gap: 0.9rem;
    padding-left: 0.7rem;
  }
  :global(.sofa) .face {
    font-size: calc(var(--size) / 3.2);
  }
  :global(.sofa) .name {
    font-size: 1.3rem;
  }
  @container panel (max-aspect-ratio: 3) {
    :global(.sofa) .student {
      --size: 2.8rem;
      row-gap: 0.4rem;
    }
    :global(.sofa) .name {
      font-size: 1.6rem;
    }
  }
</style>
