/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Prefabs panel. Clicking a prefab, or one of its variations, also chooses the tool that paints it. */
#include "ui/prefabs/current-prefab.h"
#include "ui/prefabs/prefab-thumbnail.h"
#include "ui/shell/panel.h"
#include "ui/sprites/current-sprite.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define PREFAB_SIDE 56
#define VARIATION_SIDE 40

#define BL_TYPE_PREFAB_PANEL (bl_prefab_panel_get_type ())
G_DECLARE_FINAL_TYPE (BlPrefabPanel, bl_prefab_panel, BL, PREFAB_PANEL, GtkBox)

struct _BlPrefabPanel
{
  GtkBox parent;
  BlEditorState *state;
  GtkFlowBox *list;
  GtkFlowBox *variations;
  GtkWidget *variation_bar;
  GtkWidget *note;
  BlProject *shown;       /* without its levels */
  BlPrefab *shown_prefab; /* whose variations are listed */
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (BlPrefabPanel, bl_prefab_panel, GTK_TYPE_BOX)

static void
empty_list (GtkFlowBox *list)
{
  for (GtkFlowBoxChild *child; (child = gtk_flow_box_get_child_at_index (list, 0)) != NULL;)
    gtk_flow_box_remove (list, GTK_WIDGET (child));
}

static void
add_item (GtkFlowBox *list, GtkWidget *item, const char *name)
{
  gtk_flow_box_append (list, item);
  bl_widget_describe (gtk_widget_get_parent (item), name);
}

static void
list_prefabs (BlPrefabPanel *panel, const BlProject *project)
{
  empty_list (panel->list);
  for (guint i = 0; i < project->prefabs->len; i++)
    {
      const BlPrefab *prefab = bl_project_get_prefab (project, i);
      GtkWidget *item = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

      gtk_box_append (GTK_BOX (item),
                      bl_prefab_thumbnail_new (project, bl_prefab_get_variation (prefab, 0), PREFAB_SIDE));
      gtk_box_append (GTK_BOX (item), g_object_new (GTK_TYPE_LABEL, "label", prefab->name, "ellipsize",
                                                    PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
      add_item (panel->list, item, prefab->name);
    }
  gtk_widget_set_visible (panel->note, project->prefabs->len == 0);
}

static void
list_variations (BlPrefabPanel *panel, const BlProject *project, const BlPrefab *prefab)
{
  empty_list (panel->variations);
  for (guint i = 0; prefab != NULL && prefab->variations->len > 1 && i < prefab->variations->len; i++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Paint only variation %u"), i + 1);

      add_item (panel->variations,
                bl_prefab_thumbnail_new (project, bl_prefab_get_variation (prefab, i), VARIATION_SIDE), name);
    }
  gtk_widget_set_visible (panel->variation_bar, prefab != NULL && prefab->variations->len > 1);
  bl_shared_set (&panel->shown_prefab, prefab);
}

static void
select_item (GtkFlowBox *list, int index)
{
  GtkFlowBoxChild *child = index < 0 ? NULL : gtk_flow_box_get_child_at_index (list, index);

  if (child == NULL)
    gtk_flow_box_unselect_all (list);
  else
    gtk_flow_box_select_child (list, child);
}

/* Thumbnails are drawn only while they can be seen, and not for each dab of a stroke. */
static void
refresh (BlPrefabPanel *panel)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (panel))
      || bl_document_is_editing (bl_editor_state_get_document (panel->state)))
    return;

  const BlProject *project = bl_editor_state_get_project (panel->state);
  const BlPrefab *prefab = bl_editor_get_prefab (panel->state);

  if (panel->shown != NULL
      && !(bl_shared_list_equal (panel->shown->prefabs, project->prefabs)
           && bl_shared_list_equal (panel->shown->types, project->types)))
    bl_shared_set (&panel->shown, NULL);

  gboolean is_current = bl_note_sprite_art (&panel->shown, project);

  panel->is_showing = TRUE;
  if (!is_current)
    list_prefabs (panel, project);
  if (!is_current || prefab != panel->shown_prefab)
    list_variations (panel, project, prefab);
  select_item (panel->list, prefab == NULL ? -1 : bl_project_prefab_index (project, prefab->id));
  select_item (panel->variations, bl_editor_get_variation (panel->state));
  panel->is_showing = FALSE;
}

static void
state_changed (BlPrefabPanel *panel, BlChange what)
{
  if (what & (BL_CHANGED_PROJECT | BL_CHANGED_OPTIONS))
    refresh (panel);
}

static void
choose_item (BlPrefabPanel *panel, GtkFlowBox *list, GtkFlowBoxChild *child)
{
  int index = gtk_flow_box_child_get_index (child);

  if (list == panel->variations)
    bl_editor_state_set_number (panel->state, BL_NUMBER_VARIATION, index + 1);
  else
    bl_editor_choose_prefab (panel->state, bl_project_get_prefab (panel->shown, index)->id);
}

static void
selection_changed (BlPrefabPanel *panel, GtkFlowBox *list)
{
  g_autoptr (GList) selected = panel->is_showing ? NULL : gtk_flow_box_get_selected_children (list);

  if (selected != NULL)
    choose_item (panel, list, selected->data);
}

static void
item_activated (BlPrefabPanel *panel, GtkFlowBoxChild *child, GtkFlowBox *list)
{
  choose_item (panel, list, child);
  bl_editor_state_set_tool (panel->state, &bl_prefab_tool);
}

static void
bl_prefab_panel_finalize (GObject *object)
{
  bl_shared_unref (BL_PREFAB_PANEL (object)->shown);
  bl_shared_unref (BL_PREFAB_PANEL (object)->shown_prefab);
  g_object_unref (BL_PREFAB_PANEL (object)->state);
  G_OBJECT_CLASS (bl_prefab_panel_parent_class)->finalize (object);
}

static void
bl_prefab_panel_class_init (BlPrefabPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = bl_prefab_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("prefab-panel"));
  gtk_widget_class_bind_template_child (widget_class, BlPrefabPanel, list);
  gtk_widget_class_bind_template_child (widget_class, BlPrefabPanel, variations);
  gtk_widget_class_bind_template_child (widget_class, BlPrefabPanel, variation_bar);
  gtk_widget_class_bind_template_child (widget_class, BlPrefabPanel, note);
  gtk_widget_class_bind_template_callback (widget_class, item_activated);
  gtk_widget_class_bind_template_callback (widget_class, selection_changed);
}

static void
bl_prefab_panel_init (BlPrefabPanel *panel)
{
  gtk_widget_init_template (GTK_WIDGET (panel));
}

static GtkWidget *
create (BlWindow *window)
{
  BlPrefabPanel *panel = g_object_new (BL_TYPE_PREFAB_PANEL, NULL);

  panel->state = g_object_ref (bl_window_get_state (window));
  bl_editor_state_observe (panel->state, G_CALLBACK (state_changed), panel);
  g_signal_connect_after (panel, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (panel);
}

const BlPanel bl_prefab_panel = { N_ ("Prefabs"), BL_DOCK_TOP_LEFT, create };
