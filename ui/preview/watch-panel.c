/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Watch panel: the counters of the game in the preview, and the rules that fired last. */
#include "core/edit/rules/rule-text.h"
#include "ui/preview/preview-private.h"
#include "ui/rules/rule-place.h"
#include "ui/shell/panel.h"
#include "ui/widgets/list-input.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

#define SPACING 6

#define BL_TYPE_WATCH_PANEL (bl_watch_panel_get_type ())
G_DECLARE_FINAL_TYPE (BlWatchPanel, bl_watch_panel, BL, WATCH_PANEL, GtkBox)

struct _BlWatchPanel
{
  GtkBox parent;
  BlPreview *preview;
  GtkBox *counters;
  GtkListBox *fired;
};

G_DEFINE_FINAL_TYPE (BlWatchPanel, bl_watch_panel, GTK_TYPE_BOX)

static GtkWidget *
make_label (const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

/* Most frames change nothing, and a label lays its text out again even if that is the same. */
static void
set_text (GtkWidget *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (GTK_LABEL (label)), text))
    gtk_label_set_text (GTK_LABEL (label), text);
}

static void
show_counters (GtkBox *box, const BlWorld *world, const BlBake *bake)
{
  const GPtrArray *names = world == NULL ? NULL : bl_bake_get_counters (bake);
  GtkWidget *last = NULL;

  for (guint i = 0; names != NULL && i < MIN (names->len, BL_MAX_COUNTERS); i++)
    {
      g_autofree char *text = g_strdup_printf ("%s %d", (const char *) names->pdata[i], world->counters[i]);

      if (gtk_widget_get_last_child (GTK_WIDGET (box)) == last)
        gtk_box_append (box, make_label ("counter"));
      last =
          last == NULL ? gtk_widget_get_first_child (GTK_WIDGET (box)) : gtk_widget_get_next_sibling (last);
      set_text (last, text);
    }
  while (gtk_widget_get_last_child (GTK_WIDGET (box)) != last)
    gtk_box_remove (box, gtk_widget_get_last_child (GTK_WIDGET (box)));
}

static GtkWidget *
make_row (void)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", SPACING, NULL);
  GtkWidget *owner = make_label ("owner");

  gtk_widget_set_hexpand (owner, TRUE);
  gtk_grid_attach (grid, owner, 0, 0, 1, 1);
  gtk_grid_attach (grid, make_label ("details"), 1, 0, 1, 1);
  gtk_grid_attach (grid, make_label ("details"), 0, 1, 2, 1);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, NULL);
}

static void
show_rule (GtkListBoxRow *row, const BlRuleSource *source, guint step)
{
  GtkGrid *grid = GTK_GRID (gtk_list_box_row_get_child (row));
  g_autoptr (GPtrArray) lines = bl_rules_split (bl_rule_owner_text (&source->owner));
  g_autofree char *owner = bl_rule_owner_label (&source->owner);
  /* Translators: seconds since the level began. */
  g_autofree char *time = g_strdup_printf (_ ("%.1f s"), (double) step / BL_STEPS_A_SECOND);

  set_text (gtk_grid_get_child_at (grid, 0, 0), owner);
  set_text (gtk_grid_get_child_at (grid, 1, 0), time);
  set_text (gtk_grid_get_child_at (grid, 0, 1), g_strstrip (lines->pdata[source->line - 1]));
  bl_row_set_rule (row, &source->owner, source->line);
}

/* The latest comes first. */
static void
show_fired (GtkListBox *list, const BlWorld *world, const BlBake *bake)
{
  guint count = world == NULL ? 0 : MIN (world->rules.fired_count, BL_FIRED_RULES);

  bl_list_set_length (list, (int) count, make_row);
  for (guint i = 0; i < count; i++)
    {
      const BlFiredRule *fired = &world->rules.fired[(world->rules.fired_count - 1 - i) % BL_FIRED_RULES];
      const BlRuleSource *source = bl_bake_find_rule (bake, fired->number);
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (list, (int) i);

      gtk_widget_set_visible (GTK_WIDGET (row), source != NULL);
      if (source != NULL)
        show_rule (row, source, fired->frame);
    }
}

static void
refresh (BlWatchPanel *panel)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (panel)))
    return;
  show_counters (panel->counters, bl_preview_get_world (panel->preview), panel->preview->bake);
  show_fired (panel->fired, bl_preview_get_world (panel->preview), panel->preview->bake);
}

static void
bl_watch_panel_class_init (BlWatchPanelClass *class)
{
}

static void
bl_watch_panel_init (BlWatchPanel *panel)
{
  GtkBox *page = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *note = g_object_new (GTK_TYPE_LABEL, "label", _ ("Rules show here as they fire in the preview."),
                                  "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);

  panel->counters = bl_wrap_box_new ();
  panel->fired =
      g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "vexpand", TRUE, NULL);
  gtk_widget_add_css_class (note, "dim-label");
  gtk_widget_add_css_class (GTK_WIDGET (panel->counters), "panel-bar");
  gtk_widget_add_css_class (GTK_WIDGET (panel->counters), "ruled-below");
  gtk_widget_add_css_class (GTK_WIDGET (panel->fired), "fired-list");
  gtk_accessible_update_property (GTK_ACCESSIBLE (panel->fired), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Rules that fired"), -1);
  gtk_list_box_set_placeholder (panel->fired, note);
  gtk_box_append (page, GTK_WIDGET (panel->counters));
  gtk_box_append (page, GTK_WIDGET (panel->fired));
  gtk_box_append (GTK_BOX (panel), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", page, "hexpand", TRUE,
                                                 "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
  gtk_widget_set_hexpand (GTK_WIDGET (panel), FALSE);
  g_signal_connect_after (panel, "map", G_CALLBACK (refresh), NULL);
}

static GtkWidget *
create (BlWindow *window)
{
  BlWatchPanel *panel = g_object_new (BL_TYPE_WATCH_PANEL, NULL);

  panel->preview = bl_window_get_preview (window);
  g_signal_connect_object (panel->preview, "screen-changed", G_CALLBACK (refresh), panel, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (panel->fired, "row-activated", G_CALLBACK (bl_window_go_to_row), window);
  return GTK_WIDGET (panel);
}

const BlPanel bl_watch_panel = { N_ ("Watch"), BL_DOCK_BOTTOM_RIGHT, create };
