/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sprite dialog's list of animations, with the chosen one's name and repeat count. */
#include "core/edit/art/sprite-edits.h"
#include "ui/sprites/sprite-parts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define PARTS_KEY "bl-parts"
#define SPACING 6
#define NAME_CHARACTERS 10

typedef struct
{
  BlSpriteDraft *draft;
  GtkListBox *list;
  GtkEditable *name;
  GtkWidget *remove_button;
  GtkCheckButton *loops;
  GtkSpinButton *repeat;
  gboolean is_showing;
} Parts;

static GtkLabel *
get_label (GtkListBox *list, int index)
{
  if (gtk_list_box_get_row_at_index (list, index) == NULL)
    gtk_list_box_append (list, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                             "margin-start", SPACING, NULL));
  return GTK_LABEL (gtk_list_box_row_get_child (gtk_list_box_get_row_at_index (list, index)));
}

static void
draft_changed (GObject *widget)
{
  Parts *parts = g_object_get_data (widget, PARTS_KEY);
  const BlSprite *sprite = bl_sprite_draft_get_sprite (parts->draft);
  const char *name = bl_sprite_draft_get_animation (parts->draft)->name;
  guint repeat = bl_sprite_draft_get_animation (parts->draft)->repeat;
  int count = (int) sprite->animations->len;

  parts->is_showing = TRUE;
  for (int i = 0; i < count; i++)
    gtk_label_set_text (get_label (parts->list, i), bl_sprite_get_animation (sprite, i)->name);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (parts->list, count)) != NULL;)
    gtk_list_box_remove (parts->list, GTK_WIDGET (row));
  gtk_list_box_select_row (parts->list,
                           gtk_list_box_get_row_at_index (parts->list, (int) parts->draft->animation));
  if (!g_str_equal (gtk_editable_get_text (parts->name), name))
    gtk_editable_set_text (parts->name, name);
  gtk_widget_set_sensitive (parts->remove_button, count > 1);
  gtk_check_button_set_active (parts->loops, repeat == 0);
  gtk_spin_button_set_value (parts->repeat, MAX (repeat, 1));
  gtk_widget_set_sensitive (GTK_WIDGET (parts->repeat), repeat > 0);
  parts->is_showing = FALSE;
}

static void
row_selected (GtkWidget *list, GtkListBoxRow *row, const Parts *parts)
{
  if (row != NULL && !parts->is_showing)
    bl_sprite_draft_choose (parts->draft, gtk_list_box_row_get_index (row), 0);
}

static void
name_changed (gpointer entry, gpointer data)
{
  const Parts *parts = data;

  if (parts->is_showing)
    return;
  bl_set_string (&bl_sprite_draft_edit_animation (parts->draft)->name, gtk_editable_get_text (entry));
  bl_sprite_draft_commit (parts->draft);
}

static void
repeat_changed (gpointer control, gpointer data)
{
  const Parts *parts = data;

  if (parts->is_showing)
    return;
  bl_sprite_draft_edit_animation (parts->draft)->repeat =
      gtk_check_button_get_active (parts->loops) ? 0 : gtk_spin_button_get_value_as_int (parts->repeat);
  bl_sprite_draft_commit (parts->draft);
}

static GtkWidget *
make_repeat_row (Parts *parts)
{
  GtkBox *row = bl_row_new ();

  parts->loops = bl_control_watch (gtk_check_button_new_with_label (_ ("Loops")), repeat_changed, parts);
  parts->repeat =
      bl_control_watch (gtk_spin_button_new_with_range (1, BL_MAX_REPEAT, 1), repeat_changed, parts);
  bl_widget_describe (parts->repeat, _ ("How many times it plays, before it holds its last frame"));
  gtk_widget_set_hexpand (GTK_WIDGET (parts->loops), TRUE);
  gtk_box_append (row, GTK_WIDGET (parts->loops));
  gtk_box_append (row, gtk_label_new (_ ("Plays")));
  gtk_box_append (row, GTK_WIDGET (parts->repeat));
  return GTK_WIDGET (row);
}

static void
add_animation (BlSpriteDraft *draft)
{
  g_autofree char *name = bl_sprite_suggest_animation (bl_sprite_draft_get_sprite (draft));

  bl_sprite_add_animation (bl_sprite_draft_edit_sprite (draft), name);
  draft->animation = G_MAXUINT;
  bl_sprite_draft_commit (draft);
}

static void
remove_animation (BlSpriteDraft *draft)
{
  g_ptr_array_remove_index (bl_sprite_draft_edit_sprite (draft)->animations, draft->animation);
  bl_sprite_draft_commit (draft);
}

GtkWidget *
bl_animation_list_new (BlSpriteDraft *draft)
{
  GtkBox *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", SPACING,
                                 "hexpand", FALSE, NULL);
  GtkBox *above = bl_row_new ();
  GtkWidget *heading =
      g_object_new (GTK_TYPE_LABEL, "label", _ ("Animations"), "xalign", 0.0, "hexpand", TRUE, NULL);
  Parts *parts = g_new (Parts, 1);

  *parts = (Parts){ draft, g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL),
                    g_object_new (GTK_TYPE_ENTRY, "width-chars", NAME_CHARACTERS, "name", "animation-name",
                                  NULL) };
  gtk_widget_add_css_class (heading, "heading");
  gtk_box_append (above, heading);
  bl_row_add_icon (above, "list-add-symbolic", _ ("Add an animation"), G_CALLBACK (add_animation), draft);
  parts->remove_button = bl_row_add_icon (above, "list-remove-symbolic", _ ("Remove the animation"),
                                          G_CALLBACK (remove_animation), draft);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (parts->list), GTK_ACCESSIBLE_RELATION_LABELLED_BY, heading,
                                  NULL, -1);
  bl_widget_describe (parts->name, _ ("The animation’s name. The game chooses idle, walk, jump and climb, "
                                      "with or without -left, -right, -up or -down."));
  g_signal_connect (parts->list, "row-selected", G_CALLBACK (row_selected), parts);
  gtk_box_append (column, GTK_WIDGET (above));
  gtk_box_append (column, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", parts->list, "vexpand", TRUE,
                                        "has-frame", TRUE, "hscrollbar-policy", GTK_POLICY_NEVER, NULL));

  GtkBox *below = bl_row_new ();

  gtk_widget_set_hexpand (GTK_WIDGET (parts->name), TRUE);
  gtk_box_append (below, gtk_label_new (_ ("Called")));
  gtk_box_append (below, bl_control_watch (parts->name, name_changed, parts));
  gtk_box_append (column, GTK_WIDGET (below));
  gtk_box_append (column, make_repeat_row (parts));
  g_object_set_data_full (G_OBJECT (column), PARTS_KEY, parts, g_free);
  bl_sprite_draft_observe (draft, G_CALLBACK (draft_changed), column);
  return GTK_WIDGET (column);
}
