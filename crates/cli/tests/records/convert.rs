use crate::Desk;

const START: &str = "(;FF[4]CA[UTF-8]GM[1]";

#[test]
fn a_file_becomes_clean_sgf_and_its_repairs_are_told() {
    let desk = Desk::with(&[("out.sgf", "old")]);
    let run = desk.pipe(b"(;SiZe[9]PB[\xe0]XY[z];W[tt]", "convert - -o out.sgf --encoding koi8-u");
    run.ended(0, "SiZe was read as SZ");
    assert_eq!(desk.read("out.sgf").unwrap(), format!("{START}SZ[9]PB[Ю]XY[z]\n;W[])\n"));
}

#[test]
fn a_folder_is_mirrored_and_names_that_clash_are_kept_apart() {
    let desk = Desk::with(&[
        ("in/a.mgt", "(;C[1])"),
        ("in/a.sgf", "(;C[2])"),
        ("in/b/bad.sgf", "?"),
        ("in/b/c.sgf", "(;C[3])"),
    ]);
    desk.run("convert in -o out").ended(1, "bad.sgf");
    let written = ["a", "a.2", "b/c", "b/bad"].map(|name| desk.read(&format!("out/{name}.sgf")));
    let game = |comment| Some(format!("{START}C[{comment}])\n"));
    assert_eq!(written, [game(1), game(2), game(3), None]);
}

#[test]
fn several_files_make_one_collection() {
    let desk = Desk::with(&[("a", "(;C[1])"), ("b", "(;C[2])")]);
    desk.run("convert a b -o all.sgf").ended(0, "");
    assert_eq!(desk.read("all.sgf").unwrap(), desk.run("convert a b").out);
    assert_eq!(desk.run("check all.sgf --json").lines().len(), 2);
}

#[test]
fn neither_an_input_nor_an_earlier_output_is_lost() {
    let desk =
        Desk::with(&[("in/a.sgf", "(;SiZe[9])"), ("bad.sgf", "(;B[?])"), ("out.sgf", "old")]);
    desk.run("convert in/a.sgf -o in/../in/a.sgf").ended(1, "one of the inputs");
    desk.run("convert in -o in").ended(1, "one of the inputs");
    desk.run("diagram in/a.sgf --format svg -o in/a.sgf").ended(1, "one of the inputs");
    desk.run("convert bad.sgf -o out.sgf").ended(1, "B[?]");
    assert_eq!(
        [desk.read("in/a.sgf").unwrap(), desk.read("out.sgf").unwrap()],
        ["(;SiZe[9])", "old"]
    );
}
