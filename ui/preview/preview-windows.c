/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/preview/preview-windows.h"

#include "ui/preview/memory-viewer.h"
#include "ui/preview/playback-bar.h"
#include "ui/preview/preview-actions.h"
#include "ui/preview/screen-view.h"

#include <glib/gi18n.h>

#define FIRST_ZOOM 2
#define WINDOWS_KEY "bl-preview-windows"

typedef struct
{
  GtkWindow *preview;
  GtkWindow *memory;
  GtkWidget *screen_view;
  int zoom;
} Windows;

static gboolean
switch_off (GtkWindow *extra, const char *option)
{
  bl_editor_state_set_option (bl_window_get_state (BL_WINDOW (gtk_window_get_transient_for (extra))), option,
                              FALSE);
  return GDK_EVENT_STOP;
}

static GtkWindow *
make_window (BlWindow *window, const char *title, const char *option, GtkWidget *content)
{
  BlPreview *preview = bl_window_get_preview (window);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWindow *extra = g_object_new (GTK_TYPE_WINDOW, "title", title, "transient-for", window,
                                   "destroy-with-parent", TRUE, "child", box, NULL);

  gtk_widget_insert_action_group (GTK_WIDGET (extra), "win", G_ACTION_GROUP (window));
  gtk_widget_add_controller (GTK_WIDGET (extra), bl_preview_shortcuts_new ());
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (box, bl_playback_bar_new (preview));
  gtk_box_append (box, content);
  gtk_box_append (box, bl_playback_hint_new (preview));
  gtk_widget_add_css_class (GTK_WIDGET (extra), "preview-window");
  gtk_window_set_focus (extra, content);
  g_signal_connect (extra, "close-request", G_CALLBACK (switch_off), (gpointer) option);
  return g_object_ref (extra);
}

static void
drop_window (GtkWindow *extra)
{
  gtk_window_destroy (extra);
  g_object_unref (extra);
}

static void
fit_to_zoom (Windows *windows, int zoom)
{
  GtkRequisition size;

  windows->zoom = zoom;
  bl_screen_view_set_natural_zoom (BL_SCREEN_VIEW (windows->screen_view), zoom > 0 ? zoom : FIRST_ZOOM);
  gtk_widget_get_preferred_size (GTK_WIDGET (windows->preview), NULL, &size);
  gtk_window_set_default_size (windows->preview, size.width, size.height);
}

/* The zoom number is a request. It is reset once it is met, so that the same zoom can be asked for again. */
static void
show_preview (BlWindow *window, Windows *windows)
{
  BlEditorState *state = bl_window_get_state (window);
  int zoom = bl_editor_state_get_number (state, BL_NUMBER_PREVIEW_ZOOM);
  gboolean is_new = windows->preview == NULL;

  if (is_new)
    {
      windows->screen_view = bl_screen_view_new (bl_window_get_preview (window), state);
      windows->preview = make_window (window, _ ("Preview"), BL_OPTION_PREVIEW_WINDOW, windows->screen_view);
    }
  if (is_new || zoom > 0)
    {
      fit_to_zoom (windows, zoom > 0 ? zoom : windows->zoom);
      gtk_window_present (windows->preview);
      bl_editor_state_set_number (state, BL_NUMBER_PREVIEW_ZOOM, 0);
    }
}

static void
state_changed (BlWindow *window, BlChange what)
{
  Windows *windows = g_object_get_data (G_OBJECT (window), WINDOWS_KEY);
  BlEditorState *state = bl_window_get_state (window);

  if (!(what & BL_CHANGED_OPTIONS))
    return;
  if (bl_editor_state_get_option (state, BL_OPTION_PREVIEW_WINDOW))
    show_preview (window, windows);
  else
    g_clear_pointer (&windows->preview, drop_window);
  if (!bl_editor_state_get_option (state, BL_OPTION_MEMORY_WINDOW))
    g_clear_pointer (&windows->memory, drop_window);
  else if (windows->memory == NULL)
    {
      windows->memory = make_window (window, _ ("Memory"), BL_OPTION_MEMORY_WINDOW,
                                     bl_memory_viewer_new (bl_window_get_preview (window)));
      gtk_window_present (windows->memory);
    }
}

/* Both windows hold the editor window's actions, and would keep it from ever being disposed of. */
static void
close_both (BlWindow *window, Windows *windows)
{
  g_clear_pointer (&windows->preview, drop_window);
  g_clear_pointer (&windows->memory, drop_window);
}

void
bl_preview_windows_attach (BlWindow *window)
{
  Windows *windows = g_new0 (Windows, 1);

  g_object_set_data_full (G_OBJECT (window), WINDOWS_KEY, windows, g_free);
  g_signal_connect (window, "unrealize", G_CALLBACK (close_both), windows);
  bl_editor_state_observe (bl_window_get_state (window), G_CALLBACK (state_changed), window);
}
