/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialogs that edit a tileset's name, grid and offset, and that confirm its removal. */
#include "core/model/level/tile-use.h"
#include "ui/art/grid-fields.h"
#include "ui/art/sheet-view.h"
#include "ui/tilesets/current-tiles.h"
#include "ui/tilesets/tileset-dialogs.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

#define DATA_KEY "bl-tileset-dialog"
#define VIEW_WIDTH 540
#define VIEW_HEIGHT 340
#define COLUMN_GAP 18

typedef struct
{
  GtkEditable *name;
  BlGridFields grid; /* all NULL for tiles that are not on a grid */
  GtkSpinButton *offset_x;
  GtkSpinButton *offset_y;
  GtkCheckButton *matches_palette;
  BlSheetView *view;
} Dialog;

static BlSheetGrid
get_grid (const BlTileset *tileset)
{
  return (BlSheetGrid){ tileset->tile_width, tileset->tile_height, tileset->margin, tileset->spacing };
}

static void
grid_changed (BlForm *form)
{
  const Dialog *dialog = g_object_get_data (G_OBJECT (form), DATA_KEY);

  bl_sheet_view_set_grid (dialog->view, bl_grid_fields_get (&dialog->grid));
  bl_form_set_problem (form, NULL);
}

static gboolean
apply (gpointer window, BlForm *form, gpointer data)
{
  const Dialog *dialog = data;
  BlEditorState *state = bl_window_get_state (window);
  g_autoptr (BlProject) project = bl_shared_copy (bl_editor_state_get_project (state));
  guint index = bl_current_tileset_index (state);
  BlTileset *tileset = bl_project_edit_tileset (project, index);
  BlSheetGrid before = get_grid (tileset);
  BlSheetGrid grid = before;
  g_autoptr (GError) error = NULL;

  if (*gtk_editable_get_text (dialog->name) != '\0')
    bl_set_string (&tileset->name, gtk_editable_get_text (dialog->name));
  tileset->offset_x = bl_field_get_number (dialog->offset_x);
  tileset->offset_y = bl_field_get_number (dialog->offset_y);
  tileset->matches_palette = gtk_check_button_get_active (dialog->matches_palette);
  if (dialog->grid.width != NULL)
    {
      bl_grid_fields_update (&dialog->grid);
      grid = bl_grid_fields_get (&dialog->grid);
    }
  if (memcmp (&grid, &before, sizeof grid) != 0 && !bl_project_regrid_tileset (project, index, grid, &error))
    bl_form_set_problem (form, error->message);
  else
    bl_document_replace (bl_window_get_document (window), _ ("Change Tileset"), project);
  return error == NULL;
}

void
bl_window_edit_tileset (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  const BlTileset *tileset = bl_current_tileset (state);
  BlForm *form = bl_form_new (window, _ ("Tileset Properties"), _ ("_OK"));
  GtkBox *columns =
      bl_fields_add (bl_form_get_fields (form), NULL, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, COLUMN_GAP));
  GtkGrid *fields = bl_fields_new ();
  Dialog *dialog = g_new0 (Dialog, 1);
  g_autofree char *source = tileset->source == NULL ? g_strdup (_ ("The picture is only in the project."))
                                                    : g_filename_display_name (tileset->source);

  g_object_set_data (G_OBJECT (form), DATA_KEY, dialog);
  bl_form_on_accept (form, apply, dialog, g_free);
  dialog->view = bl_sheet_view_new ();
  bl_sheet_view_set_picture (dialog->view, tileset->sheet, &bl_editor_state_get_project (state)->palette);
  dialog->name = bl_fields_add_entry (fields, _ ("_Name"), tileset->name);
  if (bl_tileset_is_on_grid (tileset))
    {
      dialog->grid = bl_fields_add_grid (fields, G_CALLBACK (grid_changed), form);
      bl_grid_fields_set (&dialog->grid, get_grid (tileset));
      grid_changed (form);
    }
  dialog->offset_x = bl_fields_add_number (fields, _ ("Offset _right"), -BL_MAX_POSITION, BL_MAX_POSITION,
                                           tileset->offset_x);
  dialog->offset_y =
      bl_fields_add_number (fields, _ ("Offset _down"), -BL_MAX_POSITION, BL_MAX_POSITION, tileset->offset_y);
  dialog->matches_palette =
      bl_fields_add_check (fields, _ ("Reloads match the _palette"), tileset->matches_palette);
  gtk_label_set_max_width_chars (bl_fields_add_note (fields, source), 1);
  gtk_widget_set_hexpand (GTK_WIDGET (fields), FALSE);
  gtk_box_append (columns, GTK_WIDGET (fields));
  gtk_box_append (columns, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", dialog->view, "has-frame", TRUE,
                                         "hexpand", TRUE, "vexpand", TRUE, "min-content-width", VIEW_WIDTH,
                                         "min-content-height", VIEW_HEIGHT, NULL));
  gtk_window_present (GTK_WINDOW (form));
}

static void
removal_answered (gpointer window, BlAnswer answer, gpointer unused)
{
  BlEditorState *state = bl_window_get_state (window);
  guint index = bl_current_tileset_index (state);

  if (answer != BL_ANSWER_ACCEPT)
    return;
  /* The stamp would name other tiles afterwards. */
  bl_editor_state_set_stamp (state, NULL);
  bl_project_remove_tileset (bl_document_begin (bl_window_get_document (window), _ ("Remove Tileset")),
                             index);
  bl_document_commit (bl_window_get_document (window));
}

void
bl_window_remove_tileset (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  const BlProject *project = bl_editor_state_get_project (state);
  const BlTileset *tileset = bl_current_tileset (state);
  g_autofree guint *counts = bl_tileset_count_uses (project, bl_current_tileset_index (state));
  guint frames = bl_tileset_count_sprite_frames (project, bl_current_tileset_index (state));
  guint uses = 0;

  for (guint id = 0; id < tileset->tiles->len; id++)
    uses += counts[id];

  g_autofree char *heading = g_strdup_printf (_ ("Remove “%s”?"), tileset->name);
  g_autofree char *details = g_strdup_printf (
      _ ("Cells and objects that lose their tile: %u\nFrames that sprites lose: %u"), uses, frames);

  if (uses + frames == 0)
    removal_answered (window, BL_ANSWER_ACCEPT, NULL);
  else
    bl_dialog_ask (window, &(BlQuestion){ heading, details, _ ("_Remove") }, removal_answered, NULL);
}
