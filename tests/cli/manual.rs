//! `completions` and `man`.

use crate::shell::{Shell, says};

#[test]
fn each_shell_learns_the_commands_and_their_flags() {
    let shell = Shell::new();
    for name in ["bash", "zsh", "fish", "elvish", "powershell"] {
        says(&shell.run(&format!("completions {name}")), &["simulate", "public-url"]);
    }
    shell.refuses("completions dos", &["dos", "bash"]);
}

#[test]
fn each_command_has_a_man_page() {
    let shell = Shell::new();
    shell.run("man pages");
    says(&shell.read("pages/storytable.1"), &[".TH storytable 1", r"storytable\-simulate(1)"]);
    says(&shell.read("pages/storytable-edition-check.1"), &[r"\-\-json"]);
    shell.refuses("man pages/storytable.1", &["pages/storytable.1", "could not be written"]);
}
