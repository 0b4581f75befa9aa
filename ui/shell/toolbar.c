/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/shell/toolbar.h"

#include "ui/shell/actions/edit-actions.h"
#include "ui/tools/tool-strip.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

struct _BlToolbar
{
  GtkBox parent;
  BlEditorState *state;
  GtkButton *undo;
  GtkButton *redo;
  GtkLabel *zoom;
  GtkWidget *before_tools;
};

G_DEFINE_FINAL_TYPE (BlToolbar, bl_toolbar, GTK_TYPE_BOX)

static void
state_changed (BlToolbar *toolbar, BlChange what)
{
  if (what & BL_CHANGED_PROJECT)
    {
      g_autofree char *undo = bl_describe_undo (bl_editor_state_get_document (toolbar->state));
      g_autofree char *redo = bl_describe_redo (bl_editor_state_get_document (toolbar->state));

      bl_widget_describe (toolbar->undo, undo);
      bl_widget_describe (toolbar->redo, redo);
    }
}

static void
zoom_changed (BlToolbar *toolbar, BlLevelView *canvas)
{
  g_autofree char *text = g_strdup_printf (_ ("%.0f%%"), 100 * bl_level_view_get_viewport (canvas).zoom);

  gtk_label_set_label (toolbar->zoom, text);
}

static void
bl_toolbar_dispose (GObject *object)
{
  g_clear_object (&BL_TOOLBAR (object)->state);
  G_OBJECT_CLASS (bl_toolbar_parent_class)->dispose (object);
}

static void
bl_toolbar_class_init (BlToolbarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = bl_toolbar_dispose;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("toolbar"));
  gtk_widget_class_bind_template_child (widget_class, BlToolbar, undo);
  gtk_widget_class_bind_template_child (widget_class, BlToolbar, redo);
  gtk_widget_class_bind_template_child (widget_class, BlToolbar, zoom);
  gtk_widget_class_bind_template_child (widget_class, BlToolbar, before_tools);
}

static void
bl_toolbar_init (BlToolbar *toolbar)
{
  gtk_widget_init_template (GTK_WIDGET (toolbar));
  gtk_box_insert_child_after (GTK_BOX (toolbar), bl_tool_strip_new (), toolbar->before_tools);

  /* The keyboard stays with the canvas. */
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (toolbar)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_focus_on_click (child, FALSE);
}

GtkWidget *
bl_toolbar_new (BlEditorState *state, BlLevelView *canvas)
{
  BlToolbar *toolbar = g_object_new (BL_TYPE_TOOLBAR, NULL);

  toolbar->state = g_object_ref (state);
  bl_editor_state_observe (state, G_CALLBACK (state_changed), toolbar);
  g_signal_connect_object (canvas, "zoom-changed", G_CALLBACK (zoom_changed), toolbar, G_CONNECT_SWAPPED);
  zoom_changed (toolbar, canvas);
  return GTK_WIDGET (toolbar);
}
