<!-- A Story card's face, filling its box. It says as much as its size allows. -->
<script lang="ts">
  import type { OzPieces, StoryFace } from '../../api/wire';
  import { fit } from '../../ui/fit';
  import { t } from '../../words/message';
  import { paint, storyArt } from './art';
  import Emblem from './Emblem.svelte';
  import Icon from './Icon.svelte';

  interface Props {
    face: StoryFace;
    pieces: Pick<OzPieces, 'stories'>;
    /** How many are still in the deck. */
    left?: number;
  }
  const { face, pieces, left }: Props = $props();

  const copies = $derived(t.wk_ui_card_copies({ count: left ?? face.count }));
  /** With many boxes or long numbers the icons go, and then the figures shrink. */
  const digits = $derived(String(Math.max(0, ...face.boxes.flatMap(({ cards, magic }) => [cards, magic]))).length);
  const crowded = $derived(face.boxes.length > 3 || face.boxes.some(({ magic }) => magic > 9));
</script>

<span class="card" aria-hidden="true" style:--paint={face.boxes.length > 0 ? paint(face.color) : '#6741b3'}>
  <span class="face">
    <span class="picture">
      <img src={storyArt(pieces, face.id)} alt="" />
      <span class="marks">
        {#if face.color}<Emblem color={face.color} />{/if}
        {#if face.stamp}<Icon name="stamp" />{/if}
      </span>
      <span class="copies" {@attach fit(copies)}>{copies}</span>
    </span>
    <span class="name"><span {@attach fit(face.name)}>{face.name}</span></span>
    <span class="boxes" style:--digits={Math.max(1, digits * face.boxes.length)}>
      {#each face.boxes as { cards, magic }, index (index)}
        <span class="box">
          <b>{cards}</b><span>
            {#if !crowded}<Icon name="magic" />{/if}{magic}
          </span>
        </span>
      {:else}
        <span class="any">{t.wk_ui_any_set()}</span>
      {/each}
    </span>
  </span>
</span>

<style>
  .card {
    container: story / size;
    display: block;
    width: 100%;
    height: 100%;
  }
  .face {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    border: max(2px, 2.6cqw) solid var(--paper);
    border-radius: max(6px, 8cqw);
    background: var(--paper);
    box-shadow:
      0 0 0 1px #b08d3c,
      0 2px 0 1px #7d6222,
      0 5px 9px #0008;
  }
  .picture {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .picture > img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  .marks {
    --icon: 1.6em;
    position: absolute;
    inset: 1px auto 0 1px;
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    font-size: max(10px, 13cqw);
  }
  .copies {
    position: absolute;
    /* Out from under the faces of those who collect it. */
    inset: auto 0 0 auto;
    display: none;
    max-width: 100%;
    padding: 0.05em 0.15em 0 0.4em;
    white-space: nowrap;
    border-top-left-radius: 0.6em;
    font-size: max(10px, 10cqw);
    font-weight: 900;
    line-height: 1.15;
    color: var(--ink);
    background: var(--paper);
  }
  .name {
    display: none;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    align-items: center;
    height: 2.15em;
    font:
      700 max(8px, min(12.5cqw, 9cqh)) / 1 Fraunces,
      serif;
    text-align: center;
    color: #fff;
    background: var(--paint);
  }
  .name span {
    max-height: 100%;
    overflow: hidden;
  }
  .boxes {
    display: flex;
    gap: 1px;
    height: max(25px, 23cqh);
    padding-top: 1px;
    border-top: 2px solid var(--paint);
    font-size: min(max(10px, 12cqw), 138cqw / var(--digits));
    font-weight: 900;
    line-height: 1;
    text-align: center;
    color: var(--ink);
  }
  .box {
    --icon: 0.85em;
    flex: 1;
    display: grid;
    grid-template-rows: 1fr 1fr;
    min-width: 0;
    overflow: hidden;
    border-radius: 2px;
    background: #e9dcba;
  }
  .box > * {
    display: flex;
    align-items: center;
    justify-content: center;
    font-weight: 900;
  }
  .box span {
    color: #c9ffe6;
    background: #0b4a35;
  }
  .any {
    margin: auto;
  }
  @container story (max-height: 66px) {
    .boxes {
      display: none;
    }
  }
  @container story (max-width: 62px) {
    .box :global(img) {
      display: none;
    }
    .name {
      font-family: Nunito, sans-serif;
      font-weight: 900;
      letter-spacing: -0.03em;
    }
  }
  @container story (min-height: 72px) {
    .name {
      display: grid;
    }
    .boxes {
      border: 0;
    }
  }
  @container story (min-height: 86px) {
    .copies {
      display: block;
    }
  }
  @container story (max-width: 76px) {
    .copies {
      font-size: 8.5px;
    }
  }
  /* In the board's hand a card is its picture. Its small print is on the phones. */
  :global(.sofa [data-spot]) .name,
  :global(.sofa [data-spot]) .boxes,
  :global(.sofa [data-spot]) .copies {
    display: none;
  }
  :global(.sofa [data-spot]) .marks {
    font-size: 1rem;
  }
</style>
