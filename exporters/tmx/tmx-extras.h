/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tiled's cells have neither offsets nor flags, so a tile layer can need extra objects that carry them. They
 * are found before the map is written, because its first tag says how many ids it uses. */
#pragma once

#include "core/model/project/project.h"

/* Neighbouring cells of one row that have the same flags of their own. */
typedef struct
{
  BlRect pixels;
  guint16 flags;
  gboolean ignores_defaults;
} BlTmxFlagRun;

/* Each array that is not empty becomes one object layer. Both are in reading order. */
typedef struct
{
  GArray *tile_objects; /* BlPlacement: the cells that are written as objects instead */
  GArray *flag_runs;    /* BlTmxFlagRun */
} BlTmxExtras;

/* An object layer has none. */
BlTmxExtras *bl_tmx_extras_find (const BlProject *project, const BlLevel *level, const BlLayer *layer);
void bl_tmx_extras_free (BlTmxExtras *extras);
