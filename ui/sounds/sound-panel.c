/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Sounds panel, which lists the project's tunes and effects and the stock effects, above the chosen one's
 * details. */
#include "core/model/sound/sound-lookup.h"
#include "ui/shell/panel.h"
#include "ui/sounds/current-sound.h"
#include "ui/sounds/sound-details.h"
#include "ui/widgets/list-input.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define SPACING 6

#define BL_TYPE_SOUND_PANEL (bl_sound_panel_get_type ())
G_DECLARE_FINAL_TYPE (BlSoundPanel, bl_sound_panel, BL, SOUND_PANEL, GtkBox)

struct _BlSoundPanel
{
  GtkBox parent;
  BlEditorState *state;
  GtkListBox *list;
  GtkWidget *scroller;
  GMenuModel *menu;
  int choice;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (BlSoundPanel, bl_sound_panel, GTK_TYPE_BOX)

static void
choose_row (BlSoundPanel *panel, GtkListBoxRow *row)
{
  if (row == NULL || panel->is_showing)
    return;

  g_autoptr (GPtrArray) sounds = bl_editor_list_sounds (panel->state);
  const BlSound *sound = sounds->pdata[gtk_list_box_row_get_index (row)];

  bl_editor_choose_sound (panel->state, sound->kind, sound->name);
}

static void
play_row (BlSoundPanel *panel, GtkListBoxRow *row)
{
  choose_row (panel, row);
  gtk_widget_activate_action (GTK_WIDGET (panel), "win.audition", NULL);
}

/* A number that has been typed takes effect only when its field loses the focus. */
static void
play_clicked (GtkWidget *button, GtkListBoxRow *row)
{
  gtk_widget_grab_focus (GTK_WIDGET (row));
  play_row (BL_SOUND_PANEL (gtk_widget_get_ancestor (button, BL_TYPE_SOUND_PANEL)), row);
}

/* A row has a button, the name and a note. Enter on the row does what the button does. */
static GtkWidget *
make_row (void)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING));
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  GtkWidget *play = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "focusable", FALSE, NULL);
  GtkWidget *note = gtk_label_new (NULL);

  g_signal_connect (play, "clicked", G_CALLBACK (play_clicked), row);
  gtk_widget_add_css_class (note, "details");
  gtk_box_append (box, play);
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                     PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL));
  gtk_box_append (box, note);
  return row;
}

static const char *
describe_role (BlEditorState *state, const BlSound *sound)
{
  const BlProject *project = bl_editor_state_get_project (state);

  if (!bl_project_plays_sound (project, sound))
    return C_ ("sound", "off");
  if (sound->kind == BL_SOUND_EFFECT)
    return !bl_editor_has_stock_name (state, sound) ? C_ ("sound", "effect")
           : bl_editor_owns_sound (state, sound)    ? C_ ("sound", "changed")
                                                    : _ ("stock");
  if (g_str_equal (sound->name, bl_project_get_music (project, BL_MUSIC_OF_GAME)))
    return C_ ("sound", "game’s music");
  return g_str_equal (sound->name, bl_level_get_music (project, bl_editor_state_get_level (state)))
             ? C_ ("sound", "level’s music")
             : C_ ("sound", "tune");
}

static void
show_sound (BlSoundPanel *panel, GtkListBoxRow *row, const BlSound *sound, gboolean is_playing)
{
  GtkWidget *play = gtk_widget_get_first_child (gtk_list_box_row_get_child (row));
  GtkWidget *name = gtk_widget_get_next_sibling (play);
  const char *icon = is_playing ? "media-playback-stop-symbolic" : "media-playback-start-symbolic";
  g_autofree char *tooltip = g_strdup_printf (is_playing ? _ ("Stop “%s”") : _ ("Play “%s”"), sound->name);

  if (g_strcmp0 (icon, gtk_button_get_icon_name (GTK_BUTTON (play))) != 0)
    gtk_button_set_icon_name (GTK_BUTTON (play), icon);
  bl_widget_describe (play, tooltip);
  gtk_label_set_label (GTK_LABEL (name), sound->name);
  gtk_label_set_label (GTK_LABEL (gtk_widget_get_next_sibling (name)), describe_role (panel->state, sound));
  bl_widget_set_css_class (name, "dim-label",
                           !bl_project_plays_sound (bl_editor_state_get_project (panel->state), sound));
}

