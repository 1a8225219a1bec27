<!-- A review, one player at a time: a move to be proud of, a few to try again, and the charts folded away. -->
<script lang="ts">
  import type { Cause, Review, Seat, Side } from '../api/wire';
  import { getTable, lookOf } from '../table/model';
  import Fold from '../ui/Fold.svelte';
  import Portrait from '../ui/Portrait.svelte';
  import SkillAndLuck from './SkillAndLuck.svelte';
  import { percent } from './figures';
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

<div class="players" role="group" aria-label="Whose game">
  {#each review.players as { name }, at (at)}
    <button aria-pressed={at === seat} onclick={() => (seat = at)}>
      <Portrait look={lookOf(table, at)} /><span>{name}</span>
    </button>
  {/each}
</div>

{#if side && player}
  <div class="findings" data-review>
    {#if player.proud}
      {const { step, text, path } = $derived(player.proud)}
      <section data-proud>
        <h3>A move to be proud of</h3>
        <ol role="list">
          <MoveLink heading="Move {step + 1}" onclick={() => onshow({ step, text, played: [], better: path })}>
            {text}
          </MoveLink>
        </ol>
      </section>
    {/if}
    <section>
      <h3>{player.mistakes.length > 0 ? 'Worth another try' : 'Nothing to try again'}</h3>
      {#if player.mistakes.length === 0}<p>The coach would have played much the same.</p>{/if}
      <ol role="list">
        {#each player.mistakes as { step, played, better, paths, tries } (step)}
          <MoveLink
            heading="Try move {step + 1} again"
            onclick={() => onshow({ step, text: played, advice: better, played: paths[0], better: paths[1], tries })}
          >
            {played}
          </MoveLink>
        {/each}
      </ol>
    </section>
    <Fold title="The charts">
      <div class="findings">
        <p class="verdict">{side.verdict}</p>
        <Prospects {review} {side} {colorOf} />
        {#if side.turning_points.length > 0}
          <section>
            <h3>Turning points</h3>
            <ol role="list">
              {#each side.turning_points as { step, from, to, cause, text }, index (index)}
                <MoveLink
                  mark={index + 1}
                  heading="{CAUSES[cause]}: {percent(from)} → {percent(to)}"
                  onclick={() => onshow({ step, text, played: [], better: [] })}
                >
                  {text}
                </MoveLink>
              {/each}
            </ol>
          </section>
        {/if}
        <SkillAndLuck {review} {side} />
        <p>
          <b>{player.sound} of {player.choices}</b> choices were as good as the coach’s, judged on what {player.name} could
          see.
        </p>
      </div>
    </Fold>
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
  .findings {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
  }
  .findings :global(h3) {
    font-size: 1.25rem;
    color: var(--heading);
  }
  section p {
    margin-top: 6px;
    line-height: 1.2;
  }
</style>
