/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/shell/window.h"

#include "core/formats/file-io.h"
#include "ui/canvas/cell-cursor.h"
#include "ui/tools/tool.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

struct _BlWindow
{
  GtkApplicationWindow parent;
  BlEditorState *state;
  BlPreview *preview;
  BlCanvas *canvas;
  BlStatusLine *status_line;
};

G_DEFINE_FINAL_TYPE (BlWindow, bl_window, GTK_TYPE_APPLICATION_WINDOW)

static void
update_title (BlWindow *window, BlChange what)
{
  if (!(what & (BL_CHANGED_PROJECT | BL_CHANGED_FILE)))
    return;

  g_autofree char *name = bl_editor_state_dup_name (window->state);
  const char *mark = bl_document_is_modified (bl_window_get_document (window)) ? "• " : "";
  g_autofree char *title = bl_editor_state_is_blank (window->state)
                               ? g_strdup (g_get_application_name ())
                               : g_strdup_printf ("%s%s – %s", mark, name, g_get_application_name ());

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (window))) != 0)
    gtk_window_set_title (GTK_WINDOW (window), title);
}

static void
bl_window_finalize (GObject *object)
{
  g_object_unref (BL_WINDOW (object)->preview);
  g_object_unref (BL_WINDOW (object)->state);
  G_OBJECT_CLASS (bl_window_parent_class)->finalize (object);
}

static void
bl_window_class_init (BlWindowClass *class)
{
  G_OBJECT_CLASS (class)->finalize = bl_window_finalize;
}

static void
bl_window_init (BlWindow *window)
{
  window->state = bl_editor_state_new (&bl_brush_tool);
  window->preview = bl_preview_new (window->state);
  window->canvas = bl_canvas_new (window->state, window->preview);
  window->status_line = bl_status_line_new (window->state);
  bl_cell_cursor_attach (window->canvas, window->state);
  bl_editor_state_observe (window->state, G_CALLBACK (update_title), window);
}

BlWindow *
bl_window_new (GtkApplication *application)
{
  BlWindow *window = g_object_new (BL_TYPE_WINDOW, NULL);

  gtk_application_add_window (application, GTK_WINDOW (window));
  return window;
}

BlEditorState *
bl_window_get_state (BlWindow *window)
{
  return window->state;
}

BlDocument *
bl_window_get_document (BlWindow *window)
{
  return bl_editor_state_get_document (window->state);
}

BlLevelView *
bl_window_get_canvas (BlWindow *window)
{
  return BL_LEVEL_VIEW (window->canvas);
}

BlPreview *
bl_window_get_preview (BlWindow *window)
{
  return window->preview;
}

BlStatusLine *
bl_window_get_status_line (BlWindow *window)
{
  return window->status_line;
}

void
bl_window_run_job (BlWindow *window, const BlJobKind *kind, gpointer data, const char *activity,
                   const char *failure)
{
  g_autoptr (BlJob) job = bl_job_new (kind, window, data);

  bl_status_line_queue_job (window->status_line, job, activity, failure);
}

gboolean
bl_window_end_command (BlWindow *window, const GError *error)
{
  if (error == NULL)
    {
      bl_document_commit (bl_window_get_document (window));
      return TRUE;
    }
  bl_document_cancel (bl_window_get_document (window));
  bl_dialog_tell (window, _ ("Nothing was changed"), error->message);
  return FALSE;
}

BlWindow *
bl_window_show_project (BlWindow *window, const BlProject *project, const char *path, gboolean is_own_file)
{
  if (!bl_editor_state_is_blank (bl_window_get_state (window)))
    window = bl_window_new (gtk_window_get_application (GTK_WINDOW (window)));
  bl_editor_state_open (bl_window_get_state (window), project, path, is_own_file);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

BlWindow *
bl_window_find_with_file (BlWindow *any, const char *path)
{
  for (GList *item = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (any)));
       item != NULL; item = item->next)
    {
      const char *file =
          BL_IS_WINDOW (item->data) ? bl_editor_state_get_file (bl_window_get_state (item->data)) : NULL;

      if (g_strcmp0 (file, path) == 0 || (file != NULL && path != NULL && bl_file_is_same (file, path)))
        return item->data;
    }
  return NULL;
}
