//! A flag that writes a file, given a stream that the shell has opened.
#![cfg(unix)]

use crate::shell::{Shell, says};
use std::process::{Command, Stdio};

/// What `log` holds after a shell script, in which `$0` is the binary. It began with one line, which must be kept.
fn log_after(script: &str) -> String {
    let shell = Shell::new();
    shell.write("log", "earlier\n");
    let mut command = Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_storytable")]).current_dir(shell.folder()).stdin(Stdio::null());
    let output = command.output().unwrap();
    assert!(output.status.success(), "`{script}`: {output:?}");
    let log = String::from_utf8_lossy(&std::fs::read(shell.folder().join("log")).unwrap()).into_owned();
    log.strip_prefix("earlier\n").unwrap_or_else(|| panic!("`{script}` lost the log:\n{log}")).into()
}

const SIMULATE: &str = "simulate wicked --games 2 --seed 1";

#[test]
fn a_log_is_added_to_by_whatever_name_its_stream_is_given() {
    let shell = Shell::new();
    shell.run(&format!("{SIMULATE} --csv rows.csv"));
    let rows = shell.read("rows.csv");
    let mut ways = vec!["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log", "log >> log"];
    ways.extend(["out >> log", "link-to-three 3>> log", "descriptors/3 3>> log"]);
    if cfg!(target_os = "linux") {
        ways.extend(["/proc/self/fd/1 >> log", "/proc/self/fd/4 4>> log"]);
    }
    let links = "ln -s /dev/stdout out; ln -s /dev/fd/3 three; ln -s three link-to-three; ln -s /dev/fd descriptors";
    for way in ways {
        assert!(log_after(&format!("{links}; \"$0\" {SIMULATE} --csv {way}")).ends_with(&rows), "{way}");
    }
}

#[test]
fn every_flag_that_writes_a_file_adds_to_a_log() {
    for (words, written) in [
        (format!("\"$0\" {SIMULATE} --report /dev/stdout"), "</html>"),
        (format!("ln -s /dev/stdout wicked-1.jsonl; \"$0\" {SIMULATE} --records ."), "{\"format\":1"),
        ("\"$0\" compare wicked --games 2 --option-b wizard_start=5 --csv /dev/stdout".into(), "measure,a,b,games"),
        (
            "\"$0\" tune wicked --games 2 --vary wizard_start=1,2 --aim win_rate=0.5 --out /dev/stdout".into(),
            "[[story]]",
        ),
    ] {
        says(&log_after(&format!("{words} >> log")), &[written]);
    }
}

#[test]
fn a_stream_gets_a_games_record_once_and_whole() {
    let log = log_after("yes 1 | \"$0\" play wicked --seed 1 --record /dev/fd/3 3>> log");
    let shell = Shell::new();
    shell.feed("play wicked --seed 1 --record game.jsonl", "1\n".repeat(20_000));
    assert_eq!(log, shell.read("game.jsonl"));
}

#[test]
fn what_is_printed_next_does_not_overwrite_what_went_to_standard_output() {
    let log = log_after("{ echo earlier; \"$0\" play wicked --seed 1 --record /dev/stdout; } > log");
    let record = log.lines().find(|line| line.contains("{\"format\":1")).unwrap();
    assert!(record.ends_with("]}") && log.trim_end().ends_with("for --resume."), "{log}");
}

#[test]
fn a_named_pipe_is_opened_only_once() {
    let rows = log_after(&format!("mkfifo pipe; cat pipe >> log & \"$0\" {SIMULATE} --csv pipe && wait"));
    let game = log_after("mkfifo pipe; cat pipe >> log & \"$0\" play wicked --record pipe && wait");
    assert!(rows.contains(',') && game.matches("\"format\"").count() == 1, "{rows}{game}");
}

#[test]
fn a_file_that_is_only_held_open_is_still_replaced() {
    let log = log_after(&format!("echo old > rows; \"$0\" {SIMULATE} --csv rows 3< rows < rows && cat rows >> log"));
    assert!(log.contains(',') && !log.starts_with("old"), "{log}");
}
