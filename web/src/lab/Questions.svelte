<!-- What to ask of the lab. -->
<script lang="ts">
  import type { Draft } from '../editor-kit/draft.svelte';
  import type { AnyGame } from '../table/game';
  import { LEVELS } from '../ui/bots';
  import { range } from '../ui/range';
  import Segments from '../ui/Segments.svelte';
  import type { Words } from '../words/message';
  import { SECONDS, type Plan } from './plan';

  interface Props {
    game: AnyGame;
    draft: Draft;
    plan: Plan;
    /** How many games there is time for, once a run has shown how fast this lab is. */
    fit: number | null;
  }
  let { game, draft, plan = $bindable(), fit }: Props = $props();
  const { catalog, editor } = $derived(draft);

  const questions = $derived([
    { value: 'fair' as const, label: 'Is it fair?', note: 'this edition alone' },
    { value: 'change' as const, label: 'What changed?', note: 'against our cards' },
    { value: 'tune' as const, label: editor.tuning.label, note: editor.tuning.note },
  ]);
  const GAMES = [2000, 10_000, 50_000].map((value) => ({ value, label: value.toLocaleString('en-GB') }));
  const WINS = [0.25, 0.5, 0.75, 0.9].map((value) => ({ value, label: `${100 * value}%` }));
  // The server will not spend the minutes that the best bot needs.
  const BOTS = LEVELS.filter(({ value }) => value !== 'expert');
  const counts = $derived([0, ...range(...catalog.players)].map((value) => ({ value, label: String(value || 'All') })));
</script>

{#snippet choice(label: string, key: keyof Plan, options: { value: string | number; label: Words }[])}
  <div>
    <b>{label}</b>
    <Segments
      {label}
      {options}
      value={plan[key] as string | number}
      onchange={(chosen) => (plan = { ...plan, [key]: chosen })}
    />
    {#if key === 'games' && fit !== null}
      <small data-fit={fit}>
        About {fit.toLocaleString('en-GB')} will fit in the lab’s {SECONDS} seconds{fit < plan.games
          ? ', so it will play those'
          : ''}.
      </small>
    {/if}
  </div>
{/snippet}

<div class="questions">
  {@render choice('Question', 'question', questions)}
  {#if plan.question === 'tune' && editor.tuning.wins}{@render choice('How often', 'wins', WINS)}{/if}
  {@render choice('Players', 'players', counts)}
  {@render choice('Bots', 'bot', BOTS)}
  {@render choice('Games', 'games', GAMES)}
  {#if !(plan.question === 'tune' && editor.tuning.wins)}
    <game.Options {catalog} options={plan.options} onchange={(options) => (plan = { ...plan, options })} />
  {/if}
</div>

<style>
  .questions {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    align-items: start;
    gap: 12px 24px;
  }
  .questions > :global(div) {
    display: grid;
    gap: 5px;
  }
  b {
    font-weight: 900;
  }
  small {
    font-size: 0.9rem;
  }
</style>
