mod format;
mod progress;

#[test]
fn the_built_in_packs_pass_their_self_test() {
    for pack in biglab_lab::Pack::built_in() {
        let report = biglab_lab::self_test(&pack.unwrap_or_else(|error| panic!("{error}")));
        let failures: Vec<_> = report.failures.iter().map(ToString::to_string).collect();
        assert!(failures.is_empty(), "{}", failures.join("\n"));
        assert!(report.trials > 0);
    }
}