static void
list_sounds (BlSoundPanel *panel)
{
  g_autoptr (GPtrArray) sounds = bl_editor_list_sounds (panel->state);
  const BlSound *chosen = bl_editor_chosen_sound (panel->state);

  panel->is_showing = TRUE;
  bl_list_set_length (panel->list, (int) sounds->len, make_row);
  for (guint i = 0; i < sounds->len; i++)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (panel->list, (int) i);

      show_sound (panel, row, sounds->pdata[i],
                  sounds->pdata[i] == chosen
                      && bl_editor_state_get_option (panel->state, BL_OPTION_AUDITION));
      if (sounds->pdata[i] == chosen)
        bl_list_select (panel->list, row);
    }
  panel->is_showing = FALSE;
}

/* A sound that is added, or played from the menu, brings the panel to the front. */
static void
state_changed (BlSoundPanel *panel, BlChange what)
{
  int choice = bl_editor_get_sound_choice (panel->state);

  if (!(what & (BL_CHANGED_PROJECT | BL_CHANGED_OPTIONS | BL_CHANGED_LEVEL)))
    return;
  if (gtk_widget_get_mapped (GTK_WIDGET (panel)))
    list_sounds (panel);
  else if (choice != panel->choice || bl_editor_state_get_option (panel->state, BL_OPTION_AUDITION))
    bl_widget_present_page (panel);
  panel->choice = choice;
}

/* A list that has never been shown has no place yet, and the keyboard would pass it by for the volume. */
static gboolean
bl_sound_panel_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (BL_SOUND_PANEL (widget)->list);

  if (direction == GTK_DIR_TAB_FORWARD && row != NULL && gtk_widget_get_focus_child (widget) == NULL)
    return gtk_widget_grab_focus (GTK_WIDGET (row));
  return GTK_WIDGET_CLASS (bl_sound_panel_parent_class)->focus (widget, direction);
}

static void
bl_sound_panel_finalize (GObject *object)
{
  g_object_unref (BL_SOUND_PANEL (object)->state);
  G_OBJECT_CLASS (bl_sound_panel_parent_class)->finalize (object);
}

static void
bl_sound_panel_class_init (BlSoundPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = bl_sound_panel_finalize;
  widget_class->focus = bl_sound_panel_focus;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("sound-panel"));
  gtk_widget_class_bind_template_child (widget_class, BlSoundPanel, list);
  gtk_widget_class_bind_template_child (widget_class, BlSoundPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, BlSoundPanel, menu);
  gtk_widget_class_bind_template_callback (widget_class, choose_row);
  gtk_widget_class_bind_template_callback (widget_class, play_row);
}

static void
bl_sound_panel_init (BlSoundPanel *panel)
{
  gtk_widget_init_template (GTK_WIDGET (panel));
  bl_list_add_menu (panel->list, GTK_BOX (panel), panel->menu);
}

static GtkWidget *
create (BlWindow *window)
{
  BlSoundPanel *panel = g_object_new (BL_TYPE_SOUND_PANEL, NULL);

  panel->state = g_object_ref (bl_window_get_state (window));
  gtk_box_insert_child_after (GTK_BOX (panel), bl_sound_details_new (window), panel->scroller);
  bl_editor_state_observe (panel->state, G_CALLBACK (state_changed), panel);
  g_signal_connect (panel, "map", G_CALLBACK (list_sounds), NULL);
  return GTK_WIDGET (panel);
}

const BlPanel bl_sound_panel = { N_ ("Sounds"), BL_DOCK_BOTTOM_RIGHT, create };
