<!-- A Wonka card's face, filling its box. It says as much as its size allows. -->
<script lang="ts">
  import type { SweetFace } from '../../api/wire';
  import { fit } from '../../ui/fit';
  import { art } from './art';
  import Brief from './Brief.svelte';
  import Icon from './Icon.svelte';

  const { face }: { face: SweetFace } = $props();
</script>

<span class="card" aria-hidden="true" style:--family="var(--{face.family})">
  <span class="face">
    <img src={art(`cards/${face.id}`)} alt="" />
    <span class="family"><Icon name={face.family} /></span>
    <span class="name" {@attach fit(face.name)}>{face.name}</span>
    <span class="brief" {@attach fit(face.brief)}><Brief text={face.brief} /></span>
    <span class="text" {@attach fit(face.text)}>{face.text}</span>
  </span>
</span>

<style>
  .card {
    container: card / size;
    display: block;
    width: 100%;
    height: 100%;
  }
  .face {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    border: max(2px, 3cqw) solid #fff9ec;
    border-radius: max(6px, 9cqw);
    color: var(--chocolate);
    background: linear-gradient(#fff9ec, #f7e6c4);
    box-shadow:
      0 0 0 1px #43210f66,
      0 2px 0 1px #b99a68,
      0 5px 9px #0007;
  }
  img {
    flex: 1;
    width: 100%;
    min-height: 0;
    object-fit: cover;
  }
  .family {
    --icon: 100%;
    position: absolute;
    inset: 0 auto auto 0;
    display: flex;
    width: max(17px, 22cqw);
    height: max(17px, 22cqw);
    padding: 0 2.5cqw 2.5cqw 0;
    border-bottom-right-radius: 45%;
    background: #fff9ec;
  }
  .name,
  .text {
    display: none;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    text-align: center;
  }
  .name {
    min-height: 2em;
    font: 400 max(9px, min(16cqw, 11cqh)) / 0.95 var(--display);
    letter-spacing: 0.02em;
    color: #fff;
    background: var(--family);
  }
  .brief {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    min-height: 30cqh;
    border-top: 2px solid var(--family);
    font-size: clamp(9.5px, 13cqw, 15px);
  }
  .text {
    height: 31cqh;
    padding: 0 2cqw;
    font-size: 8.3cqw;
    font-weight: 700;
    line-height: 1.08;
  }
  @container card (max-height: 66px) {
    .brief {
      display: none;
    }
  }
  @container card (min-width: 50px) and (min-height: 92px) {
    .name {
      display: grid;
    }
    .brief {
      min-height: 23cqh;
      border: 0;
    }
  }
  @container card (min-width: 138px) {
    .brief {
      display: none;
    }
    .name {
      height: 15cqh;
      font-size: 11.5cqw;
    }
    .text {
      display: grid;
    }
  }
</style>
