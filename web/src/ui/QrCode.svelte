<!-- A link as a QR code, `--code` wide. -->
<script lang="ts">
  import { encode } from 'uqr';
  import { t } from '../words/message';

  const { link }: { link: string } = $props();

  /** What the largest code holds. */
  const MOST_BYTES = 2953;

  const code = $derived(new Blob([link]).size > MOST_BYTES ? null : encode(link, { border: 3 }));
  const squares = $derived(
    code?.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

{#if code}
  <svg class="artwork" viewBox="0 0 {code.size} {code.size}" role="img" aria-label={t.invite_qr_code()}>
    <path d={squares} shape-rendering="crispEdges" />
  </svg>
{:else}<p>{t.invite_too_long()}</p>{/if}

<style>
  svg {
    width: min(100%, var(--code, 200px));
    border-radius: 10px;
    background: #fff;
  }
</style>
