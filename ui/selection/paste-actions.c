/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Edit menu's actions that paste cells, objects, or a piece with both. */
#include "core/edit/prefabs/paint-piece.h"
#include "core/edit/prefabs/piece.h"
#include "core/edit/tools/brush.h"
#include "core/edit/tools/paste.h"
#include "ui/objects/object-commands.h"
#include "ui/objects/object-editing.h"
#include "ui/prefabs/current-prefab.h"
#include "ui/selection/clipboard.h"
#include "ui/selection/selected-area.h"
#include "ui/shell/actions/action.h"
#include "ui/terrains/terrain-fill.h"
#include "ui/tools/tool.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

static gboolean
holds (const BlProject *clip, BlLayerKind kind)
{
  return clip != NULL && bl_level_get_layer (bl_project_get_level (clip, 0), 0)->kind == kind;
}

/* Opens a command, and returns the clip as a stamp of this project's tiles. If that fails, it closes the
 * command and returns NULL. */
static BlGrid *
begin_paste (BlWindow *window, const BlProject *clip, const char *label)
{
  if (!holds (clip, BL_LAYER_TILES))
    {
      bl_status_line_say (bl_window_get_status_line (window), "%s", _ ("The clipboard holds no cells"));
      return NULL;
    }

  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (GError) error = NULL;
  BlGrid *stamp =
      bl_project_transfer_stamp (bl_document_begin (bl_window_get_document (window), label), clip,
                                 bl_level_get_layer (bl_project_get_level (clip, 0), 0)->grid, task, &error);

  if (stamp == NULL)
    {
      bl_document_end (bl_window_get_document (window), FALSE);
      bl_dialog_tell (window, _ ("The cells could not be pasted"), error->message);
    }
  else if (bl_task_get_warnings (task)[0] != NULL)
    bl_status_line_show_warnings (bl_window_get_status_line (window), bl_task_get_warnings (task));
  return stamp;
}

/* Makes the clip the stamp. It drops the selection, which would keep the stamp from being painted anywhere
 * else. */
static void
paste_as_stamp (BlWindow *window, const BlProject *clip)
{
  BlEditorState *state = bl_window_get_state (window);
  guint tilesets = bl_editor_state_get_project (state)->tilesets->len;
  g_autoptr (BlGrid) stamp = begin_paste (window, clip, _ ("Paste Tileset"));

  if (stamp == NULL)
    return;
  bl_document_end (bl_window_get_document (window),
                   bl_editor_state_get_project (state)->tilesets->len > tilesets);
  bl_editor_state_set_selection (state, NULL);
  bl_editor_state_set_option (state, BL_OPTION_RANDOM, FALSE);
  bl_editor_state_set_option (state, BL_OPTION_PASTED_STAMP, TRUE);
  bl_editor_state_set_stamp (state, stamp);
  bl_editor_state_set_tool (state, &bl_brush_tool);
}

/* Returns a copy of the project with the clip's piece painted at `corner`. If that fails, it says why and
 * returns NULL. */
static BlProject *
try_piece (BlWindow *window, const BlProject *clip, BlPoint corner)
{
  BlEditorState *state = bl_window_get_state (window);
  g_autoptr (BlProject) project = bl_shared_copy (bl_editor_state_get_project (state));
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (BlLevel) piece =
      bl_project_transfer_piece (project, clip, bl_project_get_level (clip, 0), task, &error);

  if (piece == NULL
      || !bl_project_paint_piece (project, bl_editor_state_get_level_index (state), piece, corner, &error))
    {
      bl_dialog_tell (window, _ ("The cells could not be pasted"), error->message);
      return NULL;
    }
  if (bl_task_get_warnings (task)[0] != NULL)
    bl_status_line_show_warnings (bl_window_get_status_line (window), bl_task_get_warnings (task));
  return g_steal_pointer (&project);
}

static void
paste_piece (BlWindow *window, const BlProject *clip)
{
  BlEditorState *state = bl_window_get_state (window);
  g_autoptr (BlProject) trial = try_piece (window, clip, (BlPoint){ 0 });

  if (trial == NULL)
    return;
  bl_editor_state_set_selection (state, NULL);
  bl_editor_hold_clip (state, clip);
  bl_editor_state_set_tool (state, &bl_prefab_tool);
}

static void
say_place_is_outside (BlWindow *window)
{
  bl_status_line_say (bl_window_get_status_line (window), "%s", _ ("The cells’ place is outside this level"));
}

