//! The bundled languages: the kinds of each one's sample, and the files that each one claims.
//!
//! After changing a grammar or a sample, run this with `UPDATE_SNAPSHOTS=1` and read the diff.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use grammar_compiler::Snapshots;
use rubricate::{AnyState, Kind, LANGUAGES, Language};

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Each sample in `samples/`, under the language that its name selects.
fn samples() -> Vec<(&'static Language, PathBuf)> {
    let sample = |path: PathBuf| {
        let language = LANGUAGES.by_file_name(path.file_name().unwrap().as_encoded_bytes());
        let language = language.unwrap_or_else(|| panic!("no language claims {}", path.display()));
        (language, path)
    };
    let paths = fs::read_dir(in_repository("samples")).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension() != Some("snap".as_ref())).map(sample).collect()
}

/// The lines of `text`, with each run that is not plain written as `‹kind:run›`.
fn annotate(language: &Language, text: &str) -> Vec<String> {
    let mut state = AnyState::default();
    let annotate_line = |line: &str| {
        let mut kinds = vec![Kind::Text; line.len()];
        language.with_line(format!("{line}\n").as_bytes(), 0, &mut state, |tokens| {
            for token in tokens {
                kinds[token.range().start..token.range().end.min(line.len())].fill(token.kind());
            }
        });
        assert!(!state.limit_hit(), "{} meets a bound at `{line}`", language.name());

        let mut rest = line;
        let annotate_run = |kinds: &[Kind]| {
            let run;
            (run, rest) = rest.split_at(kinds.len());
            if kinds[0] == Kind::Text { run.to_owned() } else { format!("‹{}:{run}›", kinds[0]) }
        };
        kinds.chunk_by(PartialEq::eq).map(annotate_run).collect()
    };
    text.lines().map(annotate_line).collect()
}

#[test]
fn every_language_has_a_sample() {
    let sampled: BTreeSet<_> = samples().iter().map(|(language, _)| language.name()).collect();
    // Plain text and the optional second CUDA grammar claim no files.
    let names = LANGUAGES.iter().map(|language| language.name());
    let bundled = names.filter(|name| !["cuda-mc", "text"].contains(name));
    assert_eq!(sampled, bundled.collect());
    assert_eq!(sampled.len(), 48);
}

#[test]
fn samples_have_the_kinds_of_their_snapshots() {
    let update = env::var_os("UPDATE_SNAPSHOTS").is_some();
    let check = |(language, sample)| Snapshots::of_language(language).update(update).check([sample]).err();
    let errors: Vec<_> = samples().into_iter().filter_map(check).collect();
    assert!(errors.is_empty(), "{errors:?}");
}

#[test]
fn no_sample_meets_a_bound() {
    for (language, sample) in samples() {
        let (text, mut state) = (fs::read(&sample).unwrap(), AnyState::default());
        for line in text.split_inclusive(|&byte| byte == b'\n') {
            language.with_line(line, 0, &mut state, |_| ());
            assert!(!state.limit_hit(), "{}: {}", sample.display(), line.escape_ascii());
        }
    }
}

