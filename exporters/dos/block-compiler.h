/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns a pack's stamps into the form that the player draws fastest. player/level-file.h describes it. */
#pragma once

#include "core/engine/pack/pack.h"

#include <glib.h>

typedef enum
{
  BL_BLOCKS_PLANAR, /* for Mode X */
  BL_BLOCKS_CHUNKY, /* for the composite display */
} BlVgaBlockLayout;

/* With the glyphs. */
guint bl_dos_count_blocks (const BlPack *pack);

GBytes *bl_dos_compile_blocks (const BlPack *pack, BlVgaBlockLayout layout);

/* What it takes to draw one. */
typedef struct
{
  gboolean is_pixels;
  guint instructions; /* of its code; for pixels, those that step from line to line */
  guint port_writes;
} BlVgaBlockEffort;

BlVgaBlockEffort bl_dos_block_effort (const BlPack *pack, guint number, BlVgaBlockLayout layout);
