/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the art that levels have in common, and groups it by the levels that use it. */
#pragma once

#include "core/bake/packed/level-parts.h"

/* Groups are a multiple of this long. */
#define BL_ART_ALIGNMENT 16

/* The units of a group, in its order, where one level has them. */
typedef struct
{
  guint level;
  GArray *units; /* BlArtUnit */
} BlGroupUser;

typedef struct
{
  guint bytes;
  GByteArray *block; /* as the shared file has it */
  GArray *users;     /* BlGroupUser, by level */
} BlSharedGroup;

/* Returns an array of BlSharedGroup, none longer than `most_bytes`, for an array of BlLevelParts. Cards share
 * nothing. A unit that is longer than a group is cut. In a group, the units whose sizes are a multiple of
 * BL_ART_ALIGNMENT come first. */
GArray *bl_find_shared_art (const GPtrArray *levels, guint most_bytes, gboolean is_big_endian);
