/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/shell/actions/menu-bar.h"

#include "ui/canvas/overlays/overlay.h"
#include "ui/project/recent-files.h"
#include "ui/shell/actions/edit-actions.h"
#include "ui/shell/panel.h"
#include "ui/tools/tool.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define MOST_RECENT 10

struct _BlMenuBar
{
  GtkBox parent;
  BlEditorState *state;
  GMenuModel *menus;
  GMenu *recent_section;
  GMenu *history_section;
  GMenu *tools_section;
  GMenu *overlays_section;
  GMenu *panels_section;
};

G_DEFINE_FINAL_TYPE (BlMenuBar, bl_menu_bar, GTK_TYPE_BOX)

static void
relabel (GMenu *section, int position, const char *text, const char *action)
{
  g_autoptr (GString) label = g_string_new (text);
  g_autofree char *old = NULL;

  g_string_replace (label, "_", "__", 0);
  g_menu_model_get_item_attribute (G_MENU_MODEL (section), position, G_MENU_ATTRIBUTE_LABEL, "s", &old);
  if (g_strcmp0 (old, label->str) == 0)
    return;
  g_menu_remove (section, position);
  g_menu_insert (section, position, label->str, action);
}

static void
state_changed (BlMenuBar *bar, BlChange what)
{
  BlDocument *document = bl_editor_state_get_document (bar->state);

  if (!(what & BL_CHANGED_PROJECT) || bl_document_is_editing (document))
    return;

  g_autofree char *undo = bl_describe_undo (document);
  g_autofree char *redo = bl_describe_redo (document);

  relabel (bar->history_section, 0, undo, "win.undo");
  relabel (bar->history_section, 1, redo, "win.redo");
}

static void
list_recent_files (BlMenuBar *bar)
{
  g_auto (GStrv) paths = bl_recent_list (MOST_RECENT);

  g_menu_remove_all (bar->recent_section);
  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *name = g_filename_display_basename (*path);
      g_autofree char *folder = g_path_get_dirname (*path);
      g_autofree char *place = g_filename_display_basename (folder);
      g_autoptr (GString) label = g_string_new (NULL);

      g_string_printf (label, "%s – %s", name, place);
      g_string_replace (label, "_", "__", 0);

      g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);

      g_menu_item_set_action_and_target_value (item, "win.open-path", g_variant_new_bytestring (*path));
      g_menu_append_item (bar->recent_section, item);
    }

  /* Without its target, the action shows as disabled. */
  if (paths[0] == NULL)
    g_menu_append (bar->recent_section, _ ("No Recent Projects"), "win.open-path");
}

static gboolean
expose_titles (gpointer titles)
{
  gtk_widget_set_can_target (titles, TRUE);
  return G_SOURCE_REMOVE;
}

/* When a menu closes under the pointer, GTK looks for the pointer in the window, but at its place in the
 * menu. Near a menu's top that is over one of the bar's titles, which then opens. So the titles cannot be
 * pointed at during any event that may close a menu. */
static gboolean
shield_titles (GtkWidget *titles, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_KEY_PRESS)
    {
      gtk_widget_set_can_target (titles, FALSE);
      g_idle_add_full (G_PRIORITY_HIGH, expose_titles, g_object_ref (titles), g_object_unref);
    }
  return GDK_EVENT_PROPAGATE;
}

static void
watch_menus (GtkWidget *titles, GtkWidget *widget)
{
  if (GTK_IS_POPOVER (widget))
    {
      GtkEventController *events = gtk_event_controller_legacy_new ();

      gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
      g_signal_connect_object (events, "event", G_CALLBACK (shield_titles), titles, G_CONNECT_SWAPPED);
      gtk_widget_add_controller (widget, events);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    watch_menus (titles, child);
}

static void
bl_menu_bar_dispose (GObject *object)
{
  g_clear_object (&BL_MENU_BAR (object)->state);
  G_OBJECT_CLASS (bl_menu_bar_parent_class)->dispose (object);
}

static void
bl_menu_bar_class_init (BlMenuBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = bl_menu_bar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("menus"));
  gtk_widget_class_bind_template_child (widget_class, BlMenuBar, menus);
  gtk_widget_class_bind_template_child (widget_class, BlMenuBar, recent_section);
  gtk_widget_class_bind_template_child (widget_class, BlMenuBar, history_section);
  gtk_widget_class_bind_template_child (widget_class, BlMenuBar, tools_section);
  gtk_widget_class_bind_template_child (widget_class, BlMenuBar, overlays_section);
  gtk_widget_class_bind_template_child (widget_class, BlMenuBar, panels_section);
}

static void
bl_menu_bar_init (BlMenuBar *bar)
{
  gtk_widget_init_template (GTK_WIDGET (bar));
  for (const BlTool *const *tool = bl_tools; *tool != NULL; tool++)
    {
      g_autofree char *action = g_strconcat ("win.tool::", (*tool)->id, NULL);

      g_menu_append (bar->tools_section, _ ((*tool)->label), action);
    }
  for (const BlOverlay *const *overlay = bl_overlays; *overlay != NULL; overlay++)
    {
      g_autofree char *action = g_strconcat ("win.show-", (*overlay)->id, NULL);

      g_menu_append (bar->overlays_section, _ ((*overlay)->label), action);
    }
  for (const BlPanel *const *panel = bl_panels; *panel != NULL; panel++)
    {
      g_autofree char *action = g_strconcat ("win.panel::", (*panel)->title, NULL);

      g_menu_append (bar->panels_section, _ ((*panel)->title), action);
    }

  GtkWidget *titles = gtk_widget_get_first_child (GTK_WIDGET (bar));

  watch_menus (titles, titles);
}

GtkWidget *
bl_menu_bar_new (BlEditorState *state)
{
  BlMenuBar *bar = g_object_new (BL_TYPE_MENU_BAR, NULL);

  bar->state = g_object_ref (state);
  bl_editor_state_observe (state, G_CALLBACK (state_changed), bar);
  g_signal_connect_object (gtk_recent_manager_get_default (), "changed", G_CALLBACK (list_recent_files), bar,
                           G_CONNECT_SWAPPED);
  list_recent_files (bar);
  return GTK_WIDGET (bar);
}

GMenuModel *
bl_menu_bar_get_model (BlMenuBar *bar)
{
  return bar->menus;
}

BlMenuBar *
bl_menu_bar_find (GtkWindow *window)
{
  return BL_MENU_BAR (gtk_widget_get_first_child (gtk_window_get_child (window)));
}
