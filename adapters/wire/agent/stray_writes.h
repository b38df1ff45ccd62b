/* ---- Stray writes: what has changed in a guard or an input, in words ---- */

static char report[256];

static void say(const char *text) { memcpy(report + strlen(report), text, strlen(text) + 1); }

static void say_number(const char *before, size_t number, const char *after)
{
    char digits[24] = "", *first = digits + sizeof digits - 1;
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    say(before), say(first), say(after);
}

static void say_name(const char *before, const block *b)
{
    report[0] = 0;
    say(before), say(b->name);
    if (b->index >= 0)
        say_number(" ", (size_t)b->index, "");
    if (b->pe >= 0)
        say_number(" of PE ", (size_t)b->pe, "");
}

static void say_place(const char *before, const block *b, size_t offset)
{
    say(before);
    if (!b->columns) {
        say_number("byte ", offset, "");
        return;
    }
    say_number("row ", offset / b->width / b->columns, "");
    say_number(", column ", offset / b->width % b->columns, "");
}

/* Counts the bytes that differ from `wanted`, which repeats every `period`, and finds the first and the last. */
static size_t changed(const uint8_t *bytes, size_t size, const void *wanted, size_t period, size_t ends[2])
{
    size_t count = 0;
    if (!size || (!memcmp(bytes, wanted, period) && !memcmp(bytes, bytes + period, size - period)))
        return 0;
    for (size_t at = 0; at < size; at++)
        if (bytes[at] != ((const uint8_t *)wanted)[at % period]) {
            if (!count++)
                ends[0] = at;
            ends[1] = at;
        }
    return count;
}

static void check(const block *b)
{
    size_t ends[2] = {0, 0}, count;
    if ((count = changed(b->data + b->size, b->guard, &GUARD, 4, ends))) {
        say_name("a write past the end of ", b);
        if (b->columns)
            say_number(": it has ", b->size / b->width / b->columns, " rows");
        else
            say_number(": it has ", b->size, " bytes");
        say_place(", and what would be ", b, b->size + ends[0]);
        say_place(" to ", b, b->size + ends[1]);
        say(" changed");
    } else if ((count = changed(b->data - b->guard, b->guard, &GUARD, 4, ends))) {
        say_name("a write before the start of ", b);
        say_number(": from ", b->guard - ends[0], " to ");
        say_number("", b->guard - ends[1], " bytes before it");
    } else if (b->original && (count = changed(b->data, b->size, b->original, b->size, ends))) {
        say_name("a write into the input ", b);
        say_place(": from ", b, ends[0]);
        say_place(" to ", b, ends[1]);
    }
    if (count) {
        say_number(" (", count, count == 1 ? " byte)" : " bytes)");
        give_up(report);
    }
}

/* Looks at what a backend's function has left. Its answer is wanted if this gives TILECERT_OK. */
static int returned(int status, const char *message)
{
    if (status)
        return declined(status, message);
    for (size_t i = 0; i < block_count(); i++)
        if (first_block()[i].name)
            check(&first_block()[i]);
    return TILECERT_OK;
}
