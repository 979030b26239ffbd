//! The real KataGo reads a small file of each version as we do.

use std::{
    env, fs,
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

use dvaoka_net::{Evaluator, GLOBALS, Network, Outputs, PLANES, VERSIONS};

use crate::synthetic::{Recipe, TRANSFORMERS, gzip};

const WIDTH: usize = 7;
const HEIGHT: usize = 6;
const OPTIMISM: f32 = 0.25;
const COMMANDS: &str = "rectangular_boardsize 7 6\nkomi 6.5\nplay b B5\nplay w E3\nkata-raw-nn 0\n";
const BLACK: usize = WIDTH + 1;
const WHITE: usize = 3 * WIDTH + 4;

/// The position after [`COMMANDS`], whose features are simple under Japanese rules.
fn our_outputs(network: &Network) -> Outputs {
    let mut planes = [[0.0; PLANES]; WIDTH * HEIGHT];
    for point in &mut planes {
        point[0] = 1.0;
    }
    for (point, plane) in [(BLACK, 1), (WHITE, 2), (WHITE, 9), (BLACK, 10)] {
        planes[point][plane] = 1.0;
    }
    let mut globals = [0.0; GLOBALS];
    (globals[5], globals[9], globals[10]) = (-6.5 / 20.0, 1.0, 1.0);
    Evaluator::new(network, WIDTH, HEIGHT).evaluate(&planes, &globals).clone()
}

fn katago_answer(katago: &Path, file: &[u8]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let config = "rules=japanese\nnumSearchThreads=1\nlogAllGTPCommunication=false\n\
                  logSearchInfo=false\nlogToStderr=false\nrootPolicyOptimism=0.25\n";
    fs::write(folder.path().join("gtp.cfg"), config).unwrap();
    fs::write(folder.path().join("net.bin.gz"), file).unwrap();
    let mut child = Command::new(katago)
        .current_dir(&folder)
        .args(["gtp", "-config", "gtp.cfg", "-model", "net.bin.gz"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(COMMANDS.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn softmax(logits: &[f32]) -> Vec<f32> {
    let sum: f32 = logits.iter().map(|logit| logit.exp()).sum();
    logits.iter().map(|logit| logit.exp() / sum).collect()
}

/// Compares our outputs with KataGo's `answer` to [`COMMANDS`].
fn assert_matches(name: &str, network: &Network, answer: &str) {
    let version = network.version();
    let check = |key: &str, ours: &[f32], tolerance: f32| {
        let words = answer.split_whitespace().skip_while(|&word| word != key).skip(1);
        let theirs: Vec<f32> = words.map_while(|word| word.parse().ok()).collect();
        assert_eq!(theirs.len(), ours.len(), "{key} in {answer}");
        // KataGo prints NAN for an occupied point.
        for (theirs, ours) in theirs.iter().zip(ours).filter(|(theirs, _)| !theirs.is_nan()) {
            assert!((theirs - ours).abs() < tolerance, "{name} {key}: {theirs}, {ours}");
        }
    };
    let (outputs, factors) = (our_outputs(network), network.multipliers());

    let pairs = outputs.policy.iter().zip(&outputs.optimistic_policy);
    let mut logits: Vec<_> = pairs.map(|(plain, bold)| plain + OPTIMISM * (bold - plain)).collect();
    (logits[BLACK], logits[WHITE]) = (f32::NEG_INFINITY, f32::NEG_INFINITY);
    let policy = softmax(&logits);
    check("policy", &policy[..WIDTH * HEIGHT], 1e-4);
    check("policyPass", &policy[WIDTH * HEIGHT..], 1e-4);

    let ownership: Vec<_> = outputs.ownership.iter().map(|x| -x.tanh()).collect();
    check("whiteOwnership", &ownership, 1e-3);

    let value = softmax(&outputs.value);
    check("whiteLoss", &value[..1], 1e-4);
    check("noResult", &value[2..], 1e-4);
    let (score, decided) = (outputs.score, 1.0 - value[2]);
    check("whiteScoreSelfplay", &[-score[0] * factors.score_mean * decided], 0.01);
    check("whiteLead", &[-score[2] * factors.lead * decided], 0.01);
    let softplus = |x: f32| x.exp().ln_1p();
    if version >= 9 {
        check("varTimeLeft", &[softplus(score[3]) * factors.variance_time], 0.01);
    }
    if version >= 14 {
        let error = |x: f32, factor: f32| [softplus(x / 2.0) * factor.sqrt()];
        check("shorttermWinlossError", &error(score[4], factors.shortterm_value_error), 0.01);
        check("shorttermScoreError", &error(score[5], factors.shortterm_score_error), 0.01);
    }
}

/// Compares with what KataGo 1.17.2, which no registry has, answered for a file. With `NEW_KATAGO`
/// set to that program, it records the answer first.
fn assert_matches_record(name: &str, file: &[u8]) {
    let record = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/answers/{name}.txt"));
    if let Some(katago) = env::var_os("NEW_KATAGO") {
        let answer = katago_answer(Path::new(&katago), file);
        let lines = answer.lines().map(str::trim).skip_while(|line| !line.contains("symmetry"));
        fs::write(&record, lines.skip(1).collect::<Vec<_>>().join("\n")).unwrap();
    }
    assert_matches(name, &Network::from_bytes(file).unwrap(), &fs::read_to_string(record).unwrap());
}

#[test]
fn katago_agrees_on_each_version() {
    let Some(katago) = dvaoka_peers::katago() else { return };
    for version in *VERSIONS.start()..=16 {
        let recipe = Recipe::version(version);
        let answer = katago_answer(&katago, &gzip(&recipe.bytes()));
        assert_matches(&format!("version {version}"), &recipe.network(), &answer);
    }
}

#[test]
fn katago_agrees_on_each_kind_of_transformer() {
    for (index, transformer) in TRANSFORMERS.into_iter().enumerate() {
        let file = gzip(&Recipe::transformer(transformer).bytes());
        assert_matches_record(&format!("transformer-{index}"), &file);
    }
}

#[test]
fn katago_agrees_on_katrains_transformer() {
    let Some(path) = dvaoka_peers::transformer() else { return };
    assert_matches_record("b10c384h6nbttflrs", &fs::read(path).unwrap());
}
