<!-- The win or the loss, the story of the game, and a rematch one step harder or easier. -->
<script lang="ts">
  import type { Options } from '../../api/http';
  import { nameOf } from '../../table/model';
  import Confetti from '../../ui/Confetti.svelte';
  import { t } from '../../words/message';
  import { art } from './art';
  import { howItWasLost } from './ending';
  import { levelsOf, rankOf } from './levels';
  import { bookOf, getOz } from './oz';

  const { options, rematch }: { options: Options; rematch?: (options?: Options) => void } = $props();
  const table = getOz();
  const { track_end } = table.catalog.pieces;

  const won = $derived((table.winners?.length ?? 0) > 0);
  const { chapter, track } = $derived(table.view);
  const levels = levelsOf(table.catalog);
  const next = $derived(
    won
      ? levels.find((level) => rankOf(level.options) > rankOf(options))
      : levels.filter((level) => rankOf(level.options) < rankOf(options)).at(-1),
  );

  /** A rematch keeps what is not set, and may follow a later game than this one. */
  const again = (level: Options): void => rematch?.({ wizard_start: null, head_start: null, ...level });

  /** By the kind of event. */
  const MOVES = {
    'wizard-city': t.wk_ui_moved_city,
    'wizard-stamp': t.wk_ui_moved_stamp,
    'wizard-forward': t.wk_ui_moved_card,
    'wizard-back': t.wk_ui_moved_back,
  };

  const story = $derived.by(() => {
    const count = (kind: string): number => table.log.filter((event) => event.kind === kind).length;
    const trades = table.log
      .filter(({ kind }) => kind === 'traded')
      .map(({ seat, motions }) => ({ seat, magic: motions.find(({ thing }) => thing === 'magic')?.count ?? 0 }));
    const [best] = [...trades].sort((a, b) => b.magic - a.magic);
    const moves = Object.entries(MOVES).flatMap(([kind, say]) => (count(kind) > 0 ? say({ count: count(kind) }) : []));
    const magic = trades.reduce((sum, trade) => sum + trade.magic, 0);
    return [
      won
        ? t.wk_ui_told_all({ count: chapter, steps: track_end - track })
        : t.wk_ui_told_some({ count: chapter, total: bookOf(table).length }),
      best
        ? t.wk_ui_trades({ count: trades.length, magic, name: nameOf(table, best.seat ?? 0), best: best.magic })
        : t.wk_ui_no_trades(),
      ...(moves.length > 0 ? moves : [t.wk_ui_never_moved()]),
    ].join(' ');
  });
</script>

{#if won}<Confetti colors={['#3ddc97', '#f48fbd', '#e9c46a', '#fbf3df']} />{/if}
<img class={{ lost: !won }} src={art(won ? 'chapters/5' : 'chapters/lost')} alt="" width="240" height="150" />
<h2>{won ? t.wk_ui_won() : t.wk_ui_lost()}</h2>
{#if !won}<p class="cause">{howItWasLost(table.log)}</p>{/if}
<p>{story}</p>
{#if rematch}<div>
    <button class="button primary" onclick={() => again(options)}>{t.wk_ui_play_again()}</button>
    {#if next}
      <button class="button" onclick={() => again(next.options)}>
        {won ? t.wk_ui_harder({ level: next.name }) : t.wk_ui_easier({ level: next.name })}
      </button>
    {/if}
  </div>{/if}

<style>
  img {
    display: var(--art-display, block);
    width: min(100%, 54dvh * var(--art-size, 1));
    height: auto;
    border-radius: 10px;
    box-shadow: 0 0 50px #3ddc9755;
  }
  .lost {
    width: min(100%, 34dvh * var(--art-size, 1));
  }
  h2 {
    font-size: clamp(1.7rem, 7vmin, 3rem);
    color: var(--gold);
  }
  p {
    font:
      450 1.05rem / 1.3 Fraunces,
      serif;
  }
  .cause {
    font-weight: 700;
  }
  div {
    display: flex;
    justify-content: center;
    gap: 6px;
  }
  .button {
    min-height: 54px;
  }
  @media (max-height: 480px) {
    img {
      display: none;
    }
  }
  :global(.sofa) img {
    width: 27rem;
    border-radius: 0.8rem;
  }
  :global(.sofa) .lost {
    width: 20rem;
  }
  :global(.sofa) h2 {
    font-size: 3.8rem;
  }
  :global(.sofa) p {
    font-size: 1.45rem;
  }
</style>
