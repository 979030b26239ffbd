//! Joins each language's catalogues into one file for embedding.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    for lang in ["uk", "en"] {
        let mut files = fs::read_dir(Path::new("locales").join(lang))?
            .map(|entry| Ok(entry?.path()))
            .collect::<io::Result<Vec<_>>>()?;
        files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
        files.sort();
        let texts = files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        fs::write(Path::new(&out).join(format!("{lang}.ftl")), texts.join("\n"))?;
    }
    Ok(())
}
