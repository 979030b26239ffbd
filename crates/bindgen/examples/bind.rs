//! Writes `engine.js` and `engine_bg.wasm` for a worker to import.
//!
//! ```text
//! bind MODULE.wasm FOLDER
//! ```

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("usage: bind MODULE.wasm FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("engine").web(true)?.remove_name_section(true);
    bindgen.omit_default_module_path(false);
    Ok(bindgen.generate(folder)?)
}
