//! A review as one HTML page that needs nothing else.

use std::fmt::Write;

use dvaoka_diagram::{Diagram, Mark, Words};
use dvaoka_rules::{Board, Color, Point, PointSet};
use dvaoka_text::{Lang, tr};

use crate::{Mistake, Review, Subject, Turn};

const STYLE: &str = "body{max-width:52rem;margin:2rem auto;padding:0 1rem;font:1.05rem/1.5 system-ui,sans-serif;\
color:#2b2620;background:#f7f3ea}h1,h2{font-family:Georgia,serif;line-height:1.2}h2{margin-top:2.5rem}\
svg{width:100%;height:auto}section{break-inside:avoid}div{display:flex;flex-wrap:wrap;gap:1rem}\
figure{flex:1 1 18rem;max-width:25rem;margin:0}figcaption,small{color:#5f574b}";

impl Review {
    /// The moments as a page, under a heading that is plain text.
    pub fn html(
        &self,
        subject: &Subject,
        heading: &str,
        color: Option<Color>,
        lang: Lang,
    ) -> String {
        let moments = self.moments(color);
        let (heading, code) = (escaped(heading), lang.code());
        let mut page = format!(
            "<!doctype html>\n<html lang=\"{code}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n\
             <title>{heading}</title>\n<style>{STYLE}</style>\n<h1>{heading}</h1>\n{}\n",
            self.graph(&moments, lang)
        );
        for remark in self.caveat(subject, lang).into_iter().chain(self.all_clear(color, lang)) {
            let _ = writeln!(page, "<p>{}</p>", escaped(&remark));
        }
        for mistake in moments {
            let Some(turn) = subject.replay_to(mistake.number) else { continue };
            let figures = played(&turn, mistake.reason.stones, mistake.best.point(), lang)
                + &line(&turn, mistake, lang);
            page += &section(&mistake.title(lang), &mistake.text(lang), &figures);
        }
        for praise in self.praise_for(color) {
            let Some(turn) = subject.replay_to(praise.number) else { continue };
            page += &section(
                &praise.title(lang),
                &praise.text(lang),
                &played(&turn, praise.stones, None, lang),
            );
        }
        let slips = self.slips_in_words(subject, color, lang);
        if !slips.is_empty() {
            let _ = writeln!(page, "<h2>{}</h2>", escaped(&tr!(lang, "coach-slips")));
        }
        for line in slips {
            let _ = writeln!(page, "<p>{}</p>", escaped(&line));
        }
        page + "</html>\n"
    }

    fn graph(&self, moments: &[&Mistake], lang: Lang) -> String {
        let scale = self.moves.iter().map(|reviewed| reviewed.lead.abs()).fold(10.0, f32::max);
        let x = |number: usize| 10.0 + 580.0 * number as f32 / self.moves.len() as f32;
        let y = |lead: f32| 70.0 - 52.0 * lead / scale;
        let label = escaped(&tr!(lang, "coach-graph"));
        let mut svg = format!(
            "<svg viewBox=\"0 0 600 140\" role=\"img\" aria-label=\"{label}\">\
             <path d=\"M10 70H590\" stroke=\"#b9af9c\"/><path fill=\"#2b262033\" stroke=\"#2b2620\" d=\"M10 70"
        );
        for reviewed in &self.moves {
            let _ = write!(svg, "L{:.1} {:.1}", x(reviewed.number), y(reviewed.lead));
        }
        svg += "V70\"/>";
        for number in moments.iter().map(|mistake| mistake.number) {
            let Some(reviewed) = self.moves.get(number - 1) else { continue };
            let (x, y) = (x(number), y(reviewed.lead));
            let _ = write!(
                svg,
                "<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"4\" fill=\"#b3261e\"/>\
                 <text x=\"{x:.1}\" y=\"{:.1}\" font-size=\"11\" text-anchor=\"middle\">{number}</text>",
                y - 7.0
            );
        }
        format!("{svg}</svg>\n<small>{label}</small>")
    }
}

fn section(title: &str, text: &str, figures: &str) -> String {
    format!(
        "<section>\n<h2>{}</h2>\n<p>{}</p>\n<div>{figures}</div>\n</section>\n",
        escaped(title),
        escaped(text)
    )
}

fn played(turn: &Turn, marked: PointSet, remedy: Option<Point>, lang: Lang) -> String {
    let mut diagram = diagram(turn.before.board(), lang);
    marked.iter().for_each(|at| diagram.mark(at, Mark::Triangle));
    if let Some(at) = remedy {
        diagram.mark(at, Mark::Label("!".into()));
    }
    diagram.play(turn.number, turn.color(), turn.mv);
    figure(&diagram, &tr!(lang, "coach-in-the-game"))
}

fn line(turn: &Turn, mistake: &Mistake, lang: Lang) -> String {
    let reason = &mistake.reason;
    let (start, moves, caption) = match &reason.line[..] {
        [] => (turn.before.clone(), &[mistake.best][..], "coach-line-instead"),
        line if reason.instead => (turn.before.clone(), line, "coach-line-instead"),
        line => (turn.after(), line, "coach-line-after"),
    };
    let mut diagram = diagram(start.board(), lang);
    for (index, &mv) in moves.iter().enumerate() {
        diagram.play(index + 1, if index % 2 == 0 { start.turn() } else { !start.turn() }, mv);
    }
    figure(&diagram, &tr!(lang, caption))
}

fn diagram(board: &Board, lang: Lang) -> Diagram {
    let mut diagram = Diagram::new(board);
    let mut words = Words::default();
    (words.at, words.pass) = (tr!(lang, "diagram-at"), tr!(lang, "pass"));
    diagram.words = words;
    diagram
}

fn figure(diagram: &Diagram, caption: &str) -> String {
    format!("<figure>{}<figcaption>{}</figcaption></figure>", diagram.svg(), escaped(caption))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
