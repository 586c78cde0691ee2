//! What a recorded lab cannot show of the text tools: that they stop, keep to their limits, and hint.

use crate::Student;

const WORK: u64 = 50_000;

#[test]
fn endless_scripts_pause() {
    for script in ["echo | sed ':a;ba'", "awk 'BEGIN {while (1) n++}'", "yes | awk '{n++}'", "yes | sort"] {
        assert_eq!(Student::new().sandbox.run_script(script, WORK).code, None, "{script}");
    }
}

#[test]
fn runaway_awk_programs_are_refused() {
    let nested = format!("BEGIN {{print {}1{}}}", "(".repeat(500), ")".repeat(500));
    for program in [&nested, "function f() {f()} BEGIN {f()}", "BEGIN {$1e9 = 1}", "BEGIN {for (s = 1;;) s = s s}"] {
        let outcome = Student::new().sandbox.run_script(&format!("awk '{program}'"), 1000 * WORK);
        assert!(outcome.stderr.contains("not supported in biglab"), "{program}: {}", outcome.stderr);
    }
}

#[test]
fn a_mistake_gets_a_hint_and_its_mend_none() {
    for (mistake, mend, result) in [
        (r"printf 'a\t2\nb\t1\n' | sort -t '\t' -k2", r"printf 'a\t2\nb\t1\n' | sort -t $'\t' -k2", "b\t1\na\t2\n"),
        (r#"awk 'BEGIN {printf "%d", 3e9}'"#, r#"awk 'BEGIN {printf "%.0f", 3e9}'"#, "3000000000"),
    ] {
        assert_eq!(Student::new().sandbox.run_script(mistake, WORK).hints.len(), 1, "{mistake}");
        let outcome = Student::new().sandbox.run_script(mend, WORK);
        assert_eq!((outcome.stdout.as_str(), outcome.hints.len()), (result, 0));
    }
}
