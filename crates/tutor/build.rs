//! Lists the lesson folders for embedding.

use std::{env, fmt::Write, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=course");
    let mut folders = fs::read_dir("course")?
        .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
        .collect::<io::Result<Vec<_>>>()?;
    folders.retain(|name| Path::new("course").join(name).is_dir());
    folders.sort();
    let mut list = String::from("[");
    for name in folders {
        write!(list, "embedded!(\"course\", {name:?}),").map_err(io::Error::other)?;
    }
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("course.rs"), list + "]")
}
