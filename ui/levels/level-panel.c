/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The project's levels, in the order that they are played. */
#include "ui/levels/level-actions.h"
#include "ui/shell/panel.h"
#include "ui/widgets/list-input.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define SPACING 9

#define BL_TYPE_LEVEL_PANEL (bl_level_panel_get_type ())
G_DECLARE_FINAL_TYPE (BlLevelPanel, bl_level_panel, BL, LEVEL_PANEL, GtkBox)

struct _BlLevelPanel
{
  GtkBox parent;
  BlEditorState *state; /* NULL once it is disposed */
  gboolean is_filling;
  GtkListBox *levels;
  GMenuModel *menu;
};

G_DEFINE_FINAL_TYPE (BlLevelPanel, bl_level_panel, GTK_TYPE_BOX)

static GtkWidget *
make_row (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  GtkWidget *size = gtk_label_new (NULL);

  gtk_widget_add_css_class (size, "details");
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL));
  gtk_box_append (GTK_BOX (box), size);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "focus-on-click", FALSE, NULL);
}

static void
show_level (GtkListBoxRow *row, const BlLevel *level)
{
  GtkWidget *box = gtk_list_box_row_get_child (row);
  g_autofree char *size = g_strdup_printf (_ ("%d×%d cells"), level->width, level->height);

  gtk_label_set_label (GTK_LABEL (gtk_widget_get_first_child (box)), level->name);
  gtk_label_set_label (GTK_LABEL (gtk_widget_get_last_child (box)), size);
}

static void
state_changed (BlLevelPanel *panel, BlChange what)
{
  if (!(what & (BL_CHANGED_PROJECT | BL_CHANGED_LEVEL)))
    return;

  const BlProject *project = bl_editor_state_get_project (panel->state);
  int current = (int) bl_editor_state_get_level_index (panel->state);

  panel->is_filling = TRUE;
  bl_list_set_length (panel->levels, (int) project->levels->len, make_row);
  for (int i = 0; i < (int) project->levels->len; i++)
    show_level (gtk_list_box_get_row_at_index (panel->levels, i), bl_project_get_level (project, i));
  bl_list_select (panel->levels, gtk_list_box_get_row_at_index (panel->levels, current));
  panel->is_filling = FALSE;
}

static void
level_selected (BlLevelPanel *panel, GtkListBoxRow *row)
{
  if (panel->state != NULL && !panel->is_filling && row != NULL)
    bl_editor_state_set_level_index (panel->state, gtk_list_box_row_get_index (row));
}

static void
level_activated (GtkWidget *panel)
{
  gtk_widget_activate_action (panel, "win.edit-level", NULL);
}

static void
level_dropped (gpointer panel, int from, int gap)
{
  bl_move_level (BL_LEVEL_PANEL (panel)->state, from, gap > from ? gap - 1 : gap);
}

static void
bl_level_panel_dispose (GObject *object)
{
  g_clear_object (&BL_LEVEL_PANEL (object)->state);
  G_OBJECT_CLASS (bl_level_panel_parent_class)->dispose (object);
}

static void
bl_level_panel_class_init (BlLevelPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = bl_level_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("level-panel"));
  gtk_widget_class_bind_template_child (widget_class, BlLevelPanel, levels);
  gtk_widget_class_bind_template_child (widget_class, BlLevelPanel, menu);
  gtk_widget_class_bind_template_callback (widget_class, level_selected);
  gtk_widget_class_bind_template_callback (widget_class, level_activated);
}

static void
bl_level_panel_init (BlLevelPanel *panel)
{
  gtk_widget_init_template (GTK_WIDGET (panel));
  bl_list_allow_dragging (panel->levels, level_dropped, panel);
  bl_list_add_menu (panel->levels, GTK_BOX (panel), panel->menu);
}

static GtkWidget *
create (BlWindow *window)
{
  BlLevelPanel *panel = g_object_new (BL_TYPE_LEVEL_PANEL, NULL);

  panel->state = g_object_ref (bl_window_get_state (window));
  bl_editor_state_observe (panel->state, G_CALLBACK (state_changed), panel);
  return GTK_WIDGET (panel);
}

const BlPanel bl_level_panel = { N_ ("Levels"), BL_DOCK_BOTTOM_RIGHT, create };
