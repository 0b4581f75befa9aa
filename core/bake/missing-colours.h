/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds out whether updates have brought colours into a bake that only a new bake can give a register. */
#pragma once

#include "core/bake/bake.h"

typedef struct
{
  guint counts[BL_MAX_PLAYFIELDS];
} BlBakedTileCounts;

BlBakedTileCounts bl_bake_count_tiles (const BlBake *bake);

/* Looks at the tiles that were baked since they were counted. */
gboolean bl_bake_misses_colours (const BlBake *bake, BlBakedTileCounts since);
