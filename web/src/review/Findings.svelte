<!-- A review, one player at a time: prospects, skill and luck, turning points, and the costliest moves. -->
<script lang="ts">
  import type { Cause, Review, Seat, Side } from '../api/wire';
  import { getTable, lookOf } from '../table/model';
  import Portrait from '../ui/Portrait.svelte';
  import SkillAndLuck from './SkillAndLuck.svelte';
  import { percent, signed } from './figures';
  import type { Moment } from './moment';
  import MoveLink from './MoveLink.svelte';
  import Prospects from './Prospects.svelte';

  interface Props {
    review: Review;
    seat: Seat;
    onshow: (moment: Moment) => void;
  }
  let { review, seat = $bindable(), onshow }: Props = $props();
  const table = getTable();

  const CAUSES: Record<Cause, string> = { choice: 'A choice', rivals: 'A rival’s mistake', luck: 'Luck' };
  const side = $derived(review.sides.find(({ seats }) => seats.includes(seat)));
  const player = $derived(review.players[seat]);
  const colorOf = ({ seats: [first = 0, second] }: Side): string =>
    second === undefined ? lookOf(table, first).color : 'var(--heading)';
</script>

{#snippet players()}
  <div class="players" role="group" aria-label="Whose game">
    {#each review.players as { name }, at (at)}
      <button aria-pressed={at === seat} onclick={() => (seat = at)}>
        <Portrait look={lookOf(table, at)} /><span>{name}</span>
      </button>
    {/each}
  </div>
{/snippet}

{#if side && player}
  {#if review.sides.length > 1}{@render players()}{/if}
  <p class="verdict">{side.verdict}</p>
  <Prospects {review} {side} {colorOf} />
  <div class="columns" data-review>
    <div>
      <SkillAndLuck {review} {side} />
      <section>
        <h3>Turning points</h3>
        <ol role="list">
          {#each side.turning_points as { step, from, to, change, cause, text }, index (index)}
            {const swing = $derived(
              percent(from) === percent(to) ? `${signed(change)} ${review.unit}s` : `${percent(from)} → ${percent(to)}`,
            )}
            <MoveLink
              mark={index + 1}
              heading="{CAUSES[cause]}: {swing}"
              onclick={() => onshow({ step, text, played: [], better: [] })}
            >
              {text}
            </MoveLink>
          {/each}
        </ol>
        {#if side.turning_points.length === 0}<p>No one turn changed much.</p>{/if}
      </section>
    </div>
    <section>
      <h3>Moves to learn from</h3>
      {#if review.sides.length === 1}{@render players()}{/if}
      <p>
        <b>{player.sound} of {player.choices}</b> choices were as good as the coach’s, judged on what {player.name} could
        see.
      </p>
      <ol role="list">
        {#each player.mistakes as { step, cost, chance, played, better, paths } (step)}
          {const price = $derived(chance >= 0.03 ? `−${percent(chance)} chance` : `${signed(-cost)} ${review.unit}s`)}
          <MoveLink
            heading="Move {step + 1}: {price}"
            onclick={() => onshow({ step, text: played, advice: better, played: paths[0], better: paths[1] })}
          >
            <span>{played}</span>
            <span class="better"><b>Better:</b> {better}</span>
          </MoveLink>
        {/each}
      </ol>
    </section>
  </div>
{/if}

<style>
  .players {
    --size: 40px;
    display: grid;
    grid-auto-columns: minmax(0, 7rem);
    grid-auto-flow: column;
    gap: 4px;
  }
  section .players {
    margin-top: 6px;
  }
  .players button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    padding: 5px 2px 2px;
    border-radius: 12px;
    font-size: 0.8125rem;
    font-weight: 800;
  }
  .players span {
    max-width: 100%;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  [aria-pressed='true'] {
    background: linear-gradient(#ffe08a, #f0b431) #f5c550;
    box-shadow: 0 1px 3px #0005;
  }
  .verdict {
    font-size: 1.0625rem;
    font-weight: 700;
    line-height: 1.2;
  }
  .columns,
  .columns > div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    align-content: start;
    gap: 1rem 1.5rem;
  }
  .columns :global(h3) {
    font-size: 1.25rem;
    color: var(--heading);
  }
  section p {
    margin-top: 6px;
    line-height: 1.2;
  }
  .better {
    color: #0c5c36;
  }
</style>
