/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Preview panel: the machine's screen, its buttons, and whether the project fits. */
#include "core/base/error.h"
#include "ui/preview/playback-bar.h"
#include "ui/preview/preview-actions.h"
#include "ui/preview/preview-windows.h"
#include "ui/preview/screen-frame.h"
#include "ui/preview/screen-view.h"
#include "ui/shell/panel.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define BL_TYPE_PREVIEW_PANEL (bl_preview_panel_get_type ())
G_DECLARE_FINAL_TYPE (BlPreviewPanel, bl_preview_panel, BL, PREVIEW_PANEL, GtkBox)

struct _BlPreviewPanel
{
  GtkBox parent;
  BlWindow *window;
  GtkWidget *screen_view;
  GtkWidget *hint;
  GtkImage *verdict_icon;
  GtkLabel *verdict;
  GtkLabel *count;
  GtkLabel *cause;
  GtkMenuButton *warnings;
  GtkButton *mute;
};

G_DEFINE_FINAL_TYPE (BlPreviewPanel, bl_preview_panel, GTK_TYPE_BOX)

static char *
describe_fit (const BlBudget *budget, const char *level)
{
  const char *tightest = NULL;
  gint64 most = -1;

  for (guint i = 0; i < budget->len; i++)
    {
      const BlCost *cost = &g_array_index (budget, BlCost, i);
      gint64 percent = cost->used * 100 / MAX (cost->limit, 1);

      if (percent > most && (cost->level == NULL || g_str_equal (cost->level, level)))
        {
          most = percent;
          tightest = cost->name;
        }
    }
  return tightest == NULL ? g_strdup (_ ("Fits"))
                          : g_strdup_printf (_ ("Fits: %s %d%%"), tightest, (int) most);
}

static char *
describe_verdict (const BlVerdict *verdict, const char *level)
{
  if (g_error_matches (verdict->error, BL_ERROR, BL_ERROR_DOES_NOT_FIT))
    return g_strdup (_ ("Will not fit"));
  if (verdict->error != NULL)
    return g_strdup (_ ("Cannot be exported"));
  return verdict->budget == NULL ? g_strdup (_ ("Baking…")) : describe_fit (verdict->budget, level);
}

static void
show_warnings (BlPreviewPanel *panel, const BlVerdict *verdict)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  if (verdict->error != NULL)
    g_strv_builder_add (builder, verdict->error->message);
  if (verdict->warnings != NULL)
    g_strv_builder_addv (builder, (const char **) verdict->warnings);

  g_auto (GStrv) all = g_strv_builder_end (builder);
  g_autofree char *count = g_strdup_printf ("%u", g_strv_length (all));

  bl_label_show (panel->count, g_strv_length (all) > 1 ? count : NULL);
  bl_label_show (panel->cause, all[0]);
  bl_warnings_button_set_list (panel->warnings, (const char *const *) all);
}

static void
verdict_changed (BlPreviewPanel *panel, BlPreview *preview)
{
  const BlVerdict *verdict = bl_preview_get_verdict (preview);
  gboolean is_bad = verdict->error != NULL;
  g_autofree char *text =
      describe_verdict (verdict, bl_editor_state_get_level (bl_window_get_state (panel->window))->name);

  gtk_label_set_label (panel->verdict, text);
  gtk_image_set_from_icon_name (panel->verdict_icon, is_bad                    ? "dialog-error-symbolic"
                                                     : verdict->budget != NULL ? "object-select-symbolic"
                                                                               : NULL);
  bl_widget_set_css_class (panel->verdict_icon, "error", is_bad);
  bl_widget_set_css_class (panel->verdict_icon, "success", !is_bad);
  show_warnings (panel, verdict);
}

static void
state_changed (BlPreviewPanel *panel, BlChange what)
{
  BlEditorState *state = bl_window_get_state (panel->window);
  gboolean is_docked = !bl_editor_state_get_option (state, BL_OPTION_PREVIEW_WINDOW);

  if (!(what & BL_CHANGED_OPTIONS))
    return;
  gtk_button_set_icon_name (panel->mute, bl_editor_state_get_option (state, BL_OPTION_MUTE)
                                             ? "audio-volume-muted-symbolic"
                                             : "audio-volume-high-symbolic");
  gtk_widget_set_visible (panel->screen_view, is_docked);
  gtk_widget_set_visible (panel->hint, is_docked);
}

static void
bl_preview_panel_class_init (BlPreviewPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("preview-panel"));
  gtk_widget_class_bind_template_child (widget_class, BlPreviewPanel, verdict_icon);
  gtk_widget_class_bind_template_child (widget_class, BlPreviewPanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, BlPreviewPanel, count);
  gtk_widget_class_bind_template_child (widget_class, BlPreviewPanel, cause);
  gtk_widget_class_bind_template_child (widget_class, BlPreviewPanel, warnings);
  gtk_widget_class_bind_template_child (widget_class, BlPreviewPanel, mute);
}

static void
bl_preview_panel_init (BlPreviewPanel *panel)
{
  gtk_widget_init_template (GTK_WIDGET (panel));
}

static GtkWidget *
create (BlWindow *window)
{
  BlPreviewPanel *panel = g_object_new (BL_TYPE_PREVIEW_PANEL, NULL);
  BlPreview *preview = bl_window_get_preview (window);

  panel->window = window;
  bl_preview_restore_mute (bl_window_get_state (window));
  panel->screen_view = bl_screen_view_new (preview, bl_window_get_state (window));
  panel->hint = bl_playback_hint_new (preview);
  gtk_box_prepend (GTK_BOX (panel), panel->hint);
  gtk_box_prepend (GTK_BOX (panel), panel->screen_view);
  gtk_box_prepend (GTK_BOX (panel), bl_playback_bar_new (preview));
  bl_editor_state_observe (bl_window_get_state (window), G_CALLBACK (state_changed), panel);
  bl_preview_windows_attach (window);
  bl_screen_frame_attach (bl_window_get_state (window), bl_window_get_canvas (window), preview);
  g_signal_connect_object (preview, "verdict-changed", G_CALLBACK (verdict_changed), panel,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (panel);
}

const BlPanel bl_preview_panel = { N_ ("Preview"), BL_DOCK_TOP_RIGHT, create };
