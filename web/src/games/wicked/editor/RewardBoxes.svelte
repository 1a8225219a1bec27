<!-- A story's reward boxes, side by side as on the card: so many cards, for so much magic. -->
<script lang="ts">
  import Minus from '~icons/ph/minus-bold';
  import Plus from '~icons/ph/plus-bold';
  import type { RewardBox } from '../../../api/wire';
  import { focusUnentered } from '../../../editor-kit/focus';
  import NumberInput from '../../../editor-kit/NumberInput.svelte';
  import Icon from '../Icon.svelte';
  import { getWickedDraft } from './edition';

  let { boxes = $bindable() }: { boxes: RewardBox[] } = $props();
  const draft = getWickedDraft();

  /** Enter in an empty last box says that the card has no more. */
  function onkeydown(event: KeyboardEvent, box: RewardBox): void {
    if (event.key !== 'Enter' || box.cards || box.magic || box !== boxes.at(-1) || boxes.length === 1) return;
    event.preventDefault();
    boxes.pop();
    void focusUnentered();
  }
</script>

<div class="boxes">
  <div class="heads" aria-hidden="true">
    <span><Icon name="card" />cards</span><span><Icon name="magic" />magic</span>
  </div>
  {#each boxes as box, index (index)}
    <div class="box" role="presentation" onkeydown={(event) => onkeydown(event, box)}>
      <NumberInput bare required label="Cards in box {index + 1}" bind:value={box.cards} />
      <NumberInput bare required label="Magic from box {index + 1}" bind:value={box.magic} />
    </div>
  {/each}
  <div class="more">
    <button class="button round" aria-label="Add a box" onclick={() => boxes.push({ cards: 0, magic: 0 })}>
      <Plus aria-hidden="true" />
    </button>
    <button
      class="button round"
      aria-label="Remove the last box"
      disabled={!boxes[0]}
      onclick={() => draft.undoably(`Box ${boxes.length} is removed.`, () => boxes.pop())}
    >
      <Minus aria-hidden="true" />
    </button>
  </div>
</div>

<style>
  .boxes {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 6px;
  }
  .boxes > div {
    display: grid;
    grid-template-rows: 46px 46px;
    place-items: center;
    gap: 3px;
  }
  .box {
    flex: 1 0 44px;
    max-width: 5rem;
  }
  .heads span {
    --icon: 20px;
    display: grid;
    justify-items: center;
    font-size: 0.8125rem;
    font-weight: 800;
  }
  .more {
    margin-left: auto;
  }
</style>
