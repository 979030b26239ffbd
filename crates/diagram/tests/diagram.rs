//! Diagrams, read back as XML and as pixels.

use dvaoka_diagram::{Crop, Diagram, Mark, Style};
use dvaoka_record::read_text;

fn diagram(sgf: &str, numbered_from: Option<usize>) -> Diagram {
    let tree = read_text(sgf).unwrap().remove(0).tree;
    let last = tree.main_line().last().unwrap();
    let mut diagram = Diagram::of_node(last, tree.settings().unwrap(), numbered_from);
    diagram.coordinates = false;
    diagram
}

/// Every text: those on the board in reading order, then the notes and the caption.
fn texts(diagram: &Diagram) -> String {
    let svg = diagram.svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text()).collect::<Vec<_>>().join(" ")
}

fn stones(diagram: &Diagram) -> [usize; 2] {
    ["black", "white"].map(|color| diagram.svg().matches(&format!("class=\"{color}\"")).count())
}

const KO: &str = "(;SZ[5]AB[ba][ab][bc]AW[ca][db][cc];B[cb];W[bb];B[ee];W[ae];B[cb];W[];B[bb])";

#[test]
fn a_position_shows_what_is_left_after_captures() {
    let position = diagram(KO, None);
    assert_eq!((stones(&position), texts(&position)), ([6, 4], "7".to_owned()));
}

#[test]
fn moves_on_used_points_and_passes_become_notes() {
    assert_eq!(texts(&diagram(KO, Some(1))), "2 1 4 3 5 at 1 6 pass 7 at 2");
}

#[test]
fn a_note_gives_a_letter_to_a_stone_with_no_number() {
    assert_eq!(texts(&diagram(KO, Some(2))), "2 a 4 3 5 at a 6 pass 7 at 2");
}

#[test]
fn numbers_follow_the_records_own() {
    let record = "(;SZ[9];MN[101]B[ee];W[cc])";
    assert_eq!(texts(&diagram(record, Some(1))), "102 101");
    assert_eq!(texts(&diagram(record, None)), "102");
    assert_eq!(texts(&diagram("(;SZ[9];B[aa];W[ba];MN[1]B[ca];W[da])", Some(3))), "1 2");
    let dots = read_text("(;GM[40]SZ[5];MN[101]B[aa];W[ba])").unwrap().remove(0).tree;
    let mut dots = Diagram::of_record(&dots, 2, Some(1)).unwrap();
    dots.coordinates = false;
    assert_eq!(texts(&dots), "101 102");
}

#[test]
fn a_crop_notes_the_moves_that_it_hides() {
    let mut corner = diagram("(;B[pd];W[dp];B[qf])", Some(1));
    corner.crop = Crop::Between("O13".parse().unwrap(), "T19".parse().unwrap());
    assert_eq!(texts(&corner), "1 3 2 elsewhere");
}

#[test]
fn an_automatic_crop_reaches_the_near_edges_only() {
    let mut corner = diagram("(;AB[qq][pq])", None);
    corner.coordinates = true;
    corner.crop = Crop::Auto;
    assert_eq!(texts(&corner), "O O P P Q Q R R S S T T 5 5 4 4 3 3 2 2 1 1");
}

#[test]
fn the_record_gives_labels_and_its_own_view() {
    let mut view = diagram("(;VW[aa:bb]AB[aa][ss];LB[ab:x]L[bb])", None);
    view.coordinates = true;
    assert_eq!((stones(&view), texts(&view)), ([1, 0], "A A B B 19 19 18 18 x A".to_owned()));
}

#[test]
fn names_and_labels_stay_text() {
    let mut marked = diagram("(;SZ[19])", None);
    marked.caption = "<script>alert(\"&\")</script>\u{1}".into();
    marked.mark("A1".parse().unwrap(), Mark::Label("</text>".into()));
    assert_eq!(texts(&marked), "</text> <script>alert(\"&\")</script> ");
}

#[test]
fn the_print_style_has_only_black_and_white() {
    let mut print = diagram("(;SZ[9]AB[aa]AW[bb]TR[aa]CR[cc]TB[dd]AR[aa:cc]DD[ee];B[ff])", Some(1));
    print.style = Style::Print;
    let svg = print.svg();
    assert!(
        svg.split('#').skip(1).all(|rest| rest.starts_with("000\"") || rest.starts_with("fff\""))
    );
}

#[cfg(feature = "png")]
#[test]
fn a_png_has_the_asked_width_and_draws_its_numbers() {
    let [plain, numbered] =
        [Some(2), Some(1)].map(|from| diagram("(;SZ[3];B[bb])", from).png(Some(300)).unwrap());
    assert_eq!(numbered[16..24], [0, 0, 1, 44, 0, 0, 1, 44]);
    assert_ne!(plain, numbered);
    assert_eq!(diagram("(;)", None).png(Some(9000)), Err(dvaoka_diagram::PngError::Width));
}
