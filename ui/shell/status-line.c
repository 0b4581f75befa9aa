/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/shell/status-line.h"

#include "ui/tools/tool.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define MESSAGE_SECONDS 5

/* The progress bar is updated this often, and a job that ends sooner is never shown. */
#define PROGRESS_MILLISECONDS 150

typedef struct
{
  BlJob *job;
  char *activity;
  char *failure;
} Entry;

struct _BlStatusLine
{
  GtkBox parent;
  BlEditorState *state;
  GQueue jobs;   /* Entry; the first is running */
  BlJob *warner; /* the job whose warnings show, or NULL */
  guint message_timer;
  guint progress_timer;

  GtkLabel *message;
  GtkWidget *job_box;
  GtkLabel *activity;
  GtkProgressBar *progress;
  GtkMenuButton *warnings;
  GtkLabel *pointer;
  GtkLabel *size;
};

G_DEFINE_FINAL_TYPE (BlStatusLine, bl_status_line, GTK_TYPE_BOX)

static void
show_hint (BlStatusLine *line)
{
  const BlTool *tool = bl_editor_state_get_tool (line->state);
  const char *obstacle = tool->paints_cells ? bl_editor_state_why_not_paintable (line->state) : NULL;

  if (line->message_timer != 0 || bl_editor_state_is_blank (line->state))
    return;
  gtk_label_set_label (line->message, obstacle != NULL ? obstacle : _ (tool->hint));
  bl_widget_set_css_class (line->message, "dim-label", obstacle == NULL);
}

static void
show_level_warnings (BlStatusLine *line)
{
  g_auto (GStrv) warnings =
      bl_job_dup_level_warnings (line->warner, bl_editor_state_get_level (line->state)->name);

  bl_warnings_button_set (line->warnings, (const char *const *) warnings);
}

static void
state_changed (BlStatusLine *line, BlChange what)
{
  const BlLevel *level = bl_editor_state_get_level (line->state);
  const BlPoint *cell = bl_editor_state_get_pointer (line->state);
  g_autofree char *position =
      cell == NULL ? g_strdup ("") : g_strdup_printf (_ ("Cell %d, %d"), cell->x, cell->y);
  g_autofree char *size = g_strdup_printf (_ ("%d×%d cells of %d×%d"), level->width, level->height,
                                           level->cell_width, level->cell_height);

  gtk_label_set_label (line->pointer, position);
  gtk_label_set_label (line->size, bl_editor_state_is_blank (line->state) ? "" : size);
  if (what & BL_CHANGED_LEVEL && line->warner != NULL)
    show_level_warnings (line);
  show_hint (line);
}

static void
end_message (gpointer data)
{
  BlStatusLine *line = data;

  line->message_timer = 0;
  gtk_label_set_label (line->message, "");
  show_hint (line);
}

void
bl_status_line_say (BlStatusLine *line, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  gtk_label_set_label (line->message, text);
  gtk_widget_remove_css_class (GTK_WIDGET (line->message), "dim-label");
  g_clear_handle_id (&line->message_timer, g_source_remove);
  line->message_timer = g_timeout_add_once (MESSAGE_SECONDS * 1000, end_message, line);
}

void
bl_status_line_add (BlStatusLine *line, GtkWidget *widget)
{
  gtk_box_insert_child_after (GTK_BOX (line), widget, GTK_WIDGET (line->warnings));
}

void
bl_status_line_show_warnings (BlStatusLine *line, const char *const *warnings)
{
  g_clear_object (&line->warner);
  bl_warnings_button_set (line->warnings, warnings);
}

static void
free_entry (gpointer data)
{
  Entry *entry = data;

  g_object_unref (entry->job);
  g_free (entry->activity);
  g_free (entry->failure);
  g_free (entry);
}

