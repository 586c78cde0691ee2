mod host;

use biglab_ruby::Judge;
use futures_lite::future;
use host::{World, interrupt, run, session};

/// In these files each line of code is followed by what the real shell made of it.
const RECORDED: [&str; 3] =
    [include_str!("recorded/corners.rb"), include_str!("recorded/syntax.rb"), include_str!("recorded/library.rb")];

fn recorded() -> impl Iterator<Item = (&'static str, &'static str)> {
    RECORDED.iter().flat_map(|file| file.lines().step_by(2).zip(file.lines().skip(1).step_by(2).map(|line| &line[6..])))
}

fn check<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str)>) {
    let outcomes = cases.into_iter().map(|(code, expected)| (code, expected, run(&session(), code)));
    let wrong = outcomes.filter(|(_, expected, got)| got != expected);
    let report: String =
        wrong.map(|(code, expected, got)| format!("{code}\n  want {expected}\n  got  {got}\n")).collect();
    assert!(report.is_empty(), "\n{report}");
}

#[test]
fn agrees_with_the_real_shell() {
    check(recorded());
}

#[test]
fn statements_span_lines() {
    check([
        ("put 't',\n  {NAME => 'f', # why\n  LIMIT => [1,\n\n 2]\n}", r#"["t", {"NAME"=>"f", "LIMIT"=>[1, 2]}]"#),
        ("put 't', \\\n 1", r#"["t", 1]"#),
        ("for c in 'a'..'b' do for d in 0..1 do\r\n print c, d\r\nend end", r#"prints "a0a1b0b1", "a".."b""#),
        ("x = put 2.times do |i|\n i\nend", "[#<Enumerator: 2:times>]"),
        ("def f a, b = 2\n if a > b\n  a\n else\n  b\n end\nrescue\n 0\nend\n[f(1), f(nil)]", "[2, 0]"),
        ("put <<A, <<~'B'\na #{1}\nA\n  b\\n\n   c\n  B\n", r#"["a 1\n", "b\\n\n c\n"]"#),
        ("=begin\nnote\n=end\n[1]\n  .map { |x|\n x + 1\n}", "[2]"),
        ("put = 1; put 'a', put", r#"["a", 1]"#),
    ]);
}

#[test]
fn syntax_errors_point_at_the_token() {
    let error =
        future::block_on(session().eval(&World::default(), b"1\nput 't' 'r', 5 6\n", "(hbase)", 3)).unwrap_err();
    assert_eq!(error.message(), "(hbase):4: syntax error, unexpected tINTEGER\nput 't' 'r', 5 6\n               ^");
}

#[test]
fn the_prompt_shows_what_is_open() {
    let cases = [
        ("put 't', 1;", "0>"),
        ("put 't',", "0*"),
        ("put 't', \\", "0*"),
        ("x = [1, # c\n", "1*"),
        ("x = {\n1 => 2", "1>"),
        ("[1].each { |a|", "1*"),
        ("while false do", "1*"),
        ("for c in a do for d in b do", "2*"),
        ("if true\n1\nelse", "1>"),
        ("def f(a)", "1>"),
        ("puts 1 if true", "0>"),
        ("'a'.", "0*"),
        ("put 'it's'", "0'"),
        ("x = \"a", "0\""),
        ("x = <<EOS\na", "0\""),
        ("x = %w[a", "0]"),
        ("hdfs dfs -ls /in", "0/"),
        ("put \"\\xZ\", 09", "0>"),
        ("1)", "0>"),
        ("x.end", "0>"),
        ("# note", "0>"),
    ];
    for (text, prompt) in cases {
        let progress = Judge::default().progress(format!("{text}\n").as_bytes());
        assert_eq!(format!("{}{}", progress.depth, progress.mark()), prompt, "{text}");
        assert_eq!(progress.is_complete(), prompt == "0>");
    }
}

#[test]
fn the_host_extends_the_language() {
    check([
        (
            "t = table 'ab'; [t, t.name, t.map(&:upcase), t[1], t.class, 5.to_table]",
            r#"[Table - ab, "ab", ["A", "B"], "b", Table, Table - 5]"#,
        ),
        ("table('a').nope", "NoMethodError (undefined method `nope' for Table - a:Table)"),
        ("n = 0; [twice { n += 1 }, twice { break 9 }]", "[[1, 2], 9]"),
        ("def f; twice { return 1 }; 2 end; f", "1"),
        ("begin; crash; rescue => e; [e.class, e.message]; end", r#"[Java::JavaIo::IOException, "disk"]"#),
        ("import 'Bytes'; Bytes", "Table - Bytes"),
        ("t = Time.now; sleep 1.5; Time.now - t", "1.5"),
        ("K = 1; K = 2", r#"prints "(hbase):1: warning: already initialized constant K\n", 2"#),
        ("begin; exit 3; rescue; 1; end", "SystemExit (exit)"),
        ("Array.new(300) { rand(1..3) }.uniq.sort", "[1, 2, 3]"),
    ]);
}

#[test]
fn what_is_missing_says_so() {
    let cases = [
        ("class A; end", "Defining a Ruby class or module"),
        ("File.read('a') rescue 1", "Ruby's File"),
        ("[1].combination(1)", "Array#combination"),
        ("Time.parse('2020')", "Time.parse"),
        ("require 'json'", "require \"json\""),
        ("2 ** 64", "An integer beyond 64 bits"),
        ("`ls`", "Running a command from Ruby"),
        ("'x' * 10**10", "A string of more than 64 MB"),
        ("a = [1]; loop { a += a }", "A collection of more than 2000000 elements"),
        ("a = []; loop { a << 'x' * 9_000_000 }", "Keeping more than 256 MB in Ruby"),
    ];
    for (code, what) in cases {
        assert_eq!(run(&session(), code), format!("NotImplementedError ({what} is not supported in biglab)"));
    }
}

#[test]
fn depth_is_limited() {
    for (open, close) in [
        ("(", ")"),
        ("[", "]"),
        ("-", ""),
        ("1+", ""),
        ("put ", ""),
        ("x=", ""),
        ("if 1 then ", " end"),
        ("\"#{", "}\""),
        ("p{", "}"),
        ("", ".a"),
        ("", " if 1"),
    ] {
        let outcome = run(&session(), &format!("{}x{}", open.repeat(2000), close.repeat(2000)));
        assert!(outcome.starts_with("NotImplementedError"), "{open}{close}: {outcome}");
    }
    let overflow = "SystemStackError (stack level too deep)";
    check([
        ("def f; f end; f", overflow),
        ("def f; x = [[[[[[[[f]]]]]]]] end; f", overflow),
        ("def f; [1].map { [1, 2].sort_by { twice { f } } } end; f", overflow),
        ("h = Hash.new { |h, k| h[k + 1] }; h[0]", overflow),
        ("a = []; a << a; b = []; b << b; a == b", overflow),
        ("def sum(n) n == 0 ? 0 : n + sum(n - 1) end; sum 100", "5050"),
        ("a = nil; 20_000.times { b = a; a = [{1 => proc { b }}.each] }; a = 1", "1"),
        ("a = []; 20_000.times { a = [a] }; a.inspect.size", "135"),
        ("h = {}; h[{}] = 1; h[h] = 2; h.size", "2"),
    ]);
}

#[test]
fn endless_code_can_be_stopped() {
    let ruby = session();
    for code in [
        "n = 0; loop { n += 1 }",
        "while true do end",
        "for i in 1..10**15 do end",
        "(1..10**15).count(0)",
        "begin; raise; rescue; retry; end",
        "def f(n) n > 0 && (f(n - 1); f(n - 1)) end; f 60",
    ] {
        assert!(interrupt(&ruby, code, 20), "{code}");
    }
    assert_eq!(run(&ruby, "[n > 100, f(1)]"), "[true, false]");
}

#[test]
fn a_session_survives_a_reload() {
    let before = session();
    run(&before, "big = 'x' * 2_000_000; a = [1, 'é', 2.5, :s, 1..2, /a/i, Time.at(5).utc]; b = a; c = []; c << c");
    run(&before, "h = Hash.new { |h, k| y = k * a[0] }; h[[1]] = table('t'); K = 3; @n = 4; def f(x) \"#{x}#{K}\" end");
    run(&before, "y = 0; add = ->(x) { x + y }; m = 1.times");
    let (saved, after) = (before.save(), session());
    assert!(!after.restore(&World::default(), &saved[..saved.len() / 2]));
    assert!(after.restore(&World::default(), &saved));
    assert_eq!(after.save(), saved);
    let probe = "b << 0; [a, c, h[[1]], h[7], y, f(@n), add.(1), rand(1000)]";
    assert_eq!(run(&after, probe), run(&before, probe));
    assert_eq!(after.names(), ["@n", "K", "a", "add", "b", "c", "f", "h", "y"]);
}

/// Damages the recorded lines at random, with a fixed seed.
#[test]
fn no_text_panics() {
    let lines: Vec<_> = recorded().map(|(code, _)| code).collect();
    let extremes = [
        "-1",
        "0",
        "9223372036854775807",
        "(-9223372036854775807-1)",
        "nil",
        "1e308",
        "(0.0/0)",
        "''",
        "\"\\xff\"",
        "[]",
        "{}",
        "\n",
    ];
    let mut seed = 1u64;
    let mut below = |limit: usize| {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (seed >> 33) as usize % limit
    };
    for _ in 0..3000 {
        let mut text: Vec<char> = lines[below(lines.len())].chars().collect();
        let (at, other) = (below(text.len()), lines[below(lines.len())]);
        match text[at..].iter().position(char::is_ascii_digit) {
            Some(digit) if below(2) == 0 => {
                drop(text.splice(at + digit..=at + digit, extremes[below(extremes.len())].chars()))
            }
            _ => drop(
                text.splice(at..text.len().min(at + below(6)), other.chars().skip(below(other.len())).take(below(9))),
            ),
        }
        let (code, ruby) = (String::from_iter(text), session());
        Judge::default().progress(code.as_bytes());
        interrupt(&ruby, &code, 5);
        assert!(session().restore(&World::default(), &ruby.save()), "{code}");
    }
}

#[test]
fn a_statement_is_judged_the_same_line_by_line_as_at_once() {
    let pieces =
        ["x = [", "1,", "]", "\"a", "b\"", "<<E +", "E", "=begin", "=end", "f \\", "while x", "do", "end", "# c", ""];
    for number in 0..pieces.len().pow(4) {
        let (mut judge, mut source) = (Judge::default(), String::new());
        for place in 0..4 {
            source.extend([pieces[number / pieces.len().pow(place) % pieces.len()], "\n"]);
            assert_eq!(judge.progress(source.as_bytes()), Judge::default().progress(source.as_bytes()), "{source}");
        }
    }
}

#[test]
fn queues_deletions_and_long_strings_keep_their_order() {
    for (code, value) in [
        (
            "a = (1..9).to_a; 500.times { a << a.shift; a.unshift(a.pop); a.push(*a.shift(2)) }; a",
            "[2, 3, 4, 5, 6, 7, 8, 9, 1]",
        ),
        ("a = []; 99.times { |i| a.unshift(i) }; a.shift(96); a[0] = 7; a[5] = 1; a", "[7, 1, 0, nil, nil, 1]"),
        (
            "h = {}; 99.times { |i| h[i] = i; h.delete(i - 2) }; h.delete(97); h[97] = 0; [h, h.size]",
            "[{98=>98, 97=>0}, 2]",
        ),
        ("s = 'é' * 200; s[199]; s[3] = 'xy'; s << 'z'; s[4] = 'w'; [s.size, s[3, 3], s[201]]", r#"[202, "xwé", "z"]"#),
    ] {
        assert_eq!(run(&session(), code), value);
    }
}
