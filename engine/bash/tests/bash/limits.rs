use crate::Terminal;
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

/// An unoptimised build takes many times the stack that the engine does in a browser.
fn on_a_large_stack(test: fn()) {
    std::thread::Builder::new().stack_size(6 << 20).spawn(test).unwrap().join().unwrap();
}

#[test]
fn runaways_are_refused() {
    on_a_large_stack(|| {
        let nested = ["{ ", "if ", "( ", "echo $(", "echo \"${a:-"].map(|opener| opener.repeat(1000));
        let conditions = format!("f() {{ [[ {}$(f) ]]; }}; f", "! ".repeat(40));
        let words = format!("f() {{ : {}$(f){}; }}; f", "${a:-".repeat(40), "}".repeat(40));
        let lines = [
            "f() { f; }; f",
            "f() { echo $(f); }; f",
            "f() { f | :; }; f",
            "x='eval $x'; eval $x",
            "echo '. a' > a; . a",
            "x=a; while :; do x=$x$x; done",
            "x=$(yes)",
            "echo {1..99999999999}",
            "printf %999999999d 1",
            &conditions,
            &words,
        ];
        for line in lines.into_iter().chain(nested.iter().map(String::as_str)) {
            let printed = Terminal::new().enter(&format!("{line}\necho alive"));
            assert!(printed.contains("not supported in biglab") && printed.ends_with("alive\n"), "{line}: {printed}");
        }
    });
}

#[test]
fn everyday_recursion_fits() {
    on_a_large_stack(|| {
        let factorial = "f() { if (($1 < 2)); then echo 1; else echo $(($1 * $(f $(($1 - 1))))); fi; }; f 20";
        assert_eq!(Terminal::new().enter(factorial), "2432902008176640000\n");
    });
}

const PIECES: &str = "echo printf read test [ ] [[ ]] let declare -A -a unset set -- shift getopts alias a=b eval cat ls \
    head tail -n -c seq -w -f grep -oE chmod cp mv rm -r mkdir if then fi for in do done case esac f() a é x= x+= a[ $x $1 \
    $@ ${ ${x ${# ${! ${x/ ${x: $( $(( (( )) ( ) { } , .. ' \" ` \\ $' | && ; ;; < > >& << <<< * ? ~ # % %s %*.*f / - + : =~ \
    ** 0 1 -1 0.5 9223372036854775807 -9223372036854775808";

proptest! {
    #![proptest_config(Config { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_line_breaks_the_shell(
        pieces in prop::collection::vec((select(PIECES.split(' ').collect::<Vec<_>>()), select(&["", " ", " "][..])), 1..9)
    ) {
        let line: String = pieces.into_iter().flat_map(<[&str; 2]>::from).collect();
        let mut terminal = Terminal::new();
        terminal.enter("x=aéb; a=(1 2); set -- p q; seq 3 > a");
        terminal.start(&line, 3);
        terminal.stop();
        biglab_bash::complete(&terminal.system, "/", &line);
        prop_assert_eq!(terminal.enter("\\echo alive"), "alive\n", "{}", line);
    }
}