static gboolean
show_progress (gpointer data)
{
  BlStatusLine *line = data;
  const Entry *entry = g_queue_peek_head (&line->jobs);
  double done = bl_job_get_progress (entry->job);

  gtk_label_set_label (line->activity, entry->activity);
  if (done > 0)
    gtk_progress_bar_set_fraction (line->progress, done);
  else
    gtk_progress_bar_pulse (line->progress);
  gtk_widget_set_visible (line->job_box, TRUE);
  return G_SOURCE_CONTINUE;
}

static void
start_next_job (BlStatusLine *line)
{
  const Entry *entry = g_queue_peek_head (&line->jobs);

  g_clear_handle_id (&line->progress_timer, g_source_remove);
  gtk_widget_set_visible (line->job_box, FALSE);
  if (entry == NULL)
    return;
  line->progress_timer = g_timeout_add (PROGRESS_MILLISECONDS, show_progress, line);
  bl_job_start (entry->job);
}

static void
job_ended (BlStatusLine *line, BlJob *job)
{
  Entry *entry = g_queue_pop_head (&line->jobs);
  const GError *error = bl_job_get_error (job);

  if (bl_job_get_warnings (job)[0] != NULL)
    {
      g_set_object (&line->warner, job);
      show_level_warnings (line);
    }
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    bl_status_line_say (line, "%s", _ ("Cancelled"));
  else if (error != NULL)
    bl_dialog_tell (gtk_widget_get_root (GTK_WIDGET (line)), entry->failure, error->message);
  free_entry (entry);
  start_next_job (line);
}

void
bl_status_line_queue_job (BlStatusLine *line, BlJob *job, const char *activity, const char *failure)
{
  Entry entry = { g_object_ref (job), g_strdup (activity), g_strdup (failure) };

  g_signal_connect_object (job, "ended", G_CALLBACK (job_ended), line, G_CONNECT_SWAPPED);
  g_queue_push_tail (&line->jobs, g_memdup2 (&entry, sizeof entry));
  if (line->jobs.length == 1)
    start_next_job (line);
}

gboolean
bl_status_line_is_busy (BlStatusLine *line)
{
  return !g_queue_is_empty (&line->jobs);
}

static void
cancel_job (BlStatusLine *line)
{
  const Entry *entry = g_queue_peek_head (&line->jobs);

  if (entry != NULL)
    bl_job_cancel (entry->job);
}

static void
bl_status_line_dispose (GObject *object)
{
  BlStatusLine *line = BL_STATUS_LINE (object);

  cancel_job (line);
  g_queue_clear_full (&line->jobs, free_entry);
  g_clear_handle_id (&line->message_timer, g_source_remove);
  g_clear_handle_id (&line->progress_timer, g_source_remove);
  g_clear_object (&line->warner);
  g_clear_object (&line->state);
  G_OBJECT_CLASS (bl_status_line_parent_class)->dispose (object);
}

static void
bl_status_line_class_init (BlStatusLineClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = bl_status_line_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("status-line"));
  gtk_widget_class_bind_template_child (widget_class, BlStatusLine, message);
  gtk_widget_class_bind_template_child (widget_class, BlStatusLine, job_box);
  gtk_widget_class_bind_template_child (widget_class, BlStatusLine, activity);
  gtk_widget_class_bind_template_child (widget_class, BlStatusLine, progress);
  gtk_widget_class_bind_template_child (widget_class, BlStatusLine, warnings);
  gtk_widget_class_bind_template_child (widget_class, BlStatusLine, pointer);
  gtk_widget_class_bind_template_child (widget_class, BlStatusLine, size);
  gtk_widget_class_bind_template_callback (widget_class, cancel_job);
}

static void
bl_status_line_init (BlStatusLine *line)
{
  gtk_widget_init_template (GTK_WIDGET (line));
}

BlStatusLine *
bl_status_line_new (BlEditorState *state)
{
  BlStatusLine *line = g_object_new (BL_TYPE_STATUS_LINE, NULL);

  line->state = g_object_ref (state);
  bl_editor_state_observe (state, G_CALLBACK (state_changed), line);
  return line;
}
