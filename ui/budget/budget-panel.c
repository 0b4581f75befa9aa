/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the current level costs on each machine, the current one first. */
#include "ui/budget/analysis-view.h"
#include "ui/budget/budget-watch.h"
#include "ui/shell/panel.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define BL_TYPE_BUDGET_PANEL (bl_budget_panel_get_type ())
G_DECLARE_FINAL_TYPE (BlBudgetPanel, bl_budget_panel, BL, BUDGET_PANEL, GtkBox)

struct _BlBudgetPanel
{
  GtkBox parent;
  BlWindow *window;
  BlEditorState *state;
  GtkBox *machines;
  GtkWidget *views[BL_MACHINE_COUNT];
};

G_DEFINE_FINAL_TYPE (BlBudgetPanel, bl_budget_panel, GTK_TYPE_BOX)

static void
state_changed (BlBudgetPanel *panel, BlChange what)
{
  GtkWidget *first = panel->views[bl_editor_state_get_machine (panel->state)];

  if (what & BL_CHANGED_MACHINE && first != NULL)
    gtk_box_reorder_child_after (panel->machines, first, NULL);
}

static void
show_analysis (BlBudgetPanel *panel, int machine, BlBudgetWatch *watch)
{
  const BlBudgetAnalysis *analysis = bl_budget_watch_get_analysis (watch, machine);

  if (panel->views[machine] != NULL)
    gtk_box_remove (panel->machines, panel->views[machine]);
  panel->views[machine] = bl_analysis_view_new (panel->window, machine, analysis);
  gtk_box_append (panel->machines, panel->views[machine]);
  state_changed (panel, BL_CHANGED_MACHINE);
}

static void
follow_visibility (BlBudgetPanel *panel)
{
  bl_editor_state_set_option (panel->state, BL_OPTION_BUDGET_PANEL,
                              gtk_widget_get_mapped (GTK_WIDGET (panel)));
}

static void
bl_budget_panel_finalize (GObject *object)
{
  g_object_unref (BL_BUDGET_PANEL (object)->state);
  G_OBJECT_CLASS (bl_budget_panel_parent_class)->finalize (object);
}

static void
bl_budget_panel_class_init (BlBudgetPanelClass *class)
{
  G_OBJECT_CLASS (class)->finalize = bl_budget_panel_finalize;
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (class), BL_TEMPLATE ("budget-panel"));
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (class), BlBudgetPanel, machines);
}

static void
bl_budget_panel_init (BlBudgetPanel *panel)
{
  gtk_widget_init_template (GTK_WIDGET (panel));
}

static GtkWidget *
create (BlWindow *window)
{
  BlBudgetPanel *panel = g_object_new (BL_TYPE_BUDGET_PANEL, NULL);
  BlBudgetWatch *watch = bl_budget_watch_get (bl_window_get_state (window));

  panel->window = window;
  panel->state = g_object_ref (bl_window_get_state (window));
  for (int machine = 0; machine < BL_MACHINE_COUNT; machine++)
    show_analysis (panel, machine, watch);
  bl_editor_state_observe (panel->state, G_CALLBACK (state_changed), panel);
  g_signal_connect_object (watch, "changed", G_CALLBACK (show_analysis), panel, G_CONNECT_SWAPPED);
  g_signal_connect_object (watch, "changed", G_CALLBACK (gtk_widget_queue_draw),
                           bl_window_get_canvas (window), G_CONNECT_SWAPPED);
  g_signal_connect_after (panel, "map", G_CALLBACK (follow_visibility), NULL);
  g_signal_connect_after (panel, "unmap", G_CALLBACK (follow_visibility), NULL);
  return GTK_WIDGET (panel);
}

const BlPanel bl_budget_panel = { N_ ("Budget"), BL_DOCK_TOP_RIGHT, create };
