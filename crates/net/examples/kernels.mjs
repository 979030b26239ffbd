// Drives kernels.rs for scripts/bench-wasm-kernel:
//
//   node kernels.mjs check MODULE KERNEL NETWORK...
//   node kernels.mjs time NATIVE_PROGRAM FOLDER_OF_MODULES NETWORK...

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";

const ROUNDS = 15;
const EVALUATIONS = 31;

/** Loads a network into a fresh instance of a module. */
function open(module, file) {
  const wasm = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(module))).exports;
  const send = (bytes) => {
    const buffer = wasm.buffer(bytes.length);
    new Uint8Array(wasm.memory.buffer).set(bytes, wasm.start_of(buffer));
    return buffer;
  };
  wasm.main();
  const network = wasm.load(send(readFileSync(file)));
  return {
    wasm,
    prepare: (kernel, side) => wasm.prepare(network, send(Buffer.from(kernel)), side),
  };
}

function check(module, kernel, ...files) {
  const tolerance = kernel.endsWith("-fast") ? 0.05 : 5e-4;
  for (const file of files) {
    const { wasm, prepare } = open(module, file);
    // Every size of tile, whole and hanging over the edge.
    const errors = [2, 7, 9, 12, 19].map((side) =>
      wasm.difference(prepare(kernel, side), prepare("reference", side)),
    );
    const worst = Math.max(...errors);
    console.log(
      `${basename(file)} with ${kernel} is within ${worst.toExponential(1)} of the reference`,
    );
    if (!(worst < tolerance)) throw new Error(`That is over ${tolerance}.`);
  }
}

/** Returns a function that times a round of evaluations, each in seconds. */
function inWasm(module, file, kernel, side) {
  const { wasm, prepare } = open(module, file);
  const position = prepare(kernel, side);
  return () =>
    Array.from({ length: EVALUATIONS }, () => {
      const start = performance.now();
      wasm.evaluate(position);
      return (performance.now() - start) / 1000;
    });
}

function natively(program, file, kernel, side) {
  const operands = [file, kernel, String(side), String(EVALUATIONS)];
  return () => execFileSync(program, operands, { encoding: "utf8" }).trim().split("\n").map(Number);
}

/** Other load spoils single evaluations and whole rounds, so the best round's median counts. */
function time(program, folder, ...files) {
  console.log("network | board | AVX2 | AVX2, integers | SIMD, integers | SIMD | portable");
  for (const file of files) {
    for (const side of [9, 19]) {
      const contenders = [
        natively(program, file, "avx2", side),
        natively(program, file, "avx2-fast", side),
        inWasm(`${folder}/simd.wasm`, file, "simd128-fast", side),
        inWasm(`${folder}/simd.wasm`, file, "simd128", side),
        inWasm(`${folder}/plain.wasm`, file, "portable", side),
      ];
      const rates = contenders.map(() => 0);
      for (let round = 0; round < ROUNDS; round++) {
        contenders.forEach((run, i) => {
          const median = run().sort((a, b) => a - b)[EVALUATIONS >> 1];
          rates[i] = Math.max(rates[i], 1 / median);
        });
      }
      const cells = rates.map(
        (rate) => `${rate.toFixed(0)}/s, ${((100 * rate) / rates[0]).toFixed(0)}%`,
      );
      console.log([basename(file), side, ...cells].join(" | "));
    }
  }
}

const [command, ...operands] = process.argv.slice(2);
({ check, time })[command](...operands);
