/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The level's layers with the top one first, under the headings of their playfields. */
#include "core/edit/layers/layer-edits.h"
#include "ui/layers/layer-row.h"
#include "ui/shell/panel.h"
#include "ui/widgets/list-input.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define BL_TYPE_LAYER_PANEL (bl_layer_panel_get_type ())
G_DECLARE_FINAL_TYPE (BlLayerPanel, bl_layer_panel, BL, LAYER_PANEL, GtkBox)

struct _BlLayerPanel
{
  GtkBox parent;
  BlEditorState *state;
  gboolean is_updating;
  GtkListBox *list;
  GMenuModel *menu;
};

G_DEFINE_FINAL_TYPE (BlLayerPanel, bl_layer_panel, GTK_TYPE_BOX)

static BlLayerRow *
get_row (BlLayerPanel *panel, int index)
{
  return BL_LAYER_ROW (gtk_list_box_get_row_at_index (panel->list, index));
}

/* A level that scrolls plainly needs no heading. */
static gboolean
has_headings (const BlLevel *level)
{
  const BlPlayfield *first = bl_level_get_playfield (level, 0);

  return level->playfields->len > 1 || !bl_playfield_follows_camera (first) || bl_playfield_repeats (first);
}

static void
state_changed (BlLayerPanel *panel, BlChange what)
{
  if (!(what & (BL_CHANGED_PROJECT | BL_CHANGED_LEVEL | BL_CHANGED_LAYER)))
    return;

  const BlLevel *level = bl_editor_state_get_level (panel->state);
  guint headings = has_headings (level) ? level->playfields->len : 0;
  guint left = level->layers->len;
  int position = 0;

  panel->is_updating = TRUE;
  bl_list_set_length (panel->list, (int) (headings + left), bl_layer_row_new);
  for (guint playfield = level->playfields->len; playfield-- > 0;)
    {
      if (headings > 0)
        bl_layer_row_show_playfield (get_row (panel, position++), level, playfield);
      while (left > 0 && bl_level_get_layer (level, left - 1)->playfield == playfield)
        {
          BlLayerRow *row = get_row (panel, position++);

          bl_layer_row_show (row, bl_level_get_layer (level, --left));
          if (bl_layer_row_get_id (row) == bl_editor_state_get_layer_id (panel->state))
            bl_list_select (panel->list, GTK_LIST_BOX_ROW (row));
        }
    }
  panel->is_updating = FALSE;
}

static void
row_selected (BlLayerPanel *panel, BlLayerRow *row)
{
  if (!panel->is_updating && row != NULL)
    bl_editor_state_set_layer_id (panel->state, bl_layer_row_get_id (row));
}

static void
row_activated (GtkWidget *panel, BlLayerRow *row)
{
  if (bl_layer_row_get_id (row) != 0)
    gtk_widget_activate_action (panel, "win.edit-layer", NULL);
  else
    gtk_widget_activate_action (panel, "win.edit-playfield-at", "u", bl_layer_row_get_playfield (row));
}

static void
row_dropped (gpointer data, int from, int gap)
{
  BlLayerPanel *panel = data;
  BlDocument *document = bl_editor_state_get_document (panel->state);
  guint id = bl_layer_row_get_id (get_row (panel, from));
  guint playfield = bl_layer_row_get_playfield (get_row (panel, MAX (gap - 1, 0)));
  guint below = 0;
  BlLayerRow *row;

  for (int i = gap; (row = get_row (panel, i)) != NULL && bl_layer_row_get_playfield (row) == playfield; i++)
    below += i != from && bl_layer_row_get_id (row) != 0;
  bl_document_begin (document, _ ("Move Layer"));
  bl_level_move_layer (bl_editor_state_edit_level (panel->state), id, playfield, below);
  bl_document_commit (document);
  bl_editor_state_set_layer_id (panel->state, id);
}

static void
bl_layer_panel_dispose (GObject *object)
{
  BL_LAYER_PANEL (object)->is_updating = TRUE;
  g_clear_object (&BL_LAYER_PANEL (object)->state);
  G_OBJECT_CLASS (bl_layer_panel_parent_class)->dispose (object);
}

static void
bl_layer_panel_class_init (BlLayerPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = bl_layer_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("layer-panel"));
  gtk_widget_class_bind_template_child (widget_class, BlLayerPanel, list);
  gtk_widget_class_bind_template_child (widget_class, BlLayerPanel, menu);
  gtk_widget_class_bind_template_callback (widget_class, row_selected);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
}

static void
bl_layer_panel_init (BlLayerPanel *panel)
{
  gtk_widget_init_template (GTK_WIDGET (panel));
  bl_list_allow_dragging (panel->list, row_dropped, panel);
  bl_list_add_menu (panel->list, GTK_BOX (panel), panel->menu);
}

static GtkWidget *
create (BlWindow *window)
{
  BlLayerPanel *panel = g_object_new (BL_TYPE_LAYER_PANEL, NULL);

  panel->state = g_object_ref (bl_window_get_state (window));
  bl_editor_state_observe (panel->state, G_CALLBACK (state_changed), panel);
  return GTK_WIDGET (panel);
}

const BlPanel bl_layer_panel = { N_ ("Layers"), BL_DOCK_BOTTOM_RIGHT, create };
