/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/tilesets/current-tiles.h"

#include "core/edit/tools/stamp.h"

guint
bl_current_tileset_index (BlEditorState *state)
{
  guint index = bl_editor_state_get_number (state, BL_NUMBER_TILESET);

  return index < bl_editor_state_get_project (state)->tilesets->len ? index : 0;
}

const BlTileset *
bl_current_tileset (BlEditorState *state)
{
  const BlProject *project = bl_editor_state_get_project (state);

  return project->tilesets->len == 0 ? NULL
                                     : bl_project_get_tileset (project, bl_current_tileset_index (state));
}

GArray *
bl_list_current_tiles (BlEditorState *state)
{
  const BlGrid *stamp = bl_editor_state_get_stamp (state);
  const BlTileset *tileset = bl_current_tileset (state);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (int row = 0; stamp != NULL && tileset != NULL && row < stamp->height; row++)
    for (int column = 0; column < stamp->width; column++)
      {
        BlCell cell = bl_grid_get (stamp, column, row);
        guint id = cell.tile;

        if (cell.tileset == tileset->id && id < tileset->tiles->len
            && g_hash_table_add (seen, GUINT_TO_POINTER (id)))
          g_array_append_val (ids, id);
      }
  return ids;
}

void
bl_choose_tile (BlEditorState *state, guint tileset, guint id)
{
  g_autoptr (BlGrid) stamp = bl_grid_new (1, 1);

  bl_grid_set (stamp, 0, 0,
               (BlCell){ .tileset = bl_project_get_tileset (bl_editor_state_get_project (state), tileset)->id,
                         .tile = id });
  bl_editor_state_set_stamp (state, stamp);
}

BlCell
bl_editor_chosen_tile (BlEditorState *state)
{
  const BlGrid *stamp = bl_editor_state_get_stamp (state);

  return stamp == NULL ? (BlCell){ 0 } : bl_stamp_find_first_tile (stamp);
}
