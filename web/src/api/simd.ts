/** A module whose one function uses vector instructions. */
const SAMPLE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15,
  253, 98, 11,
]);

/** Which of the two builds of the engine this browser runs. */
export function engineVariant(): "simd" | "plain" {
  return WebAssembly.validate(SAMPLE) ? "simd" : "plain";
}
