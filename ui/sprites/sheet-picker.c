/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sprite dialog's choice of sheet and box size, above the sheet that frames are taken from. */
#include "ui/canvas/level-view.h"
#include "ui/sprites/sprite-parts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define PARTS_KEY "bl-parts"
#define SPACING 6

typedef struct
{
  BlSpriteDraft *draft;
  GtkDropDown *sheet;
  GtkCheckButton *has_grid;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkLabel *hint;
} Parts;

static void
draft_changed (GObject *picker)
{
  const Parts *parts = g_object_get_data (picker, PARTS_KEY);
  const BlSpriteDraft *draft = parts->draft;
  gboolean has_grid = draft->box_size.x != 0;
  const char *hint = has_grid ? _ ("Click a box, or drag over several, to add frames.")
                              : _ ("Drag a box of up to 64×64 to add a frame.");

  gtk_drop_down_set_selected (
      parts->sheet, bl_project_tileset_index (bl_sprite_draft_get_art (parts->draft), draft->sheet));
  gtk_widget_set_sensitive (GTK_WIDGET (parts->width), has_grid);
  gtk_widget_set_sensitive (GTK_WIDGET (parts->height), has_grid);
  gtk_label_set_text (parts->hint, draft->is_taking_mask
                                       ? _ ("Click the box whose opaque pixels are the frame’s mask.")
                                       : hint);
}

static void
take_choices (gpointer control, gpointer data)
{
  const Parts *parts = data;
  BlPoint size = { gtk_spin_button_get_value_as_int (parts->width),
                   gtk_spin_button_get_value_as_int (parts->height) };

  parts->draft->sheet = bl_project_get_tileset (bl_sprite_draft_get_art (parts->draft),
                                                gtk_drop_down_get_selected (parts->sheet))
                            ->id;
  parts->draft->box_size = gtk_check_button_get_active (parts->has_grid) ? size : (BlPoint){ 0 };
  bl_sprite_draft_announce (parts->draft);
}

static void
zoom_out (BlLevelView *view)
{
  bl_level_view_step_zoom (view, -1);
}

static void
zoom_in (BlLevelView *view)
{
  bl_level_view_step_zoom (view, 1);
}

static gpointer
add_control (GtkBox *row, Parts *parts, GtkWidget *control, const char *description)
{
  bl_widget_describe (control, description);
  gtk_box_append (row, control);
  return bl_control_watch (control, take_choices, parts);
}

static GtkWidget *
make_side (int value)
{
  return g_object_new (GTK_TYPE_SPIN_BUTTON, "adjustment",
                       gtk_adjustment_new (value, 1, BL_MAX_FRAME_SIDE, 1, 1, 0), "numeric", TRUE, NULL);
}

static GtkWidget *
make_sheets (const BlProject *art, guint chosen)
{
  GtkWidget *sheets = g_object_new (GTK_TYPE_DROP_DOWN, "hexpand", TRUE, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < art->tilesets->len; i++)
    g_ptr_array_add (names, bl_project_get_tileset (art, i)->name);
  bl_drop_down_prepare (GTK_DROP_DOWN (sheets), _ ("Sheet"));
  bl_drop_down_set_names (GTK_DROP_DOWN (sheets), names, bl_project_tileset_index (art, chosen));
  return sheets;
}

GtkWidget *
bl_sheet_picker_new (BlSpriteDraft *draft)
{
  GtkBox *picker = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", SPACING,
                                 "hexpand", TRUE, NULL);
  GtkWidget *view = bl_box_view_new (draft);
  GtkBox *above = bl_row_new ();
  GtkBox *below = bl_row_new ();
  Parts *parts = g_new (Parts, 1);

  parts->draft = draft;
  gtk_box_append (above, gtk_label_new (_ ("Sheet")));
  parts->sheet = add_control (above, parts, make_sheets (bl_sprite_draft_get_art (draft), draft->sheet),
                              _ ("The sheet to take frames from"));
  parts->has_grid =
      add_control (above, parts,
                   g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("On a _grid of"), "use-underline", TRUE,
                                 "active", TRUE, "margin-start", SPACING, NULL),
                   _ ("Take boxes of one size"));
  parts->width = add_control (above, parts, make_side (draft->box_size.x), _ ("Box width"));
  gtk_box_append (above, gtk_label_new ("×"));
  parts->height = add_control (above, parts, make_side (draft->box_size.y), _ ("Box height"));
  parts->hint =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (parts->hint), "dim-label");
  gtk_box_append (below, GTK_WIDGET (parts->hint));
  bl_row_add_icon (below, "zoom-out-symbolic", _ ("Zoom out of the sheet"), G_CALLBACK (zoom_out), view);
  bl_row_add_icon (below, "zoom-in-symbolic", _ ("Zoom into the sheet"), G_CALLBACK (zoom_in), view);
  gtk_box_append (picker, GTK_WIDGET (above));
  gtk_box_append (picker, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "vexpand", TRUE, "has-frame",
                                        TRUE, NULL));
  gtk_box_append (picker, GTK_WIDGET (below));
  g_object_set_data_full (G_OBJECT (picker), PARTS_KEY, parts, g_free);
  bl_sprite_draft_observe (draft, G_CALLBACK (draft_changed), picker);
  return GTK_WIDGET (picker);
}
