/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Terrains panel, which chooses the set and the terrain that the terrain brush paints. */
#include "ui/shell/panel.h"
#include "ui/terrains/terrain-fill.h"
#include "ui/terrains/terrain-list.h"
#include "ui/terrains/terrain-tool.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define BL_TYPE_TERRAIN_PANEL (bl_terrain_panel_get_type ())
G_DECLARE_FINAL_TYPE (BlTerrainPanel, bl_terrain_panel, BL, TERRAIN_PANEL, GtkBox)

struct _BlTerrainPanel
{
  GtkBox parent;
  BlEditorState *state;
  gboolean is_updating;

  GtkWidget *without_sets;
  GtkBox *with_sets;
  GtkWidget *set_bar;
  GtkDropDown *set_chooser;
};

G_DEFINE_FINAL_TYPE (BlTerrainPanel, bl_terrain_panel, GTK_TYPE_BOX)

static void
state_changed (BlTerrainPanel *panel, BlChange what)
{
  if (!(what & (BL_CHANGED_PROJECT | BL_CHANGED_OPTIONS)) || panel->state == NULL)
    return;

  const BlProject *project = bl_editor_state_get_project (panel->state);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  guint chosen = bl_editor_state_get_number (panel->state, BL_NUMBER_WANG_SET);
  guint tileset, index;

  for (const BlWangSet *set;
       (set = bl_project_find_wang_set (project, names->len, &tileset, &index)) != NULL;)
    g_ptr_array_add (names, set->name);
  chosen = chosen < names->len ? chosen : 0;
  panel->is_updating = TRUE;
  bl_drop_down_set_names (panel->set_chooser, names, chosen);
  panel->is_updating = FALSE;
  gtk_widget_set_visible (panel->without_sets, names->len == 0);
  gtk_widget_set_visible (GTK_WIDGET (panel->with_sets), names->len > 0);
  bl_editor_state_set_number (panel->state, BL_NUMBER_WANG_SET, (int) chosen);
}

static void
set_chosen (BlTerrainPanel *panel)
{
  if (!panel->is_updating && panel->state != NULL)
    bl_editor_state_set_number (panel->state, BL_NUMBER_WANG_SET,
                                (int) gtk_drop_down_get_selected (panel->set_chooser));
}

/* Fill paints whichever was chosen last, a terrain or a stamp. */
static void
choose_terrain_brush (BlTerrainPanel *panel)
{
  bl_editor_state_set_option (panel->state, BL_OPTION_FILLS_TERRAIN, TRUE);
  if (bl_editor_state_get_tool (panel->state) != &bl_fill_tool)
    bl_editor_state_set_tool (panel->state, &bl_terrain_tool);
}

static void
bl_terrain_panel_dispose (GObject *object)
{
  g_clear_object (&BL_TERRAIN_PANEL (object)->state);
  G_OBJECT_CLASS (bl_terrain_panel_parent_class)->dispose (object);
}

static void
bl_terrain_panel_class_init (BlTerrainPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = bl_terrain_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("terrain-panel"));
  gtk_widget_class_bind_template_child (widget_class, BlTerrainPanel, without_sets);
  gtk_widget_class_bind_template_child (widget_class, BlTerrainPanel, with_sets);
  gtk_widget_class_bind_template_child (widget_class, BlTerrainPanel, set_bar);
  gtk_widget_class_bind_template_child (widget_class, BlTerrainPanel, set_chooser);
  gtk_widget_class_bind_template_callback (widget_class, set_chosen);
}

static void
bl_terrain_panel_init (BlTerrainPanel *panel)
{
  gtk_widget_init_template (GTK_WIDGET (panel));
  bl_drop_down_prepare (panel->set_chooser, _ ("Terrain set"));
  bl_widget_name_buttons (panel);
}

static GtkWidget *
create (BlWindow *window)
{
  BlTerrainPanel *panel = g_object_new (BL_TYPE_TERRAIN_PANEL, NULL);
  GtkListBox *list;

  panel->state = g_object_ref (bl_window_get_state (window));
  bl_editor_state_set_option (panel->state, BL_OPTION_TRANSITIONS, TRUE);
  gtk_box_insert_child_after (panel->with_sets, bl_terrain_list_new (panel->state, &list), panel->set_bar);
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (choose_terrain_brush), panel);
  bl_editor_state_observe (panel->state, G_CALLBACK (state_changed), panel);
  return GTK_WIDGET (panel);
}

const BlPanel bl_terrain_panel = { N_ ("Terrains"), BL_DOCK_TOP_LEFT, create };
