import "./tutor.css";

/** A thin bar beside a count that says the same in words. */
export function Meter({ done, of }: { done: number; of: number }) {
  return (
    <span class="tutor-meter" aria-hidden="true">
      <span style={{ width: `${(100 * done) / of}%` }} />
    </span>
  );
}
