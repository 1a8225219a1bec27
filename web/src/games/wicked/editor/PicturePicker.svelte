<!-- A choice among our pictures of one sort. -->
<script lang="ts">
  import { art, picturesIn } from '../art';

  const { folder, picture, onchange }: { folder: string; picture: string; onchange: (name: string) => void } = $props();
  const id = $props.id();
</script>

<div class="pictures" role="radiogroup" aria-labelledby={id}>
  <b {id}>Picture</b>
  {#each picturesIn(folder) as name (name)}
    <label class={{ chosen: name === picture }}>
      <img src={art(`${folder}/${name}`)} alt={name.replaceAll('-', ' ')} loading="lazy" />
      <input type="radio" name={id} checked={name === picture} onchange={() => onchange(name)} />
    </label>
  {/each}
</div>

<style>
  .pictures {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(48px, 1fr));
    gap: 7px;
    padding: 4px 10px 8px;
  }
  b {
    grid-column: 1 / -1;
    font-weight: 900;
  }
  label {
    position: relative;
    padding-top: 100%;
    border-radius: 10px;
  }
  .chosen {
    box-shadow:
      0 0 0 2px var(--paper),
      0 0 0 5px var(--ink);
  }
  img,
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    object-fit: cover;
  }
  input {
    appearance: none;
    cursor: pointer;
  }
</style>
