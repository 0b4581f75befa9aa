/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Blockout panel, which starts a blockout, chooses the material to paint, and leads on to auto-tiling. */
#include "core/edit/objects/hero-edits.h"
#include "ui/blockout/current-blockout.h"
#include "ui/blockout/pattern-drawing.h"
#include "ui/shell/panel.h"
#include "ui/widgets/list-input.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define SPACING 8

#define BL_TYPE_BLOCKOUT_PANEL (bl_blockout_panel_get_type ())
G_DECLARE_FINAL_TYPE (BlBlockoutPanel, bl_blockout_panel, BL, BLOCKOUT_PANEL, GtkBox)

struct _BlBlockoutPanel
{
  GtkBox parent;
  BlEditorState *state;

  GtkWidget *without_blockout;
  GtkWidget *with_blockout;
  GtkListBox *materials;
  GtkWidget *add_hero;
};

G_DEFINE_FINAL_TYPE (BlBlockoutPanel, bl_blockout_panel, GTK_TYPE_BOX)

static GtkWidget *
make_row (void)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", SPACING, "margin-top", 1, "margin-bottom", 1, NULL);

  gtk_box_append (box, bl_swatch_new ());
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "dim-label", NULL },
                                     "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "focus-on-click", FALSE, NULL);
}

static gboolean
has_rules (BlEditorState *state, guint material)
{
  const BlProject *project = bl_editor_state_get_project (state);
  g_autoptr (GPtrArray) layers = bl_list_current_auto_layers (state);

  for (guint i = 0; i < layers->len; i++)
    if (bl_auto_tiler_covers_material (
            bl_project_find_auto_tiler (project, ((const BlLayer *) layers->pdata[i])->auto_layer->tiler),
            material))
      return TRUE;
  return layers->len == 0;
}

static void
show_material (BlBlockoutPanel *panel, GtkListBoxRow *row, guint id)
{
  GtkWidget *swatch = gtk_widget_get_first_child (gtk_list_box_row_get_child (row));
  GtkWidget *name = gtk_widget_get_next_sibling (swatch);
  BlMaterial material;

  bl_project_get_material (bl_editor_state_get_project (panel->state), bl_current_materials (panel->state),
                           id, &material);
  bl_swatch_show (swatch, material);
  gtk_label_set_text (GTK_LABEL (name), material.name);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (name)), has_rules (panel->state, id) ? ""
                                                                      : material.is_invisible
                                                                          ? _ ("invisible")
                                                                          : _ ("no tiles"));
}

static void
state_changed (BlBlockoutPanel *panel, BlChange what)
{
  BlEditorState *state = panel->state;

  if (!(what & (BL_CHANGED_PROJECT | BL_CHANGED_LEVEL | BL_CHANGED_LAYER | BL_CHANGED_OPTIONS))
      || state == NULL || bl_document_is_editing (bl_editor_state_get_document (state)))
    return;

  g_autoptr (GArray) ids = bl_list_materials (state, NULL);
  gboolean has_blockout = bl_current_blockout (state) != NULL;
  const BlLayer *layer;

  gtk_widget_set_visible (panel->without_blockout, !has_blockout);
  gtk_widget_set_visible (panel->with_blockout, has_blockout);
  bl_list_set_length (panel->materials, (int) ids->len, make_row);
  for (guint i = 0; i < ids->len; i++)
    show_material (panel, gtk_list_box_get_row_at_index (panel->materials, (int) i),
                   g_array_index (ids, guint, i));
  if (ids->len > 0)
    bl_list_select (panel->materials,
                    gtk_list_box_get_row_at_index (
                        panel->materials, (int) bl_find_listed_material (ids, bl_current_material (state))));
  gtk_widget_set_visible (panel->add_hero,
                          has_blockout
                              && bl_level_find_hero (bl_editor_state_get_project (state),
                                                     bl_editor_state_get_level (state),
                                                     bl_editor_state_get_machine (state), &layer)
                                     == NULL);
}

static void
row_activated (BlBlockoutPanel *panel, GtkListBoxRow *row)
{
  g_autoptr (GArray) ids = bl_list_materials (panel->state, NULL);

  bl_choose_material (panel->state, g_array_index (ids, guint, gtk_list_box_row_get_index (row)));
}

static void
bl_blockout_panel_dispose (GObject *object)
{
  g_clear_object (&BL_BLOCKOUT_PANEL (object)->state);
  G_OBJECT_CLASS (bl_blockout_panel_parent_class)->dispose (object);
}

static void
bl_blockout_panel_class_init (BlBlockoutPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = bl_blockout_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("blockout-panel"));
  gtk_widget_class_bind_template_child (widget_class, BlBlockoutPanel, without_blockout);
  gtk_widget_class_bind_template_child (widget_class, BlBlockoutPanel, with_blockout);
  gtk_widget_class_bind_template_child (widget_class, BlBlockoutPanel, materials);
  gtk_widget_class_bind_template_child (widget_class, BlBlockoutPanel, add_hero);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
}

static void
bl_blockout_panel_init (BlBlockoutPanel *panel)
{
  gtk_widget_init_template (GTK_WIDGET (panel));
  bl_widget_name_buttons (panel);
}

static GtkWidget *
create (BlWindow *window)
{
  BlBlockoutPanel *panel = g_object_new (BL_TYPE_BLOCKOUT_PANEL, NULL);

  panel->state = g_object_ref (bl_window_get_state (window));
  bl_keep_stamp_and_layer_together (panel->state);
  bl_editor_state_observe (panel->state, G_CALLBACK (state_changed), panel);
  return GTK_WIDGET (panel);
}

const BlPanel bl_blockout_panel = { N_ ("Blockout"), BL_DOCK_BOTTOM_LEFT, create };
