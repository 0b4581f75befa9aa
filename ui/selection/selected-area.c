/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/selection/selected-area.h"

#include "core/edit/prefabs/piece.h"
#include "ui/terrains/terrain-fill.h"
#include "ui/tools/tool.h"

#include <glib/gi18n.h>

gboolean
bl_editor_has_area_on_all_layers (BlEditorState *state)
{
  return bl_editor_state_get_option (state, BL_OPTION_ALL_LAYERS)
         && bl_editor_state_get_selection (state) != NULL && !bl_editor_state_get_tool (state)->edits_objects;
}

BlLevelArea
bl_editor_get_area (BlEditorState *state, const BlSelection *cells)
{
  const BlLevel *level = bl_editor_state_get_level (state);
  guint layer_id = bl_editor_state_get_layer_id (state);

  if (bl_editor_state_get_option (state, BL_OPTION_ALL_LAYERS))
    return bl_level_area_on_all_layers (level, cells, layer_id);
  return bl_level_area_on_layer (level, cells, layer_id);
}

gboolean
bl_editor_can_change_area (BlEditorState *state)
{
  return bl_editor_state_get_tool (state)->selects_cells && bl_editor_state_get_selection (state) != NULL
         && (bl_editor_has_area_on_all_layers (state) || bl_editor_state_why_not_paintable (state) == NULL);
}

void
bl_editor_flip_area (BlEditorState *state, BlFlip flip)
{
  BlDocument *document = bl_editor_state_get_document (state);
  BlLevelArea area = bl_editor_get_area (state, bl_editor_state_get_selection (state));
  g_autoptr (BlSelection) flipped = bl_selection_flip (area.cells, flip);
  g_autoptr (BlLevel) before = bl_shared_ref (bl_editor_state_get_level (state));
  const BlProject *project = bl_document_begin (document, _ ("Flip Cells"));
  BlLevel *level = bl_editor_state_edit_level (state);
  g_autoptr (BlIds) ids = bl_level_area_find_objects (project, level, area);

  bl_level_area_flip (project, level, area, ids, flip);
  bl_editor_mend_terrain (state, before);
  bl_document_commit (document);
  bl_editor_state_set_selection (state, flipped);
}

BlLevel *
bl_window_copy_piece (BlWindow *window, BlLevelArea area)
{
  BlEditorState *state = bl_window_get_state (window);
  BlLevel *piece =
      bl_piece_copy (bl_editor_state_get_project (state), bl_editor_state_get_level (state), area);

  if (piece == NULL)
    bl_status_line_say (bl_window_get_status_line (window), "%s",
                        _ ("The selection has no cells or objects"));
  return piece;
}

gboolean
bl_window_is_editing_objects (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  const BlLayer *layer = bl_editor_state_get_layer (state);

  return bl_editor_state_get_tool (state)->edits_objects
         || (layer != NULL && layer->kind == BL_LAYER_OBJECTS);
}

void
bl_window_end_with_transitions (BlWindow *window, const BlLevel *before, gboolean has_changed)
{
  if (has_changed)
    bl_editor_mend_terrain (bl_window_get_state (window), before);
  bl_document_end (bl_window_get_document (window), has_changed);
}
