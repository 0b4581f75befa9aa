/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The steps of the bake that a playfield with scroll bands adds. */
#pragma once

#include "core/bake/pack/pack-playfield.h"

/* If the ground has bands and the level has actors, gives those an empty playfield where there is room. */
void bl_line_scroll_provide_ground (BlDisplayPlan *plan, gboolean is_kit);

/* Adds the playfield to the pack, in place of bl_packed_playfield_add_map(). `header` must have its Bobs. */
gboolean bl_line_scroll_add_to_pack (BlPackedPlayfield *packed, BlPackBuilder *builder,
                                     const BlPackHeader *header, GError **error);
