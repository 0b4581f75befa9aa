/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/preview/playback-bar.h"

#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define BL_TYPE_PLAYBACK_BAR (bl_playback_bar_get_type ())
G_DECLARE_FINAL_TYPE (BlPlaybackBar, bl_playback_bar, BL, PLAYBACK_BAR, GtkBox)

struct _BlPlaybackBar
{
  GtkBox parent;
  GtkButton *play;
};

G_DEFINE_FINAL_TYPE (BlPlaybackBar, bl_playback_bar, GTK_TYPE_BOX)

static void
show_playback (BlPlaybackBar *bar, BlPreview *preview)
{
  gboolean is_playing = bl_preview_get_playback (preview) == BL_PLAYBACK_PLAYING;
  const char *icon = is_playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";

  if (g_strcmp0 (icon, gtk_button_get_icon_name (bar->play)) != 0)
    gtk_button_set_icon_name (bar->play, icon);
  bl_widget_describe (bar->play, is_playing ? _ ("Pause (F7)") : _ ("Play (F7)"));
}

static void
bl_playback_bar_class_init (BlPlaybackBarClass *class)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (class), BL_TEMPLATE ("playback-bar"));
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (class), BlPlaybackBar, play);
}

static void
bl_playback_bar_init (BlPlaybackBar *bar)
{
  gtk_widget_init_template (GTK_WIDGET (bar));
  bl_widget_name_buttons (bar);
}

GtkWidget *
bl_playback_bar_new (BlPreview *preview)
{
  BlPlaybackBar *bar = g_object_new (BL_TYPE_PLAYBACK_BAR, NULL);

  g_signal_connect_object (preview, "screen-changed", G_CALLBACK (show_playback), bar, G_CONNECT_SWAPPED);
  show_playback (bar, preview);
  return GTK_WIDGET (bar);
}

static char *
describe (BlPreview *preview)
{
  const BlWorld *world = bl_preview_get_world (preview);

  if (world == NULL)
    return g_strdup ("");
  if (bl_preview_get_playback (preview) == BL_PLAYBACK_PAUSED)
    return g_strdup_printf (_ ("Paused at frame %u. F8 steps, with the keys held."), world->frame);
  if (world->pack->header->is_card)
    return g_strdup (_ ("Enter goes on. Shift+F6 restarts the level."));
  if (bl_preview_is_recording (preview))
    return g_strdup (_ ("Recording. F9 stops and saves."));
  if (bl_preview_get_elsewhere (preview) != NULL)
    return g_strdup_printf (_ ("In “%s”. Shift+F6 goes back."), bl_preview_get_elsewhere (preview));
  if (world->hero.tuning == NULL)
    return g_strdup (_ ("Arrow keys scroll"));
  return g_strdup (world->hero.tuning->is_platformer && (world->hero.tuning->jump_keys & BL_KEY_FIRE)
                       ? _ ("Arrow keys move, and Enter jumps")
                       : _ ("Arrow keys move"));
}

static void
show_hint (GtkLabel *hint, BlPreview *preview)
{
  g_autofree char *text = describe (preview);

  if (!g_str_equal (text, gtk_label_get_label (hint)))
    gtk_label_set_label (hint, text);
}

GtkWidget *
bl_playback_hint_new (BlPreview *preview)
{
  GtkWidget *hint =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (hint, "details");
  gtk_widget_add_css_class (hint, "preview-hint");
  g_signal_connect_object (preview, "screen-changed", G_CALLBACK (show_hint), hint, G_CONNECT_SWAPPED);
  show_hint (GTK_LABEL (hint), preview);
  return hint;
}
