/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/layers/layer-row.h"

#include "ui/canvas/overlays/flag-symbols.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

struct _BlLayerRow
{
  GtkListBoxRow parent;
  guint id;
  guint playfield;
  GtkImage *kind;
  GtkLabel *name;
  GtkLabel *details;
  GtkButton *visible;
  GtkButton *locked;
  GtkButton *edit_playfield;
  GtkButton *join_playfield;
};

G_DEFINE_FINAL_TYPE (BlLayerRow, bl_layer_row, GTK_TYPE_LIST_BOX_ROW)

static void
show_button (GtkButton *button, guint target, const char *icon, const char *tooltip)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", target);
  if (g_strcmp0 (icon, gtk_button_get_icon_name (button)) != 0)
    gtk_button_set_icon_name (button, icon);
  bl_widget_describe (button, tooltip);
}

static void
show_row (BlLayerRow *row, guint id, guint playfield, const char *name, const char *details)
{
  gboolean is_layer = id != 0;

  row->id = id;
  row->playfield = playfield;
  gtk_label_set_label (row->name, name);
  gtk_label_set_label (row->details, details);
  gtk_list_box_row_set_selectable (GTK_LIST_BOX_ROW (row), is_layer);
  bl_widget_set_css_class (row, "playfield", !is_layer);
  gtk_widget_set_visible (GTK_WIDGET (row->kind), is_layer);
  gtk_widget_set_visible (GTK_WIDGET (row->visible), is_layer);
  gtk_widget_set_visible (GTK_WIDGET (row->locked), is_layer);
  gtk_widget_set_visible (GTK_WIDGET (row->edit_playfield), !is_layer);
  gtk_widget_set_visible (GTK_WIDGET (row->join_playfield), !is_layer);
}

static char *
describe_layer (const BlLayer *layer)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);

  if (layer->is_marker)
    g_ptr_array_add (parts, g_strdup (_ ("marker")));
  if (layer->left_out == BL_ALL_MACHINES)
    g_ptr_array_add (parts, g_strdup (_ ("not exported")));
  for (BlMachine machine = 0; machine < BL_MACHINE_COUNT && layer->left_out != BL_ALL_MACHINES; machine++)
    if (!bl_layer_is_for (layer, machine))
      g_ptr_array_add (parts, g_strdup_printf (_ ("not on %s"), bl_machine_info (machine)->name));
  for (int bit = 0; bit < BL_FLAG_COUNT; bit++)
    if (layer->flags & 1u << bit)
      g_ptr_array_add (parts, g_strdup (_ (bl_flag_labels[bit])));
  g_ptr_array_add (parts, NULL);
  return g_strjoinv (", ", (GStrv) parts->pdata);
}

void
bl_layer_row_show (BlLayerRow *row, const BlLayer *layer)
{
  gboolean has_tiles = layer->kind == BL_LAYER_TILES;
  const char *icon = has_tiles ? "blitloom-tiles-symbolic" : "blitloom-objects-symbolic";
  g_autofree char *details = describe_layer (layer);
  g_autofree char *visible =
      g_strdup_printf (layer->visible ? _ ("Hide “%s”") : _ ("Show “%s”"), layer->name);
  g_autofree char *locked =
      g_strdup_printf (layer->locked ? _ ("Unlock “%s”") : _ ("Lock “%s”"), layer->name);

  show_row (row, layer->id, layer->playfield, layer->name, details);
  if (g_strcmp0 (icon, gtk_image_get_icon_name (row->kind)) != 0)
    gtk_image_set_from_icon_name (row->kind, icon);
  bl_widget_describe (row->kind, has_tiles ? _ ("Tile layer") : _ ("Object layer"));
  show_button (row->visible, layer->id, layer->visible ? "view-reveal-symbolic" : "view-conceal-symbolic",
               visible);
  show_button (row->locked, layer->id, layer->locked ? "changes-prevent-symbolic" : "changes-allow-symbolic",
               locked);
  bl_widget_set_css_class (row->name, "dim-label", !layer->visible);
  bl_widget_set_css_class (row->locked, "faint", !layer->locked);
}

void
bl_layer_row_show_playfield (BlLayerRow *row, const BlLevel *level, guint index)
{
  const BlPlayfield *playfield = bl_level_get_playfield (level, index);
  gboolean repeats = bl_playfield_repeats (playfield);
  g_autofree char *name = g_strdup_printf (_ ("Playfield %u"), index + 1);
  g_autofree char *details =
      g_strdup_printf (playfield->bands.count > 0 ? _ ("parallax %.3g × %.3g, in bands")
                       : repeats                  ? _ ("parallax %.3g × %.3g, repeats")
                                                  : _ ("parallax %.3g × %.3g"),
                       playfield->parallax_x, playfield->parallax_y);
  g_autofree char *edit = g_strdup_printf (_ ("Parallax and Repeat of Playfield %u"), index + 1);
  g_autofree char *join = g_strdup_printf (_ ("Join Playfield %u to Its Neighbour"), index + 1);

  show_row (row, 0, index, name, details);
  show_button (row->edit_playfield, index, "document-edit-symbolic", edit);
  show_button (row->join_playfield, index, "window-close-symbolic", join);
  bl_widget_set_css_class (row->name, "dim-label", FALSE);
}

guint
bl_layer_row_get_id (BlLayerRow *row)
{
  return row->id;
}

guint
bl_layer_row_get_playfield (BlLayerRow *row)
{
  return row->playfield;
}

static void
bl_layer_row_class_init (BlLayerRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("layer-row"));
  gtk_widget_class_bind_template_child (widget_class, BlLayerRow, kind);
  gtk_widget_class_bind_template_child (widget_class, BlLayerRow, name);
  gtk_widget_class_bind_template_child (widget_class, BlLayerRow, details);
  gtk_widget_class_bind_template_child (widget_class, BlLayerRow, visible);
  gtk_widget_class_bind_template_child (widget_class, BlLayerRow, locked);
  gtk_widget_class_bind_template_child (widget_class, BlLayerRow, edit_playfield);
  gtk_widget_class_bind_template_child (widget_class, BlLayerRow, join_playfield);
}

static void
bl_layer_row_init (BlLayerRow *row)
{
  gtk_widget_init_template (GTK_WIDGET (row));
}

GtkWidget *
bl_layer_row_new (void)
{
  return g_object_new (BL_TYPE_LAYER_ROW, NULL);
}
