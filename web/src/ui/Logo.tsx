/** Two stones that are two eyes. It is also the guide. */
export function Logo() {
  return (
    <svg class="logo" viewBox="0 0 56 28" aria-hidden="true">
      <circle cx="14" cy="14" r="12.5" fill="#1d1b19" stroke="currentColor" />
      <circle cx="42" cy="14" r="12.5" fill="#fbf8f1" stroke="currentColor" />
      <circle cx="17" cy="11" r="4" fill="#fbf8f1" />
      <circle cx="45" cy="11" r="4" fill="#1d1b19" />
    </svg>
  );
}
