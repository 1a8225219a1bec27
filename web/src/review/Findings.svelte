<!-- A review, one player at a time: a move to be proud of, a few to try again, and the charts folded away. -->
<script lang="ts">
  import type { Review, Seat, Side } from '../api/wire';
  import { getTable, lookOf } from '../table/model';
  import Fold from '../ui/Fold.svelte';
  import Portrait from '../ui/Portrait.svelte';
  import { t } from '../words/message';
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

  const side = $derived(review.sides.find(({ seats }) => seats.includes(seat)));
  const player = $derived(review.players[seat]);
  const colorOf = ({ seats: [first = 0, second] }: Side): string =>
    second === undefined ? lookOf(table, first).color : 'var(--heading)';
</script>

<div class="players" role="group" aria-label={t.review_whose_game()}>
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
        <h3>{t.review_proud()}</h3>
        <ol role="list">
          <MoveLink
            heading={t.replay_move_number({ number: step + 1 })}
            onclick={() => onshow({ step, text, played: [], better: path })}
          >
            {text}
          </MoveLink>
        </ol>
      </section>
    {/if}
    <section>
      <h3>{player.mistakes.length > 0 ? t.review_worth_another_try() : t.review_nothing_to_try()}</h3>
      {#if player.mistakes.length === 0}<p>{t.review_much_the_same()}</p>{/if}
      <ol role="list">
        {#each player.mistakes as { step, played, better, paths, tries } (step)}
          <MoveLink
            heading={t.review_try_move({ number: step + 1 })}
            onclick={() => onshow({ step, text: played, advice: better, played: paths[0], better: paths[1], tries })}
          >
            {t.replay_played({ move: played })}
          </MoveLink>
        {/each}
      </ol>
    </section>
    <Fold title={t.review_charts()}>
      <div class="findings">
        <p class="verdict">{side.verdict}</p>
        <Prospects {review} {side} {colorOf} />
        {#if side.turning_points.length > 0}
          <section>
            <h3>{t.review_turning_points()}</h3>
            <ol role="list">
              {#each side.turning_points as { step, from, to, cause, text }, index (index)}
                <MoveLink
                  mark={index + 1}
                  heading={t.review_turning_point({ cause, from: percent(from), to: percent(to) })}
                  onclick={() => onshow({ step, text, played: [], better: [] })}
                >
                  {text}
                </MoveLink>
              {/each}
            </ol>
          </section>
        {/if}
        <SkillAndLuck {review} {side} />
        <p>{t.review_sound_choices({ sound: player.sound, choices: player.choices, name: player.name })}</p>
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
