/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog that lays out the status bar, with a picture that follows each key. */
#include "core/bake/text/icons.h"
#include "core/bake/text/text-pictures.h"
#include "core/engine/game/text/status-bar.h"
#include "core/model/game/rules/rule-owner.h"
#include "ui/game/game-dialogs.h"
#include "ui/game/game-draft.h"
#include "ui/game/picture-field.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define ZOOM 2

typedef struct
{
  BlGameDraft draft;
  GtkCheckButton *is_shown;
  GtkEditable *layout;
  GtkWidget *view;
  GtkLabel *warnings;
} Dialog;

static void
refresh (gpointer control, gpointer data)
{
  Dialog *dialog = data;
  BlProject *project = dialog->draft.project;
  g_autoptr (BlTask) task = bl_task_new (NULL);

  /* Whoever lays a bar out wants to see it. */
  if (control == dialog->layout)
    gtk_check_button_set_active (dialog->is_shown, TRUE);
  project->has_status_bar = gtk_check_button_get_active (dialog->is_shown);
  bl_set_string (&bl_project_edit_text (project)->words[BL_WORDS_STATUS_BAR],
                 gtk_editable_get_text (dialog->layout));

  g_autoptr (BlTitle) picture =
      bl_draw_status_bar (project, bl_game_draft_get_screen (&dialog->draft).screen_width, task);

  bl_picture_view_show (dialog->view, picture);
  bl_label_show_warnings (dialog->warnings, task);
}

static void
insert_code (GSimpleAction *action, GVariant *code, gpointer data)
{
  Dialog *dialog = data;
  int position = gtk_editable_get_position (dialog->layout);

  gtk_editable_insert_text (dialog->layout, g_variant_get_string (code, NULL), -1, &position);
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (dialog->layout));
  gtk_editable_set_position (dialog->layout, position);
}

static void
reset (Dialog *dialog)
{
  gtk_editable_set_text (dialog->layout, bl_default_game_text ()->words[BL_WORDS_STATUS_BAR]);
}

/* The code is `before`, the name and `after`, in braces. */
static void
add_item (GMenu *menu, const char *label, const char *before, const char *name, const char *after)
{
  g_autoptr (GString) plain_label = g_string_new (label);
  g_autofree char *code = g_strconcat ("{", before, name, after, "}", NULL);

  g_string_replace (plain_label, "_", "__", 0);

  g_autoptr (GMenuItem) item = g_menu_item_new (plain_label->str, NULL);

  g_menu_item_set_action_and_target (item, "bar.insert", "s", code);
  g_menu_append_item (menu, item);
}

/* Returns the button's menu, which is empty. */
static GMenu *
add_menu_button (GtkBox *row, const char *label, const char *tooltip)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "label", label, "use-underline", TRUE, "menu-model", menu, NULL);

  bl_widget_describe (button, tooltip);
  gtk_box_append (row, button);
  return menu;
}

static void
add_menus (GtkBox *row, const BlProject *project)
{
  g_autoptr (GPtrArray) counters = bl_project_list_counters (project);
  GMenu *numbers = add_menu_button (row, _ ("Cou_nter"), _ ("Insert a counter’s number"));
  GMenu *icons = add_menu_button (row, _ ("_Icon"), _ ("Insert an icon"));
  GMenu *hearts = add_menu_button (row, _ ("Row of _Hearts"), _ ("Insert as many hearts as a counter says"));
  GMenu *styles = add_menu_button (row, _ ("S_tyle"), _ ("Insert an alignment or an ink"));

  for (guint i = 0; i < counters->len; i++)
    {
      add_item (numbers, counters->pdata[i], "", counters->pdata[i], ":2");
      add_item (hearts, counters->pdata[i], "heart*", counters->pdata[i], ":5");
    }
  for (const char *const *name = bl_icon_names (); *name != NULL; name++)
    add_item (icons, *name, "", *name, "");
  for (guint i = 0; i < project->sprites->len; i++)
    {
      const char *name = bl_project_get_sprite (project, i)->name;
      g_autofree char *label = g_strdup_printf (_ ("Sprite “%s”"), name);

      add_item (icons, label, "sprite:", name, "");
    }
  add_item (styles, _ ("Centre What Follows"), "", "centre", "");
  add_item (styles, _ ("Align the Rest to the Right"), "", "right", "");
  add_item (styles, _ ("Letters in Ink 1"), "ink:", "1", "");
  add_item (styles, _ ("Letters in Ink 2"), "ink:", "2", "");
  add_item (styles, _ ("Letters in Ink 3"), "ink:", "3", "");
}

void
bl_status_bar_dialog_open (BlWindow *window)
{
  static const GActionEntry entries[] = { { "insert", insert_code, "s" } };
  Dialog *dialog = bl_game_draft_new (window, sizeof *dialog, _ ("Status Bar"), _ ("Change Status Bar"));
  const BlProject *project = dialog->draft.project;
  GtkGrid *fields = dialog->draft.fields;
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  int width = bl_game_draft_get_screen (&dialog->draft).screen_width;

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), dialog);
  gtk_widget_insert_action_group (GTK_WIDGET (dialog->draft.form), "bar", G_ACTION_GROUP (actions));
  dialog->is_shown = bl_control_watch (
      bl_fields_add_check (fields, _ ("_Show a status bar in levels with a hero"), project->has_status_bar),
      refresh, dialog);
  dialog->view = bl_fields_add (
      fields, NULL, bl_picture_view_new (width, BL_STATUS_HEIGHT, ZOOM, _ ("Picture of the status bar")));
  dialog->layout = bl_control_watch (
      bl_fields_add_entry (fields, _ ("_Layout"), bl_project_get_text (project)->words[BL_WORDS_STATUS_BAR]),
      refresh, dialog);
  gtk_editable_set_position (dialog->layout, -1);

  GtkBox *row = bl_fields_add (fields, _ ("Insert"), bl_row_new ());

  add_menus (row, project);
  bl_row_add_button (row, _ ("_Reset"), G_CALLBACK (reset), dialog);
  bl_fields_add_note (fields,
                      _ ("Type words as they are to appear. The number in a code is how many digits or "
                         "icons it has room for, and any icon can take the heart’s place in a row."));
  dialog->warnings = bl_fields_add_note (fields, "");
  refresh (NULL, dialog);
  gtk_window_present (GTK_WINDOW (dialog->draft.form));
}
