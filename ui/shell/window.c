/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/shell/window.h"

#include "ui/preview/preview-keys.h"
#include "ui/project/autosave.h"
#include "ui/project/file-watch.h"
#include "ui/project/project-files.h"
#include "ui/project/start-page.h"
#include "ui/shell/actions/action.h"
#include "ui/shell/layout.h"
#include "ui/shell/menu-bar.h"
#include "ui/shell/toolbar.h"
#include "ui/tilesets/source-watch.h"
#include "ui/tools/option-bar.h"
#include "ui/tools/tool-strip.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

struct _BlWindow
{
  GtkApplicationWindow parent;
  BlEditorState *state;
  BlPreview *preview;
  BlCanvas *canvas;
  BlStatusLine *status_bar;

  GtkBox *frame;
  GtkBox *editor_page;
  GtkStack *pages;
  GtkBox *canvas_box;
  GtkBox *canvas_column;
  GtkScrolledWindow *canvas_scroller;
  BlLayout layout;
};

G_DEFINE_FINAL_TYPE (BlWindow, bl_window, GTK_TYPE_APPLICATION_WINDOW)

static void
update_title (BlWindow *window)
{
  g_autofree char *name = bl_editor_state_dup_name (window->state);
  const char *mark = bl_document_is_modified (bl_window_get_document (window)) ? "• " : "";
  g_autofree char *title = bl_editor_state_is_blank (window->state)
                               ? g_strdup (g_get_application_name ())
                               : g_strdup_printf ("%s%s – %s", mark, name, g_get_application_name ());

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (window))) != 0)
    gtk_window_set_title (GTK_WINDOW (window), title);
}

static void
state_changed (BlWindow *window, BlChange what)
{
  if (what & (BL_CHANGED_PROJECT | BL_CHANGED_FILE))
    update_title (window);
  if (what & BL_CHANGED_DOCUMENT && !bl_editor_state_is_blank (window->state))
    {
      if (gtk_stack_get_visible_child (window->pages) != GTK_WIDGET (window->editor_page))
        bl_layout_restore_panels (&window->layout, GTK_WINDOW (window));
      gtk_stack_set_visible_child (window->pages, GTK_WIDGET (window->editor_page));
      gtk_widget_grab_focus (GTK_WIDGET (window->canvas));
    }
}

static void
add_panels (BlWindow *window)
{
  GtkNotebook *const *docks = window->layout.docks;

  for (const BlPanel *const *row = bl_panels; *row != NULL; row++)
    {
      const BlPanel *panel = *row;

      gtk_notebook_append_page (docks[panel->dock], panel->create (window), gtk_label_new (_ (panel->title)));
      gtk_widget_set_visible (GTK_WIDGET (docks[panel->dock]), TRUE);
    }
}

static void
bl_window_unmap (GtkWidget *widget)
{
  bl_layout_save (&BL_WINDOW (widget)->layout, GTK_WINDOW (widget));
  GTK_WIDGET_CLASS (bl_window_parent_class)->unmap (widget);
}

static gboolean
bl_window_close_request (GtkWindow *window)
{
  return bl_window_ask_before_closing (BL_WINDOW (window))
         || GTK_WINDOW_CLASS (bl_window_parent_class)->close_request (window);
}

static void
bl_window_finalize (GObject *object)
{
  g_object_unref (BL_WINDOW (object)->preview);
  g_object_unref (BL_WINDOW (object)->state);
  G_OBJECT_CLASS (bl_window_parent_class)->finalize (object);
}

#define BIND_LAYOUT(id, member)                                                                              \
  gtk_widget_class_bind_template_child_full (widget_class, id, FALSE,                                        \
                                             G_STRUCT_OFFSET (BlWindow, layout.member))

static void
bl_window_class_init (BlWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = bl_window_finalize;
  GTK_WINDOW_CLASS (class)->close_request = bl_window_close_request;
  widget_class->unmap = bl_window_unmap;
  g_type_ensure (BL_TYPE_START_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("window"));
  gtk_widget_class_bind_template_child (widget_class, BlWindow, frame);
  gtk_widget_class_bind_template_child (widget_class, BlWindow, editor_page);
  gtk_widget_class_bind_template_child (widget_class, BlWindow, pages);
  BIND_LAYOUT ("left_split", left_split);
  BIND_LAYOUT ("left_docks", left_docks);
  BIND_LAYOUT ("right_split", right_split);
  gtk_widget_class_bind_template_child (widget_class, BlWindow, canvas_box);
  gtk_widget_class_bind_template_child (widget_class, BlWindow, canvas_column);
  gtk_widget_class_bind_template_child (widget_class, BlWindow, canvas_scroller);
  BIND_LAYOUT ("top_left_dock", docks[BL_DOCK_TOP_LEFT]);
  BIND_LAYOUT ("bottom_left_dock", docks[BL_DOCK_BOTTOM_LEFT]);
  BIND_LAYOUT ("top_right_dock", docks[BL_DOCK_TOP_RIGHT]);
  BIND_LAYOUT ("bottom_right_dock", docks[BL_DOCK_BOTTOM_RIGHT]);
}

static void
bl_window_init (BlWindow *window)
{
  gtk_widget_init_template (GTK_WIDGET (window));
  window->state = bl_editor_state_new ();
  window->preview = bl_preview_new (window->state);
  window->canvas = bl_canvas_new (window->state);
  window->status_bar = bl_status_line_new (window->state);
}

BlWindow *
bl_window_new (GtkApplication *application)
{
  BlWindow *window = g_object_new (BL_TYPE_WINDOW, "application", application, NULL);

  bl_actions_install (window);
  gtk_box_prepend (window->frame, bl_menu_bar_new (window->state));
  gtk_box_append (window->frame, GTK_WIDGET (window->status_bar));
  gtk_box_prepend (window->editor_page, bl_toolbar_new (window->state, bl_window_get_canvas (window)));
  gtk_box_prepend (window->canvas_box, bl_tool_strip_new ());
  gtk_box_prepend (window->canvas_column, bl_option_bar_new (window->state));
  gtk_scrolled_window_set_child (window->canvas_scroller, GTK_WIDGET (window->canvas));
  bl_preview_listen_to (window->preview, GTK_WIDGET (window->canvas));
  add_panels (window);
  bl_widget_name_buttons (window);
  bl_layout_restore_size (GTK_WINDOW (window));
  bl_window_accept_drops (window);
  bl_window_watch_sources (window);
  bl_window_watch_file (window);
  bl_window_start_autosaving (window);
  bl_editor_state_observe (window->state, G_CALLBACK (state_changed), window);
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
bl_window_get_status_bar (BlWindow *window)
{
  return window->status_bar;
}

void
bl_window_run_job (BlWindow *window, const BlJobKind *kind, gpointer data, const char *activity,
                   const char *failure)
{
  g_autoptr (BlJob) job = bl_job_new (kind, window, data);

  bl_status_line_queue_job (window->status_bar, job, activity, failure);
}
