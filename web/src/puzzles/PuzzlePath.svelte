<!-- A game's puzzles as stepping stones, in a stretch for each idea. Any can be opened, and the next stands out. -->
<script lang="ts">
  import Tick from '~icons/ph/check-bold';
  import Star from '~icons/ph/star-fill';
  import type { Catalog, PuzzleEntry } from '../api/wire';
  import { href } from '../router.svelte';
  import { isSolved, markOf, solver } from '../storage/puzzles';
  import type { AnyGame } from '../table/game';
  import PageFrame from '../ui/PageFrame.svelte';
  import { t } from '../words/message';
  import Solver from './Solver.svelte';

  const { game, catalog, puzzles }: { game: AnyGame; catalog: Catalog<unknown>; puzzles: PuzzleEntry[] } = $props();

  let name = $state(solver());
  /** Rises when storage may have changed. */
  let changes = $state(0);
  const stones = $derived.by(() => {
    void changes;
    return puzzles.map(({ id, idea }, index) => ({ idea, number: index + 1, mark: markOf(id, name) }));
  });
  const solved = $derived(stones.filter(({ mark }) => isSolved(mark)).length);
  const next = $derived(stones.find(({ mark }) => !isSolved(mark))?.number);
  const linkTo = (number: number): string => href(`/puzzles/${catalog.game}/${number}`);

  function labelOf({ number, mark }: (typeof stones)[number]): string {
    if (mark === 'solved') return t.puzzle_number_solved({ number });
    return isSolved(mark) ? t.puzzle_number_helped({ number }) : t.puzzle_number({ number });
  }
</script>

<svelte:window onstorage={() => (changes += 1)} />

<PageFrame {catalog} heading={t.front_puzzles()}>
  <div class="top">
    <Solver {name} onchange={(other) => (name = other)} />
    <p data-solved-count={solved}>{t.puzzle_progress({ solved, all: stones.length })}</p>
    {#if next}<a class="button primary large" href={linkTo(next)}>{t.puzzle_go_on({ number: next })}</a>{/if}
  </div>
  <div class="stretches">
    {#each Object.entries(game.puzzles.ideas) as [idea, { title, about, picture }] (idea)}
      {const stretch = $derived(stones.filter((stone) => stone.idea === idea))}
      <section>
        <img src={picture} alt="" loading="lazy" />
        <h2>{title}</h2>
        <p>{about}</p>
        <ol role="list" data-rows={Math.ceil(stretch.length / 4)} style:--stones={stretch.length}>
          {#each stretch as stone (stone.number)}
            {const { number, mark } = $derived(stone)}
            <li>
              <a
                href={linkTo(number)}
                class={{ next: number === next }}
                data-puzzle={mark ?? ''}
                aria-label={labelOf(stone)}
              >
                {number}
                {#if isSolved(mark)}<i aria-hidden="true">
                    {#if mark === 'solved'}<Star />{:else}<Tick />{/if}
                  </i>{/if}
              </a>
            </li>
          {/each}
        </ol>
      </section>
    {/each}
  </div>
  <p class="key">{t.puzzle_key()} {catalog.stand_ins ? t.puzzle_our_cards() : ''}</p>
</PageFrame>

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 10px 16px;
    margin-bottom: 16px;
    font-weight: 800;
  }
  .top a {
    flex: 1 0 min(100%, 18rem);
    max-width: 26rem;
  }
  .stretches {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    align-items: start;
    gap: 14px;
  }
  section {
    display: grid;
    grid-template: auto 1fr auto / 5.5rem minmax(0, 1fr);
    gap: 2px 12px;
    padding: 12px;
    border: 1.5px solid var(--line);
    border-radius: 18px;
    overflow-wrap: anywhere;
    background: var(--panel);
  }
  img {
    grid-row: span 2;
    width: 100%;
    height: 5.5rem;
    border: 2px solid var(--gold);
    border-radius: 14px;
    object-fit: cover;
  }
  h2 {
    font-size: 1.375rem;
    line-height: 1.1;
    color: var(--gold);
  }
  section p,
  .key {
    line-height: 1.2;
    color: var(--muted);
  }
  .key {
    margin-top: 16px;
    text-align: center;
  }
  /* The road runs along four stones, and turns at the end of each row. */
  ol {
    position: relative;
    grid-column: span 2;
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 14px 0;
    justify-items: center;
    margin-top: 12px;
  }
  ol::before,
  [data-rows='3']::after {
    content: '';
    position: absolute;
    inset: 22px 0 auto 12%;
    height: 67px;
    border: 5px dotted #e9c46a80;
    border-left: 0;
    border-radius: 0 40px 40px 0;
  }
  [data-rows='1']::before {
    right: calc(112% - var(--stones) * 25%);
    border-width: 5px 0 0;
    border-radius: 0;
    height: 0;
  }
  [data-rows='3']::after {
    inset: 84px 12% auto 0;
    border-top-color: transparent;
    transform: scaleX(-1);
  }
  li:nth-child(5) {
    grid-area: 2 / 4;
  }
  li:nth-child(6) {
    grid-area: 2 / 3;
  }
  li:nth-child(7) {
    grid-area: 2 / 2;
  }
  li a {
    position: relative;
    z-index: 1;
    display: grid;
    place-items: center;
    width: 48px;
    height: 48px;
    border: 2px solid var(--muted);
    border-radius: 50%;
    font-size: min(1.125rem, 20px);
    font-weight: 900;
    text-decoration: none;
    background: var(--dusk);
  }
  li [data-puzzle^='solved'] {
    border-color: var(--gold);
  }
  li [data-puzzle='solved'] {
    color: var(--ink);
    background: radial-gradient(circle at 35% 30%, #fff3c2, #f0b431 65%) #f0b431;
  }
  li .next {
    border-color: #fff;
    color: var(--ink);
    background: var(--paper);
    box-shadow: 0 0 14px 4px var(--glow);
  }
  i {
    position: absolute;
    inset: -7px -9px auto auto;
    display: grid;
    padding: 3px;
    border-radius: 50%;
    font-size: 12px;
    color: #fff;
    background: #14804d;
  }
</style>
