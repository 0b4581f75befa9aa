/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads a palette file, and shows each way of taking its colours before one is chosen. */
#include "core/edit/palette/palette-edits.h"
#include "core/edit/palette/palette-import.h"
#include "core/formats/palettes/palette-reader.h"
#include "ui/art/sheet-view.h"
#include "ui/palette/palette-dialogs.h"
#include "ui/palette/swatches.h"
#include "ui/tilesets/current-tiles.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

#define DATA_KEY "bl-load-palette"
#define VIEW_WIDTH 540
#define VIEW_HEIGHT 200

enum
{
  WAY_MATCH,
  WAY_KEEP_NUMBERS,
  WAY_APPEND,
};

typedef struct
{
  char *path;
  BlPalette palette;
  GtkDropDown *way;
  BlSwatches *swatches;
  BlSheetView *view;
} Loading;

static void
free_loading (gpointer loading)
{
  g_free (((Loading *) loading)->path);
  g_free (loading);
}

static BlProject *
work_out (BlEditorState *state, const Loading *loading, BlTask *task)
{
  BlProject *project = bl_shared_copy (bl_editor_state_get_project (state));
  guint way = gtk_drop_down_get_selected (loading->way);
  g_autofree char *name = g_filename_display_basename (loading->path);

  if (way == WAY_APPEND)
    bl_palette_append (&project->palette, &loading->palette, name, task);
  else
    bl_project_take_palette (project, &loading->palette, way == WAY_MATCH);
  return project;
}

static void
show_result (GtkWindow *form)
{
  const Loading *loading = g_object_get_data (G_OBJECT (form), DATA_KEY);
  BlEditorState *state = bl_window_get_state (BL_WINDOW (gtk_window_get_transient_for (form)));
  g_autoptr (BlProject) project = work_out (state, loading, NULL);

  bl_swatches_show (loading->swatches, &project->palette, NULL, bl_editor_state_get_hardware (state));
  if (project->tilesets->len > 0)
    bl_sheet_view_set_picture (loading->view,
                               bl_project_get_tileset (project, bl_current_tileset_index (state))->sheet,
                               &project->palette);
}

static gboolean
apply (gpointer window, BlForm *form, gpointer loading)
{
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (BlProject) project = work_out (bl_window_get_state (window), loading, task);

  bl_document_replace (bl_window_get_document (window), _ ("Load Palette"), project);
  if (bl_task_get_warnings (task)[0] != NULL)
    bl_status_line_show_warnings (bl_window_get_status_line (window), bl_task_get_warnings (task));
  return TRUE;
}

static void
ask_how (gpointer window, gpointer data, BlJob *job)
{
  if (bl_job_get_error (job) != NULL)
    return;

  const char *const ways[] = { _ ("Replace the palette; the art takes the nearest colours"),
                               _ ("Replace the palette; the art keeps its entry numbers"),
                               _ ("Add the colours that the palette lacks"), NULL };
  BlForm *form = bl_form_new (window, _ ("Load a Palette"), _ ("_Load"));
  GtkGrid *fields = bl_form_get_fields (form);
  Loading *loading = g_memdup2 (data, sizeof *loading);

  loading->path = g_strdup (loading->path);
  loading->way = bl_fields_add_choice (fields, _ ("_How"), ways, WAY_MATCH);
  bl_fields_add_note (fields, _ ("Locked and reserved entries stay as they are."));
  loading->swatches = bl_fields_add (fields, NULL, bl_swatches_new (FALSE));
  loading->view = bl_sheet_view_new ();
  bl_fields_add (fields, NULL,
                 g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", loading->view, "has-frame", TRUE, "vexpand",
                               TRUE, "min-content-width", VIEW_WIDTH, "min-content-height", VIEW_HEIGHT,
                               NULL));
  g_object_set_data (G_OBJECT (form), DATA_KEY, loading);
  bl_form_on_accept (form, apply, loading, free_loading);
  g_signal_connect_object (loading->way, "notify::selected", G_CALLBACK (show_result), form,
                           G_CONNECT_SWAPPED);
  show_result (GTK_WINDOW (form));
  gtk_window_present (GTK_WINDOW (form));
}

static gboolean
read_palette (gpointer data, BlTask *task, GError **error)
{
  Loading *loading = data;

  return bl_palette_load (loading->path, &loading->palette, task, error)
         && bl_task_advance (task, 1, 1, error);
}

static void
file_chosen (gpointer window, const char *path, gpointer unused)
{
  static const BlJobKind kind = { read_palette, ask_how, free_loading };
  Loading *loading = g_new0 (Loading, 1);

  loading->path = g_strdup (path);
  bl_window_run_job (window, &kind, loading, _ ("Reading the palette…"), _ ("The palette could not be read"));
}

void
bl_window_load_palette (BlWindow *window)
{
  g_autofree char *nearby = bl_editor_state_suggest_path (bl_window_get_state (window), "");
  BlFileRequest request = { GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Choose a Palette File or a Picture"),
                            _ ("_Open"), nearby };

  bl_dialog_choose_file (window, &request, file_chosen, NULL);
}
