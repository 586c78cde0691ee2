use biglab_grading::Roster;

fn people(bytes: &[u8]) -> Result<Vec<String>, String> {
    Ok(Roster::read(bytes)?.people.iter().map(|person| person.label()).collect())
}

#[test]
fn a_roster_is_read_however_it_was_saved() {
    let utf16: Vec<u8> =
        "\u{FEFF}id\tname\r\ns1\tJosé Ruiz\r\ns2\tAda King".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        "id,name\ns1,José Ruiz\ns2,Ada King\n".as_bytes(),
        "\u{FEFF}NAME;Student ID\r\n José  Ruiz ;s1\r\n;\r\n\r\nAda King;s2\r\nTotal;2\r\n".as_bytes(),
        "Databases, spring\nName:,Group 2\n\nS.No,Roll No.,First name,Surname\n1,s1,José,Ruiz\n2,s2,Ada,King"
            .as_bytes(),
        "sep=;\nMatrikelnummer;Name;Vorname\ns1;Ruiz;José\ns2;King;Ada".as_bytes(),
        "```\nKennung,Name\ns1,José Ruiz\ns2,Ada King\n```".as_bytes(),
        "s1,José Ruiz\ns2,Ada King\ns2,Ada King".as_bytes(),
        b"id,name\rs1,Jos\xE9 Ruiz\rs2,Ada King\r",
        &utf16,
    ] {
        assert_eq!(people(bytes).unwrap(), ["José Ruiz (s1)", "Ada King (s2)"], "{}", bytes.escape_ascii());
    }
    assert_eq!(people(b"id;name\ns1;Ruiz, Jo, Jr\ns2;King, Ada").unwrap(), ["Ruiz, Jo, Jr (s1)", "King, Ada (s2)"]);
    assert_eq!(people(b"s1\ns2\n").unwrap(), ["s1", "s2"]);
}

#[test]
fn what_is_no_roster_is_refused_with_the_mend() {
    assert!(people(b"PK\x03\x04\x14\0\0\0").unwrap_err().contains("save it as CSV"));
    assert!(people(b"Our class\ns1\n").unwrap_err().contains("id,name"));
    assert_eq!(people(b"\n\n").unwrap_err(), "it is empty");
    assert!(people(b"id,name\n").unwrap_err().contains("nobody"));
}