#[test]
fn grammars_have_no_warning() {
    let mut check = Command::new(env!("CARGO_BIN_EXE_rubricate"));
    let output = check.args(["check", "--deny-warnings"]).arg(in_repository("grammars")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

/// Each text ends in a comment, which it loses if something before it is left open.
#[test]
fn look_alikes_open_nothing() {
    let cases = [
        ("c", "#error can't\nint a = 1'000; // end"),
        ("cmake", "set(a \\\" \"b\\\\\" \"${c\" [[\"]] d[[e)\n# end"),
        ("console", "$ echo \"a\nit's\n$ ls # end"),
        ("csharp", r#"a = @"" + @"""" + @"\" + $"{b:0'}" + '\'' + "" + """"a"""b""""; // end"#),
        ("csharp", r#"a = $"{(b ? 'c' : '}')}"; // end"#),
        ("hcl", "a = \"${b[\"}\"]} %%{ $${\"\nc = <<A\n\"\n  A\n# end"),
        ("javascript", "a = b /c; d = (e)/2; f = g[0]/h; // end"),
        ("javascript", "if (a) return/^'/.test(b); c = /[/\"]/; // end"),
        ("javascript", "a = `${{ b: '`' }.b}`; // end"),
        ("kotlin", r#"val a = """\""" + """${'"'}""" + "${"$"}{" + '\'' // end"#),
        ("lua", "a = b[c[1]] .. [==[]]]==] -- end"),
        ("makefile", "a:\n\tsed s#$(A)#'\n\t# end"),
        ("nix", "{ a' = b''; c = '''''''; d = ''$''\\'''; e = ''$${''; } # end"),
        ("php", "It's <?= $a ?>, isn't it? <?php // end"),
        ("php", "$a = 'no tag' . \"{$b[\"c\"]}\\\\\"; // end"),
        ("php", "<p title='<?= '?>' ?>'>it's</p><?php // end"),
        ("powershell", "$a = \"C:\\\" + '''' + \"`\"$(\")\")\"; cmd --% it's\n# end"),
        ("python", r#"a = rb'\'' + f"{b:#x} {{ {c['}']}"  # end"#),
        ("ruby", "a = b /2\nc = (d)?\"e\":\"f\"; g = 1<<BITS; h <<i; j /= 2 # end"),
        ("ruby", "a.find { |b| /=/.match(b) }; c = d.%(2) + e[:/] + $/ + ?\" # end"),
        ("ruby", "a.scan(/'\n  \"/x)\n# end"),
        ("ruby", "class <<ENV\nend\n# end"),
        ("ruby", "f(<<A, <<~'B')\nit's\nA\n\"\n  B\nraise C, <<Text\n'\nText\n# end"),
        ("rust", r###"f::<'a>('"', b'\'', br##"a"#b"##, c / d); // end"###),
        ("scss", "a { b: url(c/*.png); d: \"#{e(\"'\")}\" } // end"),
        ("shell", "((cd a; ls) | wc); echo $((1 << b))\n# end"),
        ("shell", "echo \"${a:-it's}\"\n# end"),
        ("shell", "cat <<A; cat <<B\nit's\nA\n\"\nB\n# end"),
        ("shell", "a=$(cat <<'A'\nit's )\nA\n)\n# end"),
        ("sql", "\\echo it's\n-- end"),
        ("swift", r###"let a = ##"b"#"## + #"""# + "\(c("\""))"; f(d, /) // end"###),
        ("yaml", "a:\n  |\n  'b\nc: >2-\n    \"d\ne: f # end"),
        ("yaml", "--- |\n'a\n---\n# end"),
    ];
    for (name, text) in cases {
        let lines = annotate(LANGUAGES.by_name(name).unwrap(), text);
        let (_, last_run) = lines.last().unwrap().rsplit_once('‹').unwrap();
        let comment =
            last_run.strip_prefix("comment:").map(|run| run.trim_start_matches(['\t', '/', '-', '#']));
        assert_eq!(comment, Some(" end›"), "{name}: {lines:#?}");
    }
}

#[test]
fn a_lua_bracket_may_be_longer_than_the_room_for_captures() {
    let ruler = "=".repeat(70);
    for (start, kind) in [("--", "comment"), ("", "string")] {
        let lines =
            annotate(LANGUAGES.by_name("lua").unwrap(), &format!("{start}[{ruler}[\n]] a\n]{ruler}]\nb"));
        assert_eq!([&lines[1], &lines[3]], [&format!("‹{kind}:]] a›"), "b"]);
    }
}

#[test]
fn a_cmake_bracket_may_be_longer_than_the_room_for_captures() {
    let ruler = "=".repeat(70);
    let lines = annotate(LANGUAGES.by_name("cmake").unwrap(), &format!("#[{ruler}[\n]] a\n#]{ruler}]\nb()"));
    assert_eq!([&lines[1], &lines[3]], ["‹comment:]] a›", "‹function:b›()"]);
}

#[test]
fn no_two_languages_share_a_name() {
    for language in LANGUAGES.iter() {
        for name in language.aliases().iter().chain([&language.name()]) {
            assert_eq!(LANGUAGES.by_name(name).map(Language::name), Some(language.name()), "{name}");
        }
    }
}

#[test]
fn languages_claim_their_usual_file_names() {
    let cases = [
        ("c", "a.h"),
        ("c++", "a.cc a.cxx a.hpp a.hh"),
        ("cmake", "CMakeLists.txt a.cmake.in"),
        ("csharp", "a.csx"),
        ("cuda", "a.cuh"),
        ("diff", "a.patch"),
        ("dockerfile", "Containerfile Dockerfile.test app.dockerfile"),
        ("dockerfile", "Dockerfile.php Dockerfile.nix Dockerfile.swift Containerfile.cmake"),
        ("git-commit", ".git/MERGE_MSG TAG_EDITMSG"),
        ("glsl", "a.glsl a.vert a.comp"),
        ("hcl", "a.hcl a.tfvars"),
        ("hlsl", "a.hlsli a.fx"),
        ("html", "a.htm a.xhtml"),
        ("ini", "setup.cfg a.service .editorconfig .gitconfig"),
        ("javascript", "a.mjs a.cjs a.jsx"),
        ("json", "a.jsonl a.ipynb flake.lock"),
        ("kotlin", "build.gradle.kts"),
        ("makefile", "makefile GNUmakefile Makefile.am rules.mk src/Makefile"),
        ("markdown", "README.md a.markdown"),
        ("php", "a.phtml"),
        ("powershell", "a.psm1 a.psd1"),
        ("postgresql", "a.psql a.pgsql"),
        ("properties", "a.properties"),
        ("python", "a.pyi SConstruct"),
        ("ruby", "Gemfile Rakefile a.gemspec config.ru"),
        ("shell", "a.bash a.zsh .bashrc .profile PKGBUILD .env.local"),
        ("toml", "Cargo.lock Pipfile"),
        ("tsx", "a.tsx"),
        ("typescript", "a.d.ts a.mts"),
        ("xml", "a.svg a.xsd"),
        ("yaml", "a.yml .clang-format"),
        ("zig", "build.zig.zon"),
    ];
    for (name, files) in cases {
        for file in files.split(' ') {
            assert_eq!(LANGUAGES.by_file_name(file).map(Language::name), Some(name), "{file}");
        }
    }
    assert!(LANGUAGES.by_file_name("notes.txt").is_none());
}

#[test]
fn languages_claim_their_first_lines() {
    let cases = [
        ("#!/bin/sh", Some("shell")),
        ("#! /bin/bash -e", Some("shell")),
        ("#!/usr/bin/env zsh", Some("shell")),
        ("#!/usr/bin/python3.13", Some("python")),
        ("#!/usr/bin/env -S python3 -u", Some("python")),
        ("#!/usr/bin/env -S uv run --script", Some("python")),
        ("#!/usr/bin/env node", Some("javascript")),
        ("#!/usr/bin/env -S deno run", Some("typescript")),
        ("#!/usr/bin/lua5.4", Some("lua")),
        ("#!/usr/bin/make -f", Some("makefile")),
        ("#!/usr/bin/java --source 25", Some("java")),
        ("#!/usr/bin/env rust-script", Some("rust")),
        ("<?xml version=\"1.0\"?>", Some("xml")),
        ("<!doctype html>", Some("html")),
        ("diff --git a/a b/a", Some("diff")),
        ("// -*- C++ -*-", Some("c++")),
        ("#version 460", Some("glsl")),
        ("; SPIR-V", Some("spirv")),
        ("#!/usr/bin/env ruby", Some("ruby")),
        ("#!/usr/bin/php8.2", Some("php")),
        ("<?php", Some("php")),
        ("#!/usr/bin/env pwsh", Some("powershell")),
        ("commit 3f2a9c1d5e7b8a6c4d2e0f1a3b5c7d9e8f6a4b2c (HEAD -> main)", Some("git-log")),
        ("* commit 3f2a9c1", Some("git-log")),
        ("From 3f2a9c1d5e7b8a6c4d2e0f1a3b5c7d9e8f6a4b2c Mon Sep 17 00:00:00 2001", Some("git-log")),
        ("LS(1)        User Commands        LS(1)", Some("man")),
        ("commit early and often", None),
        ("#!/usr/bin/fish", None),
        ("#!/usr/bin/perl -w", None),
    ];
    for (line, name) in cases {
        assert_eq!(LANGUAGES.by_first_line(line).map(Language::name), name, "{line}");
    }
}
