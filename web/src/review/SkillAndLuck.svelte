<!-- What a side gained and lost by its own choices, by its rivals' mistakes, and by luck. -->
<script lang="ts">
  import type { Review, Side } from '../api/wire';
  import { t } from '../words/message';
  import { signed } from './figures';

  const { review, side }: { review: Review; side: Side } = $props();

  const parts = $derived([
    { label: t.review_own_choices(), value: side.choices },
    ...(review.sides.length > 1 ? [{ label: t.review_rivals_mistakes(), value: side.rivals }] : []),
    { label: t.review_luck(), value: side.luck },
  ]);
  const most = $derived(
    Math.max(1, ...review.sides.flatMap(({ choices, rivals, luck }) => [choices, rivals, luck].map(Math.abs))),
  );
</script>

<section>
  <h3>{t.review_skill_and_luck()}</h3>
  <dl>
    {#each parts as { label, value }, index (index)}
      <dt>{label}</dt>
      <dd>
        <span><i class={{ loss: value < 0 }} style:width="{(50 * Math.abs(value)) / most}%"></i></span>
        <b>{signed(value)}</b>
      </dd>
    {/each}
  </dl>
  <p>{t.review_unit({ game: review.game })}</p>
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(50%) minmax(0, 1fr);
    gap: 4px 10px;
    margin: 6px 0;
    font-weight: 700;
  }
  dd {
    display: flex;
    gap: 8px;
    margin: 0;
  }
  span {
    position: relative;
    flex: 1;
    border-radius: 6px;
    background: linear-gradient(var(--faded) 0 0) center / 1.5px 100% no-repeat #3a1f120f;
  }
  i {
    position: absolute;
    inset: 3px auto 3px 50%;
    border-radius: 0 5px 5px 0;
    background: #14804d;
  }
  .loss {
    inset: 3px 50% 3px auto;
    border-radius: 5px 0 0 5px;
    background: var(--danger);
  }
  b {
    min-width: 2.7em;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  p {
    font-size: 0.875rem;
    color: var(--faded);
  }
</style>
