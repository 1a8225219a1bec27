<!-- The die, which tumbles across the town whenever it is rolled. -->
<script lang="ts">
  import { getTown } from './town';

  const table = getTown();
  const roll = $derived(table.recent.find(({ kind }) => kind === 'rolled'));
</script>

{#if roll}
  {#key roll}
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path
        d="M50 3 95 38 91 66 50 97 9 66 5 38z"
        fill="#3d1766"
        stroke="#f2c14e"
        stroke-width="3"
        stroke-linejoin="round"
      />
      <path d="M50 3 78 63 50 78 22 63z" fill="#7d3fc0" />
      <path d="M50 3 95 38 91 66 78 63z" fill="#582794" />
      <path d="M50 3 78 63 50 78 22 63zM78 63l13 3M22 63 9 66M50 78v19" fill="none" stroke="#f2c14e" stroke-width="2" />
      <text x="50" y="65">{roll.subject}</text>
    </svg>
  {/key}
{/if}

<style>
  svg {
    position: absolute;
    inset: 0;
    z-index: 7;
    width: 30cqmin;
    margin: auto;
    opacity: 0;
    filter: drop-shadow(0 6px 8px #000a);
    pointer-events: none;
    animation: roll 1.7s;
  }
  text {
    font:
      900 38px Nunito,
      sans-serif;
    text-anchor: middle;
    fill: #ffe9a8;
  }
  @keyframes roll {
    0% {
      opacity: 0;
      transform: translate(-45cqw, 25cqh) rotate(-760deg) scale(0.6);
      animation-timing-function: cubic-bezier(0.2, 0.7, 0.3, 1);
    }
    42%,
    85% {
      opacity: 1;
      transform: none;
    }
  }
</style>
