<!-- A character's face in a ring of their colour. Its size is `--size`. -->
<script lang="ts">
  import type { Look } from './look';

  const { look }: { look: Look } = $props();
</script>

<img src={look.portrait} alt="" style:border-color={look.color} />

<style>
  img {
    flex: none;
    display: block;
    width: var(--size, 40px);
    height: var(--size, 40px);
    border: max(1.5px, var(--size, 40px) / 22) solid;
    border-radius: 50%;
    box-shadow:
      0 0 0 1.5px var(--light),
      0 2px 5px #0006;
  }
</style>
