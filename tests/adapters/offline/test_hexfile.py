import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilecert.adapters.offline.hexfile import WORD_BITS, read_hex, write_hex
from tilecert.conformance.suite.offline.text import MalformedFile, decoded

DATA = bytes.fromhex("efcdab89 07000000 00000000 feffffff")


@pytest.mark.parametrize(
    "text",
    [
        b"89abcdef\n00000007\n00000000\nfffffffe\n",
        b"89ABCDEF\r\n00000007\r\n00000000\r\nFFFFFFFE",
        b"89abcdef\r00000007 // old Mac\r00000000\rfffffffe\r",
        b"\xef\xbb\xbf// 0x00000000 \xb5\n89ab_cdef 0000_0007\t0000_0000\f ffff_fffe\n\n",
        b"/* a header // of\n two lines */89abcdef/**/00000007 // /* open\n00000000 fffffffe // end",
        b"// memory\n// format=hex wordsperline=2\n  @0 89abcdef 00000007\n  @2 00000000 fffffffe\n",
        b"@0000_0003\nfffffffe\n@00000000\n89abcdef\n00000007\n00000000\n",
        b"89abcdef\n7\n0\nfffffffe\n",
        b"ef cd ab 89 07 00 00 00 00 00 00 00 fe ff ff ff\n",
        b"cdef 89ab 0007 0000 0000 0000 fffe ffff\n",
        b"0000000789abcdef\n@1 fffffffe00000000\n",
        b"fffffffe_00000000_00000007_89abcdef\n",
        b"89abcdef 00000007 00000000 fffffffe xxxxxxxx zzzzzzzz\n",
    ],
)
def test_hex_as_simulators_write_it(text):
    assert read_hex(decoded(text), 16, 32) == (DATA, None)


@pytest.mark.parametrize(
    ("text", "data", "unknown"),
    [
        ("12x45678 0000000Z\n", "78560412 00000000", "0000f000 0f000000"),
        ("x 1X\n", "00000000 10000000", "ffffffff 0f000000"),
        ("z1 12345678\n", "01000000 78563412", "f0ffffff 00000000"),
        ("@1 12345678\n", "00000000 78563412", "ffffffff 00000000"),
    ],
)
def test_unknown_digits_and_skipped_words_are_marked(text, data, unknown):
    assert read_hex(text, 8, 32) == (bytes.fromhex(data), bytes.fromhex(unknown))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"", "holds 0 bytes"),
        (b"89abcdef\n00000007\n", "holds 8 bytes in words of 32 bits, not 16"),
        (b"ef cd ab 89\n", "holds 4 bytes in words of 8 bits, not 16"),
        (b"89abcdef 7 0 fffffffe 1\n", "holds 20 bytes"),
        (b"89abcdef\n00000007\n00000000\nffff", "ends in the middle of a word"),
        (b"89abcdef\n/*\n*/ 0000000g\n", "line 3: '0000000g'"),
        (b"89abcdef, 00000007\n", "line 1: '89abcdef,'"),
        (b"-1 0 0 0\n", "line 1: '-1'"),
        (b"@ 0 0 0 0\n", "line 1: '@'"),
        (b"@x 0 0 0 0\n", "line 1: '@x'"),
        (b"_ 0 0 0\n", "line 1: '_'"),
        (b"0x89abcdef 0x00000007 0x00000000 0xfffffffe\n", "starts with 0x"),
        (b"0 0 0 0 /* 1\n", "not closed"),
        (b"0 0 0 0 @3 1\n", "@3 is given twice"),
        (b"@80000000 0 0 0 0\n", "addresses count words from 0"),
        (b"789abcdef fffffffe00000000\n", "-O word_bits"),
        ("0 0 0 0\n".encode("utf-16"), "not ASCII text"),
    ],
)
def test_what_cannot_be_read_is_named(text, cause):
    with pytest.raises(MalformedFile, match=cause):
        read_hex(decoded(text), 16, 32)


def test_a_given_width_settles_words_without_leading_zeros():
    assert read_hex("789abcdef fffffffe00000000\n", 16, 32, 64) == (DATA, None)


def test_the_lowest_byte_ends_the_word():
    assert write_hex(DATA, 64) == b"0000000789abcdef\nfffffffe00000000\n"


@given(st.binary(min_size=256, max_size=256), st.sampled_from(WORD_BITS), st.sampled_from(WORD_BITS))
def test_any_width_reads_back(data, written, usual):
    assert read_hex(write_hex(data, written).decode(), len(data), usual) == (data, None)


@given(st.text("0123fxZ_@/* \n\r", max_size=30))
def test_any_text_is_an_image_of_the_right_size_or_is_refused(text):
    try:
        image = read_hex(text, 4, 16)
    except MalformedFile:
        return
    assert len(image.data) == 4
