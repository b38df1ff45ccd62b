/* All that differs between revisions. CCTRL and pitches need no entry: in 0.58.4 they are always 0. */
#include <string.h>

#include "pto.h"

static const pto_revision REVISIONS[] = {
    {.name = "0.58.4", .column_layout = TILECERT_ROW_MAJOR},
    {
        .name = "0.59",
        .any_cooperative_size = true,
        .shared_b_turned = true,
        .shared_scales_fixed = true,
        .strict_shared_tiles = true,
        .short_m32 = true,
        .column_layout = TILECERT_CUBE_N8,
        .maxima_follow_d = true,
    },
    {.name = NULL},
};

const pto_revision *pto_revision_named(const char *name)
{
    for (const pto_revision *revision = REVISIONS; revision->name; revision++)
        if (!strcmp(revision->name, name))
            return revision;
    return NULL;
}
