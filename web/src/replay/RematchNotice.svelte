<!-- Tells someone who is looking back over a game that the others have begun the next. -->
<script lang="ts">
  import { href } from '../router.svelte';
  import { t } from '../words/message';

  const { rematch }: { rematch: string | null } = $props();
</script>

<div aria-live="polite" class={{ unseen: !rematch }}>
  {#if rematch}
    <p data-rematch>
      {t.replay_others_again()} <a class="button primary" href={href(`/t/${rematch}`)}>{t.replay_join_them()}</a>
    </p>
  {/if}
</div>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding: 5px 6px 8px 12px;
    border: 2px solid #9ad1ff;
    border-radius: 14px;
    font-weight: 700;
    line-height: 1.12;
    color: #fff;
    background: #17487d;
  }
  a {
    flex: none;
    max-width: 50%;
  }
</style>
