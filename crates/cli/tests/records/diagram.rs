use crate::Desk;

const KO: &str = "(;SZ[5]AB[ba][ab][bc]AW[ca][db][cc];B[cb];W[bb];B[ee];W[ae];B[cb])";

#[test]
fn the_move_and_the_numbering_are_chosen() {
    let desk = Desk::with(&[("a", KO)]);
    let stones =
        |flags: &str| desk.run(&format!("diagram a {flags}")).out.matches("<circle class").count();
    assert_eq!(["--move 0", "--move 2", "--move 2 --from 1"].map(stones), [6, 7, 8]);
    assert!(desk.run("diagram a --from 1 --lang uk").out.contains(">на</text>"));
}

#[test]
fn the_outputs_name_gives_the_format_and_a_folder_gives_a_picture_each() {
    let desk = Desk::with(&[("in/a.sgf", KO), ("in/b.sgf", "(;)")]);
    desk.run("diagram in/a.sgf -o a.PNG --width 100").ended(0, "");
    desk.run("diagram in -o out --style print --crop auto").ended(0, "");
    assert!(desk.read("a.PNG").unwrap().contains("PNG\r\n"));
    assert!(
        ["a", "b"]
            .iter()
            .all(|name| desk.read(&format!("out/{name}.svg")).unwrap().starts_with("<svg"))
    );
}

#[test]
fn what_cannot_be_drawn_is_refused_and_nothing_is_written() {
    let desk = Desk::with(&[("a", KO)]);
    desk.run("diagram a --move 6 -o a.svg").ended(1, "ends at move 5");
    desk.run("diagram a --move 2 --from 3 -o a.svg").ended(1, "cannot start at move 3");
    desk.run("diagram a --crop A1:K10 -o a.svg").ended(1, "K10 is not on this board");
    desk.run("diagram a a -o a.svg").ended(2, "a folder");
    desk.run("diagram a -o a.jpg").ended(2, ".svg or .png");
    assert_eq!([desk.read("a.svg"), desk.read("a.jpg")], [None, None]);
}
