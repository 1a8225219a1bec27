<!-- The storybook turns to its Introduction, or to the chapter just completed. -->
<script lang="ts">
  import type { Oz } from '../../api/wire';
  import Overlay from '../../table/Overlay.svelte';
  import type { CutsceneProps } from '../../table/game';
  import { play } from '../../table/sound';
  import { isYou, nameOf } from '../../table/model';
  import { guard } from '../../ui/guard';
  import { person, t } from '../../words/message';
  import { art, plateArt } from './art';
  import { bookOf, getOz } from './oz';
  import { SOUNDS } from './sounds';

  const { events, done }: CutsceneProps<Oz> = $props();
  const table = getOz();

  const number = $derived(Number(events[0]?.subject ?? 0));
  const page = $derived(bookOf(table)[number - 1]);
  const people = $derived(table.seats.filter(({ bot }) => !bot).length);
  const reader = $derived(t.wk_ui_reader({ who: person(nameOf(table, 0), isYou(table, 0)) }));

  $effect(() => play(SOUNDS.page, 0.2));
</script>

<Overlay
  label={page ? t.wk_ui_chapter({ number }) : t.wk_ui_introduction()}
  sheer={page !== undefined}
  lingers={25_000}
  onnext={done}
>
  <div class="book">
    <div class="plate"><img src={plateArt(page)} alt="" width="240" height="150" /></div>
    <div class="text">
      <small>
        {page
          ? t.wk_ui_chapter_of({ number, total: bookOf(table).length })
          : people > 1
            ? reader
            : t.wk_ui_introduction()}
      </small>
      <h2>{page?.title ?? t.wk_ui_welcome()}</h2>
      <p>{page?.text ?? table.catalog.pieces.introduction}</p>
    </div>
    <div class="leaf" aria-hidden="true"><img src={art('icons/book')} alt="" /></div>
  </div>
  <button class="button primary large" {@attach guard()} onclick={done}>
    {page ? t.wk_ui_read_on() : t.wk_ui_begin()}
  </button>
</Overlay>

<style>
  .book {
    position: relative;
    display: grid;
    width: min(100%, 26rem);
    border: 7px solid #0f6a4a;
    border-radius: 14px;
    color: var(--ink);
    background: var(--paper);
    box-shadow:
      0 0 0 2px var(--gold),
      0 8px 0 #063223,
      0 20px 50px #000a;
    perspective: 1800px;
  }
  .plate {
    display: grid;
    align-items: center;
    padding: 10px 10px 0;
  }
  .plate img {
    width: 100%;
    height: auto;
    max-height: 34dvh;
    border-radius: 4px;
    object-fit: cover;
  }
  .text {
    display: grid;
    align-content: center;
    gap: 0.3em;
    padding: 10px 14px 14px;
  }
  small {
    font-size: 0.8rem;
    font-weight: 900;
    letter-spacing: 0.16em;
    text-transform: uppercase;
    color: #a8306c;
  }
  h2 {
    font-size: clamp(1.4rem, 4.6vmin, 2.1rem);
    color: var(--heading);
  }
  p {
    font:
      450 clamp(1rem, 2.7vmin, 1.25rem) / 1.32 Fraunces,
      serif;
    text-align: left;
    text-wrap: pretty;
  }
  p::first-letter {
    initial-letter: 2;
    margin-right: 0.15em;
    font-family: var(--display);
    color: #a8306c;
  }
  .leaf {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    border-radius: 0 7px 7px 0;
    outline: 2px solid var(--gold);
    outline-offset: -14px;
    background: linear-gradient(90deg, #d9c99f, var(--paper) 16%);
    transform-origin: left;
    pointer-events: none;
    animation: turn 1.1s 0.25s both ease-in-out;
  }
  .leaf img {
    width: 80px;
  }
  @media (orientation: landscape) {
    .book {
      grid-template-columns: 1fr 1fr;
      width: min(100%, 58rem);
      background: linear-gradient(90deg, transparent 45%, #b59e6599 50%, transparent 55%) var(--paper);
    }
    .plate,
    .text {
      padding: 3dvh 3vw;
    }
    .plate img {
      max-height: 60dvh;
      aspect-ratio: 1.25; /* stylelint-disable-line property-disallowed-list -- without it, a picture keeps its own shape */
    }
    .leaf {
      left: 50%;
    }
  }
  :global(.sofa) .book {
    width: min(100%, 36rem);
    border-width: 0.5rem;
    border-radius: 0.9rem;
    perspective: 120rem;
  }
  :global(.sofa) .plate,
  :global(.sofa) .text {
    padding: 1.6rem 2rem;
  }
  :global(.sofa) small {
    font-size: 1rem;
  }
  :global(.sofa) h2 {
    font-size: 2.6rem;
  }
  :global(.sofa) p {
    font-size: 1.55rem;
  }
  @media (orientation: landscape) {
    :global(.sofa) .book {
      width: 100%;
      min-height: 32rem;
    }
  }
  @keyframes turn {
    80% {
      opacity: 1;
    }
    to {
      opacity: 0;
      transform: rotateY(-178deg);
    }
  }
</style>
