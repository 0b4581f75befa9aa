/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions on the current tileset, its picture, and the tiles of it that are in the stamp. */
#include "core/model/level/tile-use.h"
#include "ui/art/art-dialog.h"
#include "ui/canvas/canvas.h"
#include "ui/shell/actions/action.h"
#include "ui/tilesets/current-tiles.h"
#include "ui/tilesets/paint-program.h"
#include "ui/tilesets/source-watch.h"
#include "ui/tilesets/tileset-dialogs.h"

#include <glib/gi18n.h>

#define NUMBER_SOUGHT_TILE "sought-tile"
#define NUMBER_USES_SEEN "uses-seen"

static gboolean
has_tileset (BlWindow *window)
{
  return bl_current_tileset (bl_window_get_state (window)) != NULL;
}

static gboolean
has_tiles (BlWindow *window)
{
  g_autoptr (GArray) ids = bl_list_current_tiles (bl_window_get_state (window));

  return ids->len > 0;
}

static gboolean
has_sources (BlWindow *window)
{
  const BlProject *project = bl_editor_state_get_project (bl_window_get_state (window));

  for (guint i = 0; i < project->tilesets->len; i++)
    if (bl_project_get_tileset (project, i)->source != NULL)
      return TRUE;
  return FALSE;
}

static void
replace_picture (BlWindow *window)
{
  bl_window_choose_picture (window, window, bl_window_replace_source, NULL);
}

static void
go_to_next_use (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  const BlProject *project = bl_editor_state_get_project (state);
  guint tileset = bl_current_tileset_index (state);
  g_autoptr (GArray) ids = bl_list_current_tiles (state);
  g_autofree guint *counts = bl_tileset_count_uses (project, tileset);
  guint id = g_array_index (ids, guint, 0);
  int sought = (int) (tileset * BL_MAX_TILES + id);
  guint seen = bl_editor_state_get_number (state, NUMBER_USES_SEEN);
  BlTileUse use;

  if (seen >= counts[id] || sought != bl_editor_state_get_number (state, NUMBER_SOUGHT_TILE))
    seen = 0;
  if (!bl_tile_find_use (project, tileset, id, seen, &use))
    {
      bl_status_line_say (bl_window_get_status_line (window), _ ("No level uses tile %u"), id);
      return;
    }
  bl_editor_state_set_number (state, NUMBER_SOUGHT_TILE, sought);
  bl_editor_state_set_number (state, NUMBER_USES_SEEN, (int) seen + 1);
  bl_editor_state_set_option (state, "tile-uses", TRUE);
  bl_editor_state_set_level_index (state, use.level);
  bl_editor_state_set_layer_id (state, use.layer);
  bl_canvas_centre_on_layer (
      BL_CANVAS (bl_window_get_canvas (window)),
      (BlPoint){ use.pixels.x + use.pixels.width / 2, use.pixels.y + use.pixels.height / 2 });
  bl_status_line_say (bl_window_get_status_line (window), _ ("Use %u of %u: “%s”, layer “%s”"), seen + 1,
                      counts[id], bl_editor_state_get_level (state)->name,
                      bl_editor_state_get_layer (state)->name);
}

const BlAction bl_tileset_actions[] = {
  { "edit-tileset", .activate = bl_window_edit_tileset, .is_enabled = has_tileset },
  { "remove-tileset", .activate = bl_window_remove_tileset, .is_enabled = has_tileset },
  { "edit-tiles", .activate = bl_window_edit_tiles, .is_enabled = has_tiles },
  { "animate-tile", .activate = bl_window_edit_tile_animation, .is_enabled = has_tiles },
  { "use-counts", .option = BL_OPTION_USE_COUNTS },
  { "next-tile-use", { "F3" }, go_to_next_use, .is_enabled = has_tiles },
  { "paint-tileset", .activate = bl_window_open_in_paint_program, .is_enabled = has_tileset },
  { "choose-paint-program", .activate = bl_window_choose_paint_program, .works_when_blank = TRUE },
  { "replace-picture", .activate = replace_picture, .is_enabled = has_tileset },
  { "reload-pictures", { "<Control>t" }, bl_window_reload_sources, .is_enabled = has_sources },
  { NULL },
};
