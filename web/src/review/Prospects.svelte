<!-- Every side's prospects over the game, with one side drawn boldly and its turning points numbered. -->
<script lang="ts">
  import type { Review, Side } from '../api/wire';
  import { mix } from '../ui/color';
  import { t } from '../words/message';
  import { percent } from './figures';

  const { review, side, colorOf }: { review: Review; side: Side; colorOf: (side: Side) => string } = $props();

  let width = $state(320);
  const height = $derived(Math.min(230, Math.max(150, width * 0.36)));
  const last = $derived(Math.max(1, ...review.sides.flatMap(({ prospects }) => prospects.map(([step]) => step))));
  const chances = $derived(review.sides.flatMap(({ prospects }) => prospects.map(([, chance]) => chance)));
  // In whole tens, and never so close that a wobble looks like a cliff.
  const high = $derived(Math.min(10, Math.ceil(10 * Math.max(...chances) + 0.3)));
  const low = $derived(Math.max(0, Math.min(high - 2, Math.floor(10 * Math.min(...chances) - 0.3))));
  const ticks = $derived([low, (low + high) / 2, high].map((tens) => tens / 10));

  const [LEFT, RIGHT, TOP, BOTTOM] = [44, 12, 12, 22];
  const x = (step: number): number => LEFT + ((width - LEFT - RIGHT) * step) / last;
  const y = (chance: number): number => TOP + ((height - TOP - BOTTOM) * (high - 10 * chance)) / (high - low);
  const line = ({ prospects }: Side): string => prospects.map(([step, at]) => `${x(step)},${y(at)}`).join(' ');

  const [opening = [0, 0], ending = [0, 0]] = $derived([side.prospects[0], side.prospects.at(-1)]);
  const marks = $derived(side.turning_points.map(({ step }) => side.prospects.find(([at]) => at > step) ?? ending));
  const told = $derived(
    t.review_chance_told({ game: review.game, name: side.name, from: percent(opening[1]), to: percent(ending[1]) }),
  );
</script>

<figure bind:clientWidth={width}>
  <figcaption>
    {t.review_chance({ game: review.game })}{#if review.sides.length > 1}<small>{t.review_dotted()}</small>{/if}
  </figcaption>
  <svg viewBox="0 0 {width} {height}" role="img" aria-label={told} style:--side={mix(colorOf(side), 0.8, '#000')}>
    {#each ticks as tick (tick)}
      <line x1={LEFT} x2={width - RIGHT} y1={y(tick)} y2={y(tick)} />
      <text x={LEFT - 6} y={y(tick) + 4} text-anchor="end">{percent(tick)}</text>
    {/each}
    <text x={LEFT} y={height - 5}>{t.review_axis_start()}</text>
    <text x={width - RIGHT} y={height - 5} text-anchor="end">{t.review_axis_end({ number: last })}</text>
    <polygon points="{x(opening[0])},{y(low / 10)} {line(side)} {x(ending[0])},{y(low / 10)}" />
    {#each review.sides.filter((other) => other !== side) as other (other.seats[0])}
      <polyline class="other" points={line(other)} style:--side={mix(colorOf(other), 0.8, '#000')} />
    {/each}
    <polyline points={line(side)} />
    {#each marks as [step, chance], index (index)}
      <circle cx={x(step)} cy={y(chance)} r="10" />
      <text class="mark" x={x(step)} y={y(chance) + 4.5} text-anchor="middle">{index + 1}</text>
    {/each}
  </svg>
</figure>

<style>
  figcaption {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    align-items: baseline;
    font-weight: 800;
  }
  small {
    font-weight: 600;
    color: var(--faded);
  }
  svg {
    display: block;
    width: 100%;
  }
  line {
    stroke: #3a1f1226;
  }
  text {
    font-size: 12px;
    font-weight: 700;
    fill: var(--faded);
  }
  polygon {
    fill: var(--side);
    opacity: 0.16;
  }
  polyline {
    fill: none;
    stroke: var(--side);
    stroke-width: 3.5;
    stroke-linejoin: round;
    stroke-linecap: round;
  }
  .other {
    stroke-width: 1.5;
    stroke-dasharray: 3 4;
  }
  circle {
    fill: var(--ink);
    stroke: var(--paper);
    stroke-width: 2;
  }
  .mark {
    font-size: 13px;
    font-weight: 900;
    fill: var(--paper);
  }
</style>
