"""The table of encodings and the releases' identities, against upstream's own words."""

import csv
import re

import pytest

from tilecert.conformance.pto.programs.listing import assembly, words_in
from tilecert.conformance.pto.programs.machine import RELEASES
from tilecert.conformance.pto.spec import encoding as e
from tilecert.conformance.pto.spec.revisions import V0_58_4, V0_59

NOT_USED = ("C.B.DIMI", "C.MOVI", "ACRC", "EBREAK", "last use", "reserved: B.IOS")


def rows(external, name):
    with (external / "data" / name).open() as file:
        return list(csv.DictReader(file))


def plain(text):
    return re.sub(r" \(.*\)|[\[\]]|, 0(?=\])", "", text).lower()


@pytest.mark.external
def test_upstreams_words_have_the_assembly_or_the_fields_that_it_gives(external):
    for row in rows(external, "pto_words.csv"):
        text, word = row["assembly_or_fields"], int(row["hex_word"], 16)
        ours = assembly(word, V0_59 if row["revision"] == "0.59.0" else V0_58_4)
        if any(name in text for name in NOT_USED):
            assert ours is None, text
            continue
        ((form, fields),) = [
            (form, found) for form in e.ENCODINGS if (found := form.fields_of(word)) is not None
        ]
        assert form.word(**fields) == word
        if text.startswith("reserved"):
            assert fields["layout"] not in (*e.LOAD_LAYOUTS.values(), *e.STORE_LAYOUTS.values())
        elif re.search("all fields|layout=|with Trans", text):
            named = {name: int(value) for name, value in re.findall(r"(\w+)=(\d+)", text)}
            named |= {f"trans_{side.lower()}": 1 for side in re.findall("Trans([AB])", text)}
            assert form.mnemonic in text
            assert fields == dict.fromkeys(fields, 0) | named, text
        else:
            assert plain(ours) == plain(text)


@pytest.mark.external
def test_the_table_has_every_word_of_the_program_that_ran_on_the_model(external):
    code = bytes.fromhex((external / "data" / "pto_program.txt").read_text().split()[1])
    listing = [assembly(word, V0_58_4) for _, word in words_in(code)]
    assert all(listing)
    assert [line.split()[1] for line in listing if line.startswith("BSTART")] == ["S8", "S8", "S8", "S32"]
    layouts = [int(line.rpartition("=")[2]) for line in listing if line.startswith("B.DATR")]
    assert layouts == [e.LOAD_LAYOUTS[1], e.LOAD_LAYOUTS[3], e.STORE_LAYOUTS[1]]


@pytest.mark.external
def test_each_releases_digest_is_upstreams(external):
    digests = {
        row["release"]: row["encoding_projection_sha256"] for row in rows(external, "pto_identities.csv")
    }
    assert {release: digest for release, (_, digest) in RELEASES.items()}.items() <= digests.items()


def test_no_word_has_two_forms():
    for form in e.ENCODINGS:
        assert [other for other in e.ENCODINGS if other.fields_of(form.match) is not None] == [form]


def test_a_value_that_does_not_fit_its_field_is_refused():
    with pytest.raises(ValueError, match="function"):
        e.MATRIX.word(function=32)
