/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The materials that a blockout is painted with. Each is a tile of a tileset with `is_blockout`: one plain
 * colour, with the tile's name and flags. A material's `id` is its tile's, and `index` is its tileset's. */
#pragma once

#include "core/model/blockout/auto-tiler.h"

typedef struct
{
  const char *name;
  BlColour colour;
  guint16 flags;         /* BlFlag */
  gboolean is_invisible; /* an auto layer leaves it out where it has no tile, instead of showing its colour */
} BlMaterial;

/* Adds a blockout tileset with no materials, under a name that no other has. Returns its index, or -1. */
int bl_project_add_blockout_tileset (BlProject *project, const char *name, int cell_width, int cell_height,
                                     GError **error);

/* Returns the index of the first blockout tileset for cells of that size, or -1. */
int bl_project_find_blockout_tileset (const BlProject *project, int cell_width, int cell_height);

/* Returns FALSE if there is no such material. The name is valid until the project changes. */
gboolean bl_project_get_material (const BlProject *project, guint index, guint id, BlMaterial *material);

/* Returns the new material's id, or -1. A colour that the palette lacks is added to it. If that is full, the
 * material takes the nearest entry that no other material has. */
int bl_project_add_material (BlProject *project, guint index, BlMaterial material, GError **error);
void bl_project_set_material (BlProject *project, guint index, guint id, BlMaterial material);

/* Its cells are emptied. The other materials keep their ids. */
void bl_project_remove_material (BlProject *project, guint index, guint id);
