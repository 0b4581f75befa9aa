/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions that choose a pixel tool, add, paint and merge tiles, and save the painting to its picture. */
#include "core/edit/pixels/merge-tiles.h"
#include "core/edit/pixels/new-tiles.h"
#include "core/formats/reload.h"
#include "ui/pixels/pixel-dialog.h"
#include "ui/pixels/pixel-options.h"
#include "ui/shell/actions/action.h"
#include "ui/tilesets/current-tiles.h"
#include "ui/tilesets/paint-program.h"
#include "ui/tools/tool.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

static void
take_up (BlWindow *window, BlPixelMode mode)
{
  bl_choose_pixel_mode (bl_window_get_state (window), mode);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.tool", "s", "pixels");
}

static void
take_pencil (BlWindow *window)
{
  take_up (window, BL_PIXEL_PENCIL);
}

static void
take_line (BlWindow *window)
{
  take_up (window, BL_PIXEL_LINE);
}

static void
take_fill (BlWindow *window)
{
  take_up (window, BL_PIXEL_FILL);
}

static void
take_picker (BlWindow *window)
{
  take_up (window, BL_PIXEL_PICKER);
}

static gboolean
has_art (BlWindow *window)
{
  const BlTileset *tileset = bl_current_tileset (bl_window_get_state (window));

  return tileset != NULL && !tileset->is_blockout;
}

static gboolean
has_tile (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  BlCell cell = bl_editor_chosen_tile (state);
  const BlTile *tile = bl_project_cell_tile (bl_editor_state_get_project (state), cell);

  return tile != NULL && !bl_rect_is_empty (tile->box)
         && !bl_project_cell_tileset (bl_editor_state_get_project (state), cell)->is_blockout;
}

static gboolean
is_painted (BlWindow *window)
{
  return has_art (window) && bl_current_tileset (bl_window_get_state (window))->edits != NULL;
}

static void
paint_tile (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  BlCell cell = bl_editor_chosen_tile (state);
  g_autofree char *title = g_strdup_printf (_ ("Pixels of Tile %u"), cell.tile);

  bl_pixel_dialog_open (window, title, state,
                        bl_pixel_view_new (state, bl_window_get_document (window),
                                           (BlPixelSurface){ .tileset = cell.tileset }, cell.tile));
}

/* Without a tileset of art to add to, the tile is one for the level's cells. */
static BlCell
add_blank_tile_to (BlProject *project, BlWindow *window, GError **error)
{
  BlEditorState *state = bl_window_get_state (window);

  if (!has_art (window))
    return bl_project_add_tile_for_cell (project, bl_editor_state_get_level (state), 0, error);

  BlTileset *tileset = bl_project_edit_tileset (project, bl_current_tileset_index (state));
  int id = bl_tileset_add_blank_tile (tileset, error);

  return id < 0 ? (BlCell){ 0 } : (BlCell){ .tile = id, .tileset = tileset->id };
}

static void
add_blank_tile (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  g_autoptr (BlProject) project = bl_shared_copy (bl_editor_state_get_project (state));
  g_autoptr (GError) error = NULL;
  g_autoptr (BlGrid) stamp = bl_grid_new (1, 1);
  BlCell cell = add_blank_tile_to (project, window, &error);

  if (cell.tileset == 0)
    {
      bl_dialog_tell (window, _ ("No tile was added"), error->message);
      return;
    }
  bl_document_replace (bl_window_get_document (window), _ ("Add Tile"), project);
  bl_grid_set (stamp, 0, 0, cell);
  bl_choose_stamp (state, stamp);
  bl_status_line_say (bl_window_get_status_line (window), _ ("Added tile %u. Double-click it to paint it"),
                      cell.tile);
}

static void
merge_tiles (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  BlStatusLine *status = bl_window_get_status_line (window);
  g_autoptr (BlProject) project = bl_shared_copy (bl_editor_state_get_project (state));
  guint count = bl_project_merge_equal_tiles (project, bl_current_tileset_index (state));

  if (count == 0)
    {
      bl_status_line_say (status, "%s", _ ("There are no equal tiles to merge"));
      return;
    }
  bl_document_replace (bl_window_get_document (window), _ ("Merge Tiles"), project);
  bl_status_line_say (
      status, ngettext ("Merged %u tile into an equal one", "Merged %u tiles into equal ones", count), count);
}

static void
save_as_png (gpointer window, const char *path, gpointer unused)
{
  bl_window_save_sheet (window, path);
}

static void
ask_for_png (gpointer window, BlAnswer answer, gpointer unused)
{
  if (answer == BL_ANSWER_ACCEPT)
    bl_window_ask_where_to_save_sheet (window, save_as_png);
}

static void
offer_png (BlWindow *window, const GError *error)
{
  g_autofree char *details = g_strdup_printf (
      _ ("%s.\n\nThe tileset can be saved as a PNG, which then becomes its picture."), error->message);
  BlQuestion question = { _ ("The picture was not saved"), details, _ ("Save as a _PNG…") };

  bl_dialog_ask (window, &question, ask_for_png, NULL);
}

static void
save_to_picture (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  BlStatusLine *status = bl_window_get_status_line (window);
  g_autoptr (BlProject) project = bl_shared_copy (bl_editor_state_get_project (state));
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (GError) error = NULL;

  if (bl_current_tileset (state)->source == NULL)
    bl_window_ask_where_to_save_sheet (window, save_as_png);
  else if (!bl_tileset_write_back (project, bl_current_tileset_index (state), task, &error))
    offer_png (window, error);
  else
    {
      g_autofree char *name = g_filename_display_basename (bl_current_tileset (state)->source);

      bl_document_replace (bl_window_get_document (window), _ ("Save to Picture"), project);
      bl_status_line_show_warnings (status, bl_task_get_warnings (task));
      bl_status_line_say (status, _ ("Saved the painted pixels to %s"), name);
    }
}

const BlAction bl_pixel_actions[] = {
  { "pencil", { BL_KEY_PENCIL }, take_pencil },
  { "pixel-line", { BL_KEY_PIXEL_LINE }, take_line },
  { "pixel-fill", { BL_KEY_PIXEL_FILL }, take_fill },
  { "pick-colour", { BL_KEY_PICKER }, take_picker },
  { "new-tiles", .option = BL_OPTION_NEW_TILES },
  { "paint-tile", .activate = paint_tile, .is_enabled = has_tile },
  { "add-blank-tile", .activate = add_blank_tile },
  { "merge-tiles", .activate = merge_tiles, .is_enabled = has_art },
  { "save-to-picture", .activate = save_to_picture, .is_enabled = is_painted },
  { NULL },
};
