/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/shell/actions/command-search.h"

#include "ui/shell/actions/command-list.h"
#include "ui/shell/actions/menu-bar.h"
#include "ui/widgets/list-input.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

/* More rows than this would make typing lag. */
#define MOST_ROWS 50
#define SPACING 8

#define BL_TYPE_COMMAND_SEARCH (bl_command_search_get_type ())
G_DECLARE_FINAL_TYPE (BlCommandSearch, bl_command_search, BL, COMMAND_SEARCH, GtkPopover)

struct _BlCommandSearch
{
  GtkPopover parent;
  GPtrArray *commands;
  GPtrArray *found;
  GtkEditable *query;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (BlCommandSearch, bl_command_search, GTK_TYPE_POPOVER)

static GtkWidget *
make_row (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  GtkWidget *path =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_START, NULL);

  gtk_widget_add_css_class (path, "details");
  gtk_box_append (GTK_BOX (box), gtk_image_new ());
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (box), path);
  gtk_box_append (GTK_BOX (box), gtk_label_new (NULL));
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "focusable", FALSE, NULL);
}

static void
fill_row (GtkListBoxRow *row, const BlCommand *command)
{
  GtkWidget *box = gtk_list_box_row_get_child (row);
  GtkWidget *part = gtk_widget_get_first_child (box);
  const char *texts[] = { command->name, command->path, command->keys == NULL ? "" : command->keys };

  gtk_widget_set_sensitive (box, command->is_enabled);
  gtk_image_set_from_icon_name (GTK_IMAGE (part), command->is_checked ? "object-select-symbolic" : NULL);
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      part = gtk_widget_get_next_sibling (part);
      gtk_label_set_text (GTK_LABEL (part), texts[i]);
    }
}

static void
select_row (BlCommandSearch *search, int index)
{
  int count = (int) MIN (search->found->len, MOST_ROWS);

  if (count > 0)
    bl_list_select (search->list, gtk_list_box_get_row_at_index (search->list, (index + count) % count));
}

static void
show_matches (BlCommandSearch *search)
{
  g_ptr_array_unref (search->found);
  search->found = bl_commands_find (search->commands, gtk_editable_get_text (search->query));

  int count = (int) MIN (search->found->len, MOST_ROWS);

  bl_list_set_length (search->list, count, make_row);
  for (int i = 0; i < count; i++)
    fill_row (gtk_list_box_get_row_at_index (search->list, i), search->found->pdata[i]);
  select_row (search, 0);
}

static void
run_row (BlCommandSearch *search, GtkListBoxRow *row)
{
  const BlCommand *command = row == NULL ? NULL : search->found->pdata[gtk_list_box_row_get_index (row)];

  if (command == NULL || !command->is_enabled)
    {
      gtk_widget_error_bell (GTK_WIDGET (search));
      return;
    }

  /* The command may be this search, which lists them afresh. */
  g_autoptr (GPtrArray) kept = g_ptr_array_ref (search->commands);

  gtk_popover_popdown (GTK_POPOVER (search));
  gtk_widget_activate_action_variant (GTK_WIDGET (search), command->action, command->target);
}

/* Enter is taken here, because any action that starts has the focused field activate itself. */
static gboolean
key_pressed (BlCommandSearch *search, guint key)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (search->list);

  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    run_row (search, row);
  else if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;
  else if (row != NULL)
    select_row (search, gtk_list_box_row_get_index (row) + (key == GDK_KEY_Up ? -1 : 1));
  return GDK_EVENT_STOP;
}

/* GTK would give the keyboard to the menu bar, where the tools' keys work but the game's do not. */
static void
closed (BlCommandSearch *search)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (search));
  GtkWidget *canvas = GTK_WIDGET (bl_window_get_canvas (BL_WINDOW (window)));

  gtk_root_set_focus (window, gtk_widget_get_mapped (canvas) ? canvas : NULL);
}

static void
bl_command_search_finalize (GObject *object)
{
  g_ptr_array_unref (BL_COMMAND_SEARCH (object)->found);
  g_ptr_array_unref (BL_COMMAND_SEARCH (object)->commands);
  G_OBJECT_CLASS (bl_command_search_parent_class)->finalize (object);
}

static void
bl_command_search_class_init (BlCommandSearchClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = bl_command_search_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("command-search"));
  gtk_widget_class_bind_template_child (widget_class, BlCommandSearch, query);
  gtk_widget_class_bind_template_child (widget_class, BlCommandSearch, list);
  gtk_widget_class_bind_template_callback (widget_class, show_matches);
  gtk_widget_class_bind_template_callback (widget_class, run_row);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, closed);
}

static void
bl_command_search_init (BlCommandSearch *search)
{
  search->commands = g_ptr_array_new ();
  search->found = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (search));
}

void
bl_command_search_open (BlWindow *window)
{
  BlMenuBar *bar = bl_menu_bar_find (GTK_WINDOW (window));

  if (!BL_IS_COMMAND_SEARCH (gtk_widget_get_last_child (GTK_WIDGET (bar))))
    gtk_box_append (GTK_BOX (bar), g_object_new (BL_TYPE_COMMAND_SEARCH, NULL));

  BlCommandSearch *search = BL_COMMAND_SEARCH (gtk_widget_get_last_child (GTK_WIDGET (bar)));

  g_ptr_array_unref (search->commands);
  search->commands = bl_commands_list (window, bl_menu_bar_get_model (bar));
  show_matches (search);
  gtk_popover_popup (GTK_POPOVER (search));

  /* The last query stays selected, so that Enter repeats it and typing replaces it. */
  gtk_widget_grab_focus (GTK_WIDGET (search->query));
  gtk_editable_select_region (search->query, 0, -1);
}
