/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A Wang set has terrains, and says which of them each tile of a tileset shows at its corners and edges. */
#pragma once

#include "core/base/shared.h"
#include "core/model/art/palette.h"

#define BL_MAX_TERRAINS 254 /* in a set */

typedef enum
{
  BL_WANG_CORNERS,
  BL_WANG_EDGES,
  BL_WANG_MIXED,
} BlWangKind;

/* The places go clockwise as in Tiled, so edges are even and corners odd. */
typedef enum
{
  BL_WANG_TOP,
  BL_WANG_TOP_RIGHT,
  BL_WANG_RIGHT,
  BL_WANG_BOTTOM_RIGHT,
  BL_WANG_BOTTOM,
  BL_WANG_BOTTOM_LEFT,
  BL_WANG_LEFT,
  BL_WANG_TOP_LEFT,
  BL_WANG_PLACES,
} BlWangPlace;

/* This holds a terrain's number, from 1, for each place of a tile, or 0 for none. */
typedef struct
{
  guint8 terrains[BL_WANG_PLACES];
} BlWangId;

typedef struct
{
  char *name;
  BlColour colour; /* of its marks in the editor */
  guint16 flags;   /* BlFlag */
} BlWangTerrain;

typedef struct
{
  BlShared shared;
  char *name;
  BlWangKind kind;
  GArray *terrains; /* BlWangTerrain; the array owns the names */
  GArray *ids;      /* BlWangId, by tile; it may be shorter than the tileset */
} BlWangSet;

/* This NULL-terminated list names the kinds, both in our files and in Tiled's. */
extern const char *const bl_wang_kind_names[];

BlWangSet *bl_wang_set_new (const char *name, BlWangKind kind);

/* Returns the new terrain's number. */
guint bl_wang_set_add_terrain (BlWangSet *set, const char *name, BlColour colour);

BlWangId bl_wang_set_get_id (const BlWangSet *set, guint tile);
void bl_wang_set_put_id (BlWangSet *set, guint tile, BlWangId id);

gboolean bl_wang_id_is_empty (BlWangId id);

/* The text is eight numbers with commas between them, both in our files and in Tiled's. */
char *bl_wang_id_to_string (BlWangId id);
gboolean bl_wang_id_from_string (const char *text, guint terrain_count, BlWangId *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlWangSet, bl_shared_unref)
