/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compiles a pack's BlVgaBlock records into the form that the player draws fastest, which player/level-file.h
 * describes. */
#pragma once

#include "core/engine/pack/pack.h"

#include <glib.h>

typedef enum
{
  BL_BLOCKS_PLANAR, /* for Mode X */
  BL_BLOCKS_CHUNKY, /* for the composite display */
} BlVgaBlockLayout;

GBytes *bl_dos_compile_blocks (const BlPack *pack, BlVgaBlockLayout layout);

/* The work of drawing one block, for the budget. */
typedef struct
{
  gboolean is_pixels;
  guint instructions; /* of its code; for pixels, those that step from line to line */
  guint port_writes;
} BlVgaBlockEffort;

BlVgaBlockEffort bl_dos_block_effort (const BlPack *pack, guint number, BlVgaBlockLayout layout);
