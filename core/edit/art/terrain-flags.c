/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/art/terrain-flags.h"

guint16
bl_tileset_find_terrain_flags (const BlTileset *tileset, guint tile)
{
  guint16 flags = 0;

  for (guint i = 0; tileset != NULL && i < tileset->wang_sets->len; i++)
    {
      const BlWangSet *set = tileset->wang_sets->pdata[i];
      BlWangId id = bl_wang_set_get_id (set, tile);

      for (int place = 0; place < BL_WANG_PLACES; place++)
        if (id.terrains[place] != 0)
          flags |= g_array_index (set->terrains, BlWangTerrain, id.terrains[place] - 1).flags;
    }
  return flags;
}

void
bl_tileset_follow_terrain_flags (BlTileset *tileset, const BlTileset *before)
{
  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      BlTile *tile = bl_tileset_edit_tile (tileset, id);
      guint16 old = bl_tileset_find_terrain_flags (before, id);
      guint16 now = bl_tileset_find_terrain_flags (tileset, id);

      tile->flags = (tile->flags & ~(old & ~now)) | (now & ~old);
    }
}

/* Returns the set's tileset for changing, and in `before` a snapshot of it. */
static BlTileset *
edit_tileset_of (BlProject *project, guint set, BlTileset **before)
{
  guint tileset, index;

  bl_project_find_wang_set (project, set, &tileset, &index);
  *before = bl_shared_ref (bl_project_get_tileset (project, tileset));
  return bl_project_edit_tileset (project, tileset);
}

void
bl_project_set_terrain_flags (BlProject *project, guint set, guint terrain, guint16 flags)
{
  g_autoptr (BlTileset) before = NULL;
  BlTileset *tileset = edit_tileset_of (project, set, &before);

  g_array_index (bl_project_edit_wang_set (project, set)->terrains, BlWangTerrain, terrain - 1).flags = flags;
  bl_tileset_follow_terrain_flags (tileset, before);
}

void
bl_project_mark_terrain_tile (BlProject *project, guint set, guint tile, BlWangId id)
{
  g_autoptr (BlTileset) before = NULL;
  BlTileset *tileset = edit_tileset_of (project, set, &before);

  bl_wang_set_put_id (bl_project_edit_wang_set (project, set), tile, id);
  bl_tileset_follow_terrain_flags (tileset, before);
}
