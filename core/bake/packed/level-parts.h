/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A level or a card as its machine holds it in memory, ready to be packed. */
#pragma once

#include "core/bake/bake.h"

/* A tile, a mask or another picture, which other levels may have too. Unless it is relocated, both numbers
 * are even. */
typedef struct
{
  guint32 offset; /* in the graphics */
  guint32 bytes;
} BlArtUnit;

/* Each of the four sections is a multiple of four bytes long. */
typedef struct
{
  const BlPackHeader *header; /* in the host's byte order; it must outlive the parts */
  GBytes *preface;            /* what the player wants to know before it takes any memory */
  GBytes *tables;
  GBytes *grids;
  GBytes *graphics;
  GArray *units; /* BlArtUnit, in order; the game must never write to them */
  guint form;    /* 0 or 1, on a machine that has two forms of graphics; only the same form is shared */
} BlLevelParts;

/* Returns the parts of a pack that is loaded as it was baked, as on the Amiga. The preface is its header. */
BlLevelParts *bl_level_parts_new (const BlBake *bake);
void bl_level_parts_free (BlLevelParts *parts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlLevelParts, bl_level_parts_free)
