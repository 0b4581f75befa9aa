/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/terrains/terrain-flags-dialog.h"

#include "core/edit/art/terrain-flags.h"
#include "ui/canvas/overlays/flag-symbols.h"
#include "ui/terrains/terrain-tool.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

#define FLAG_ROWS 8

static const BlWangTerrain *
get_terrain (BlEditorState *state)
{
  return &g_array_index (bl_terrain_tool_get_set (state, NULL)->terrains, BlWangTerrain,
                         bl_terrain_tool_get_terrain (state) - 1);
}

static gboolean
accept (gpointer window, BlForm *form, gpointer checks)
{
  BlEditorState *state = bl_window_get_state (window);
  BlTerrainSettings chosen = bl_terrain_tool_get_settings (state, 0);
  guint16 flags = 0;

  for (int bit = 0; bit < BL_FLAG_COUNT; bit++)
    flags |= gtk_check_button_get_active (
                 GTK_CHECK_BUTTON (gtk_grid_get_child_at (checks, bit / FLAG_ROWS, bit % FLAG_ROWS)))
             << bit;
  if (flags == get_terrain (state)->flags)
    return TRUE;
  bl_project_set_terrain_flags (
      bl_document_begin (bl_window_get_document (window), _ ("Change Terrain Flags")), chosen.set,
      chosen.terrain, flags);
  return bl_window_end_command (window, NULL);
}

void
bl_terrain_flags_dialog (BlWindow *window)
{
  const BlWangTerrain *terrain = get_terrain (bl_window_get_state (window));
  g_autofree char *title = g_strdup_printf (_ ("Flags of “%s”"), terrain->name);
  BlForm *form = bl_form_new (window, title, _ ("_Apply"));
  GtkGrid *checks = bl_fields_add (bl_form_get_fields (form), NULL, bl_fields_new ());

  for (int bit = 0; bit < BL_FLAG_COUNT; bit++)
    gtk_grid_attach (checks,
                     g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (bl_flag_labels[bit]), "active",
                                   terrain->flags >> bit & 1, NULL),
                     bit / FLAG_ROWS, bit % FLAG_ROWS, 1, 1);
  bl_fields_add_note (bl_form_get_fields (form),
                      _ ("Every tile that shows this terrain gets them, also where it is painted already."));
  bl_form_on_accept (form, accept, checks, NULL);
  gtk_window_present (GTK_WINDOW (form));
}
