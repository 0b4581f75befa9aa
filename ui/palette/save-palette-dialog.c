/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Asks for a format and a file, and writes the palette there. */
#include "core/formats/palettes/palette-writer.h"
#include "core/formats/write-guard.h"
#include "ui/palette/palette-dialogs.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

#define NUMBER_FORMAT "palette-format"

/* An extension that the user typed wins over the format that was chosen before. */
static void
file_chosen (gpointer window, const char *path, gpointer unused)
{
  BlEditorState *state = bl_window_get_state (window);
  const BlProject *project = bl_editor_state_get_project (state);
  const BlPaletteFormat *format = bl_palette_format_for_path (path);
  g_autofree char *title = bl_editor_state_dup_name (state);
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GError) error = NULL;

  if (format == NULL)
    format = &bl_palette_formats[bl_editor_state_get_number (state, NUMBER_FORMAT)];

  g_autoptr (GBytes) file = format->write (&project->palette, title);

  if (bl_write_file (path, file, project, NULL, &error))
    bl_status_line_say (bl_window_get_status_line (window), _ ("Saved the palette as “%s”"), name);
  else
    bl_dialog_tell (window, _ ("The palette was not saved"), error->message);
}

static gboolean
format_chosen (gpointer window, BlForm *form, gpointer choice)
{
  BlEditorState *state = bl_window_get_state (window);
  guint index = gtk_drop_down_get_selected (choice);
  g_autofree char *path = bl_editor_state_suggest_path (state, bl_palette_formats[index].extension);
  BlFileRequest request = { GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Save the Palette"), _ ("_Save"), path };

  bl_editor_state_set_number (state, NUMBER_FORMAT, (int) index);
  bl_dialog_choose_file (window, &request, file_chosen, NULL);
  return TRUE;
}

void
bl_window_save_palette (BlWindow *window)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  BlForm *form = bl_form_new (window, _ ("Palette Format"), _ ("_Save…"));

  for (const BlPaletteFormat *format = bl_palette_formats; format->label != NULL; format++)
    g_ptr_array_add (labels, _ (format->label));
  bl_form_on_accept (
      form, format_chosen,
      bl_fields_add_choice (bl_form_get_fields (form), _ ("_Format"), (const char **) labels->pdata,
                            bl_editor_state_get_number (bl_window_get_state (window), NUMBER_FORMAT)),
      NULL);
  gtk_window_present (GTK_WINDOW (form));
}