static void
paste_piece_in_place (BlWindow *window, const BlProject *clip, BlPoint corner)
{
  BlEditorState *state = bl_window_get_state (window);
  const BlLevel *piece = bl_project_get_level (clip, 0);
  const BlLevel *level = bl_editor_state_get_level (state);
  g_autoptr (BlSelection) cells =
      bl_selection_new_rect (bl_rect_intersect ((BlRect){ corner.x, corner.y, piece->width, piece->height },
                                                (BlRect){ 0, 0, level->width, level->height }));
  g_autoptr (BlProject) project = cells == NULL ? NULL : try_piece (window, clip, corner);

  if (cells == NULL)
    say_place_is_outside (window);
  if (project == NULL)
    return;
  bl_editor_mend_terrain_in (state, project, level);
  bl_document_replace (bl_window_get_document (window), _ ("Paste"), project);
  bl_editor_state_set_selection (state, cells);
}

static void
paste_cells_in_place (BlWindow *window, const BlProject *clip)
{
  const char *reason = bl_editor_state_why_not_paintable (bl_window_get_state (window));

  if (reason != NULL)
    {
      bl_status_line_say (bl_window_get_status_line (window), "%s", reason);
      return;
    }

  BlEditorState *state = bl_window_get_state (window);
  g_autoptr (BlLevel) before = bl_shared_ref (bl_editor_state_get_level (state));
  g_autoptr (BlGrid) stamp = begin_paste (window, clip, _ ("Paste"));

  if (stamp == NULL)
    return;

  const BlLevel *origin = bl_project_get_level (clip, 0);
  BlPoint corner = { bl_level_get_layer (origin, 0)->offset_x / origin->cell_width,
                     bl_level_get_layer (origin, 0)->offset_y / origin->cell_height };
  BlGrid *grid = bl_layer_edit_grid (bl_editor_state_edit_layer (state));
  g_autoptr (BlBrush) brush = bl_brush_new (bl_editor_state_get_project (state),
                                            bl_editor_state_get_level (state), stamp, (BlBrushSettings){ 0 });
  g_autoptr (BlSelection) painted = bl_selection_new_painted (stamp);
  g_autoptr (BlSelection) pasted = bl_selection_move (painted, corner, bl_grid_bounds (grid));
  BlPoint middle = { corner.x + stamp->width / 2, corner.y + stamp->height / 2 };

  bl_window_end_with_transitions (window, before, bl_brush_drag (brush, grid, middle, middle));
  bl_editor_state_set_selection (state, pasted);
  if (pasted == NULL)
    say_place_is_outside (window);
}

static void
paste_clip_in_place (gpointer window, const BlProject *clip)
{
  BlPoint corner;

  if (!gtk_widget_get_realized (window))
    return;
  if (clip != NULL && bl_clip_get_piece_corner (clip, &corner))
    paste_piece_in_place (window, clip, corner);
  else
    paste_cells_in_place (window, clip);
}

static void
paste_objects (BlWindow *window, const BlProject *clip)
{
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (GError) error = NULL;

  if (!bl_editor_paste_objects (bl_window_get_state (window), clip, task, &error))
    {
      bl_dialog_tell (window, _ ("The objects could not be pasted"), error->message);
      return;
    }
  bl_editor_state_set_tool (bl_window_get_state (window), &bl_object_tool);
  if (bl_task_get_warnings (task)[0] != NULL)
    bl_status_line_show_warnings (bl_window_get_status_line (window), bl_task_get_warnings (task));
}

static void
paste_clip (gpointer window, const BlProject *clip)
{
  BlPoint corner;

  if (!gtk_widget_get_realized (window))
    return;
  if (clip != NULL && bl_clip_get_piece_corner (clip, &corner))
    paste_piece (window, clip);
  else if (holds (clip, BL_LAYER_OBJECTS))
    paste_objects (window, clip);
  else
    paste_as_stamp (window, clip);
}

static void
paste (BlWindow *window)
{
  bl_clipboard_read_clip (gtk_widget_get_clipboard (GTK_WIDGET (window)), paste_clip, window);
}

static void
paste_in_place (BlWindow *window)
{
  bl_clipboard_read_clip (gtk_widget_get_clipboard (GTK_WIDGET (window)), paste_clip_in_place, window);
}

const BlAction bl_paste_actions[] = {
  { "paste", { "<Control>v" }, paste },
  { "paste-in-place", { "<Control><Shift>v" }, paste_in_place },
  { NULL },
};
