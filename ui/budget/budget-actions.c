/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The action that turns a layer's offset cells into scenery actors, to save memory. */
#include "core/edit/layers/scenery-edits.h"
#include "ui/shell/actions/action.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

static gboolean
has_tile_layer (BlWindow *window)
{
  const BlLayer *layer = bl_editor_state_get_layer (bl_window_get_state (window));

  return layer != NULL && layer->kind == BL_LAYER_TILES;
}

static void
make_scenery (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  BlDocument *document = bl_window_get_document (window);
  const char *obstacle = bl_editor_state_why_not_paintable (state);
  guint count = bl_layer_count_scenery (bl_editor_state_get_project (state),
                                        bl_editor_state_get_level (state), bl_editor_state_get_layer (state));
  g_autoptr (GError) error = NULL;

  if (obstacle != NULL || count == 0)
    {
      bl_status_line_say (bl_window_get_status_line (window), "%s",
                          obstacle != NULL ? obstacle
                                           : _ ("The layer has no offset cells that can become actors"));
      return;
    }
  if (bl_project_make_scenery (bl_document_begin (document, _ ("Turn Cells into Actors")),
                               bl_editor_state_get_level_index (state), bl_editor_state_get_layer_id (state),
                               &error)
      == 0)
    {
      bl_document_cancel (document);
      bl_dialog_tell (window, _ ("The cells cannot become actors"), error->message);
      return;
    }
  bl_document_commit (document);
  bl_status_line_say (bl_window_get_status_line (window),
                      ngettext ("%u cell is now a scenery actor", "%u cells are now scenery actors", count),
                      count);
}

const BlAction bl_budget_actions[] = {
  { "make-scenery", .activate = make_scenery, .is_enabled = has_tile_layer },
  { NULL },
};
