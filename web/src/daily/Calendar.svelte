<!-- A game's daily deals: the chosen day's result, the streak, and a month at a time to choose from. -->
<script lang="ts">
  import Earlier from '~icons/ph/caret-left-bold';
  import Later from '~icons/ph/caret-right-bold';
  import Star from '~icons/ph/star-fill';
  import { today } from '../ui/dates';
  import type { AnyGame } from '../table/game';
  import { language } from '../words/language.svelte';
  import { t } from '../words/message';
  import { daysOf, monthAfter, streakOf, weekdayOf, type DailyGame } from './days';
  import Outcome from './Outcome.svelte';
  import { standingOf, verdictOf } from './verdict';

  const { game, played }: { game: AnyGame; played: Map<string, DailyGame> } = $props();

  const sorted = $derived([...played.keys()].sort());
  const latest = $derived(sorted.at(-1) ?? today());
  let chosen = $derived(latest);
  let month = $derived(latest.slice(0, 7));
  const go = $derived(played.get(chosen));
  const streak = $derived(streakOf(played, today()));
  const days = $derived(daysOf(month));

  const written = (day: string, parts: Intl.DateTimeFormatOptions): string =>
    new Date(day).toLocaleDateString(language.locale, { ...parts, timeZone: 'UTC' });
  const week = $derived(days.slice(0, 7).sort((a, b) => weekdayOf(a) - weekdayOf(b)));
</script>

<div class="calendar" data-calendar>
  {#if go}
    <div aria-live="polite">
      <Outcome {game} {go}>
        <small>{written(chosen, { month: 'long', day: 'numeric' })}</small>
      </Outcome>
    </div>
  {/if}
  <div class="month">
    <button
      class="button round"
      aria-label={t.lobby_earlier_month()}
      disabled={!sorted.some((day) => day < month)}
      onclick={() => (month = monthAfter(month, -1))}
    >
      <Earlier aria-hidden="true" />
    </button>
    <p>
      <b>{written(month, { month: 'long', year: 'numeric' })}</b>
      {#if streak > 1}<small>{t.table_daily_streak({ count: streak })}</small>{/if}
    </p>
    <button
      class="button round"
      aria-label={t.lobby_later_month()}
      disabled={latest.startsWith(month)}
      onclick={() => (month = monthAfter(month, 1))}
    >
      <Later aria-hidden="true" />
    </button>
  </div>
  <div class="days">
    {#each week as day (day)}<small aria-hidden="true">{written(day, { weekday: 'narrow' })}</small>{/each}
    {#each days as day (day)}
      {const go = $derived(played.get(day))}
      {const number = Number(day.slice(8))}
      {#if go}
        <button
          style:grid-column={weekdayOf(day) + 1}
          data-day={day}
          aria-label="{written(day, { month: 'long', day: 'numeric' })}. {verdictOf(game, go)}"
          aria-pressed={day === chosen}
          onclick={() => (chosen = day)}
        >
          {number}{#if standingOf(go) === 'better'}<Star aria-hidden="true" />{/if}
        </button>
      {:else}
        <span style:grid-column={weekdayOf(day) + 1} aria-hidden="true">{number}</span>
      {/if}
    {/each}
  </div>
</div>

<style>
  .calendar {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
    line-height: 1.15;
    text-align: center;
  }
  small {
    display: block;
    font-weight: 700;
    color: var(--faded);
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    align-items: center;
    text-align: center;
  }
  .days span {
    line-height: 44px;
    color: var(--faded);
  }
  .days button {
    position: relative;
    height: 44px;
    border: 2px solid var(--paper);
    border-radius: 12px;
    font-weight: 900;
    text-align: center;
    background: #f2c14e80;
  }
  .days [aria-pressed='true'] {
    border-color: var(--heading);
  }
  .days :global(svg) {
    position: absolute;
    inset: 1px 1px auto auto;
    font-size: 13px;
    color: var(--heading);
  }
</style>
