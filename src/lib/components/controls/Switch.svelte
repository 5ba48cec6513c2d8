<script lang="ts">
  interface Props {
    id: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  const { id, checked, onchange }: Props = $props();
</script>

<input
  {id}
  type="checkbox"
  role="switch"
  {checked}
  onchange={({ currentTarget }) => onchange(currentTarget.checked)}
/>

<style>
  input {
    flex: none;
    width: 2.25rem;
    height: 1.25rem;
    margin: 0.15rem 0;
    border: 1px solid var(--edge);
    border-radius: 1rem;
    appearance: none;
    background: radial-gradient(circle closest-side, var(--edge) 68%, transparent 76%) left /
      1.125rem no-repeat var(--card);
    cursor: pointer;
  }

  input:checked {
    border-color: var(--accent);
    background: radial-gradient(circle closest-side, var(--paper) 76%, transparent 84%) right /
      1.125rem no-repeat var(--accent);
  }

  @media (pointer: coarse) {
    input {
      margin-block: 0.6rem;
      scale: 1.2;
      transform-origin: right;
    }
  }

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
