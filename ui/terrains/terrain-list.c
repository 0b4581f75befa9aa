/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/terrains/terrain-list.h"

#include "ui/canvas/overlays/cell-symbols.h"
#include "ui/canvas/overlays/flag-symbols.h"
#include "ui/terrains/terrain-tool.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define STATE_KEY "bl-state"
#define SET_KEY "bl-set"
#define SWATCH_SIDE 24
#define SPACING 8
#define LEAST_WIDTH 180

static void
draw_swatch (GtkDrawingArea *swatch, cairo_t *cr, int width, int height, gpointer colour)
{
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (swatch), GTK_TYPE_LIST_BOX_ROW);
  g_autofree char *number = g_strdup_printf ("%d", gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)) + 1);

  cairo_scale (cr, width, height);
  cairo_arc (cr, 0.5, 0.5, 0.48, 0, 2 * G_PI);
  bl_cairo_set_colour (cr, GPOINTER_TO_UINT (colour), 1);
  cairo_fill (cr);
  bl_symbol_text (cr, 0.5, 0.5, 0.55, number);
}

static void
draw_flags (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer flags)
{
  cairo_scale (cr, width, height);
  bl_draw_flags (cr, GPOINTER_TO_UINT (flags), (BlSlopePart){ .cells = 1 });
}

static GtkWidget *
make_flags (guint16 flags)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIDE, "content-height",
                                  SWATCH_SIDE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  g_autoptr (GString) names = g_string_new (NULL);

  for (int bit = 0; bit < BL_FLAG_COUNT; bit++)
    if (flags >> bit & 1)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", _ (bl_flag_labels[bit]));
  bl_widget_describe (area, names->str);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_flags, GUINT_TO_POINTER (flags), NULL);
  return area;
}

static GtkWidget *
make_row (const BlWangSet *set, guint index)
{
  const BlWangTerrain *terrain = &g_array_index (set->terrains, BlWangTerrain, index);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", SPACING, "margin-top", 2, "margin-bottom", 2, NULL);
  GtkWidget *swatch =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIDE, "content-height", SWATCH_SIDE, NULL);
  guint tiles = bl_wang_set_count_tiles (set, index + 1);
  g_autofree char *count = g_strdup_printf (ngettext ("%u tile", "%u tiles", tiles), tiles);
  GtkWidget *counter = gtk_label_new (count);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, GUINT_TO_POINTER (terrain->colour),
                                  NULL);
  gtk_widget_add_css_class (counter, "dim-label");
  gtk_box_append (row, swatch);
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", terrain->name, "xalign", 0.0, "hexpand", TRUE,
                                     "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  if (terrain->flags != 0)
    gtk_box_append (row, make_flags (terrain->flags));
  gtk_box_append (row, counter);
  return GTK_WIDGET (row);
}

static void
row_chosen (GtkListBox *list, GtkListBoxRow *row, BlEditorState *state)
{
  if (row != NULL)
    bl_editor_state_set_number (state, BL_NUMBER_TERRAIN, gtk_list_box_row_get_index (row));
}

static void
release_set (gpointer set)
{
  bl_shared_unref (set);
}

static void
state_changed (GtkListBox *list, BlChange what)
{
  BlEditorState *state = g_object_get_data (G_OBJECT (list), STATE_KEY);
  const BlWangSet *set = bl_terrain_tool_get_set (state, NULL);

  if (!(what & (BL_CHANGED_PROJECT | BL_CHANGED_OPTIONS))
      || gtk_widget_get_parent (GTK_WIDGET (list)) == NULL)
    return;
  g_signal_handlers_block_by_func (list, row_chosen, state);
  if (set != g_object_get_data (G_OBJECT (list), SET_KEY))
    {
      for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, 0)) != NULL;)
        gtk_list_box_remove (list, GTK_WIDGET (row));
      for (guint i = 0; set != NULL && i < set->terrains->len; i++)
        gtk_list_box_append (list, make_row (set, i));
      g_object_set_data_full (G_OBJECT (list), SET_KEY, bl_shared_ref (set), release_set);
    }
  gtk_list_box_select_row (
      list, gtk_list_box_get_row_at_index (list, (int) bl_terrain_tool_get_terrain (state) - 1));
  g_signal_handlers_unblock_by_func (list, row_chosen, state);
}

GtkWidget *
bl_terrain_list_new (BlEditorState *state, GtkListBox **list)
{
  GtkWidget *box = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "vexpand", TRUE, "hscrollbar-policy",
                    GTK_POLICY_NEVER, "width-request", LEAST_WIDTH, NULL);

  gtk_widget_add_css_class (box, "layer-list");
  gtk_accessible_update_property (GTK_ACCESSIBLE (box), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Terrains"), -1);
  g_object_set_data_full (G_OBJECT (box), STATE_KEY, g_object_ref (state), g_object_unref);
  g_signal_connect (box, "row-selected", G_CALLBACK (row_chosen), state);
  bl_editor_state_observe (state, G_CALLBACK (state_changed), box);
  if (list != NULL)
    *list = GTK_LIST_BOX (box);
  return scroller;
}
