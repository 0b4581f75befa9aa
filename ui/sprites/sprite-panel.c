/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Sprites panel. Choosing a sprite also chooses the tool that places it. */
#include "ui/objects/object-editing.h"
#include "ui/shell/panel.h"
#include "ui/sprites/current-sprite.h"
#include "ui/sprites/pose-view.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define PICTURE_SIDE 48

#define BL_TYPE_SPRITE_PANEL (bl_sprite_panel_get_type ())
G_DECLARE_FINAL_TYPE (BlSpritePanel, bl_sprite_panel, BL, SPRITE_PANEL, GtkBox)

struct _BlSpritePanel
{
  GtkBox parent;
  BlEditorState *state;
  GtkFlowBox *list;
  GtkWidget *note;
  BlProject *shown; /* without its levels */
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (BlSpritePanel, bl_sprite_panel, GTK_TYPE_BOX)

static GtkWidget *
make_item (const BlProject *project, guint index)
{
  const char *name = bl_project_get_sprite (project, index)->name;
  GtkWidget *item =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "tooltip-text", name, NULL);
  GtkWidget *picture = bl_pose_view_new (PICTURE_SIDE);
  g_autoptr (BlObject) actor =
      bl_actor_new (project, bl_project_get_sprite (project, index)->id, (BlCell){ 0 });
  BlPose pose;

  if (bl_object_first_pose (project, actor, &pose))
    bl_pose_view_show (picture, &pose, &project->palette, 0);
  gtk_box_append (GTK_BOX (item), picture);
  gtk_box_append (GTK_BOX (item),
                  g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                "width-chars", 9, "max-width-chars", 9, "css-classes",
                                (const char *[]){ "sprite-name", "excerpt", NULL }, NULL));
  return item;
}

static void
list_sprites (BlSpritePanel *panel, const BlProject *project)
{
  if (bl_note_sprite_art (&panel->shown, project))
    return;
  for (GtkFlowBoxChild *child; (child = gtk_flow_box_get_child_at_index (panel->list, 0)) != NULL;)
    gtk_flow_box_remove (panel->list, GTK_WIDGET (child));
  for (guint i = 0; i < project->sprites->len; i++)
    gtk_flow_box_append (panel->list, make_item (project, i));
  gtk_widget_set_visible (panel->note, project->sprites->len == 0);
}

static void
state_changed (BlSpritePanel *panel, BlChange what)
{
  int chosen = bl_editor_chosen_sprite (panel->state);

  /* Each dab of the pencil changes the art, so the pictures wait for the end of the stroke. */
  if (!(what & (BL_CHANGED_PROJECT | BL_CHANGED_OPTIONS))
      || bl_document_is_editing (bl_editor_state_get_document (panel->state)))
    return;
  panel->is_showing = TRUE;
  list_sprites (panel, bl_editor_state_get_project (panel->state));
  if (chosen >= 0)
    gtk_flow_box_select_child (panel->list, gtk_flow_box_get_child_at_index (panel->list, chosen));
  panel->is_showing = FALSE;
}

static void
selection_changed (BlSpritePanel *panel)
{
  g_autoptr (GList) selected = panel->is_showing ? NULL : gtk_flow_box_get_selected_children (panel->list);

  if (selected != NULL)
    bl_editor_state_set_number (panel->state, BL_NUMBER_SPRITE,
                                gtk_flow_box_child_get_index (selected->data));
}

static void
list_pressed (BlSpritePanel *panel, int count, double x, double y)
{
  if (gtk_flow_box_get_child_at_pos (panel->list, (int) x, (int) y) == NULL)
    return;
  bl_editor_state_set_number (panel->state, BL_NUMBER_PLACES, BL_PLACES_SPRITE);
  bl_editor_state_set_tool (panel->state, &bl_actor_tool);
}

static void
sprite_activated (BlSpritePanel *panel)
{
  gtk_widget_activate_action (GTK_WIDGET (panel), "win.edit-sprite", NULL);
}

static void
bl_sprite_panel_finalize (GObject *object)
{
  bl_shared_unref (BL_SPRITE_PANEL (object)->shown);
  g_object_unref (BL_SPRITE_PANEL (object)->state);
  G_OBJECT_CLASS (bl_sprite_panel_parent_class)->finalize (object);
}

static void
bl_sprite_panel_class_init (BlSpritePanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = bl_sprite_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("sprite-panel"));
  gtk_widget_class_bind_template_child (widget_class, BlSpritePanel, list);
  gtk_widget_class_bind_template_child (widget_class, BlSpritePanel, note);
  gtk_widget_class_bind_template_callback (widget_class, list_pressed);
  gtk_widget_class_bind_template_callback (widget_class, selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, sprite_activated);
}

static void
bl_sprite_panel_init (BlSpritePanel *panel)
{
  gtk_widget_init_template (GTK_WIDGET (panel));
}

static GtkWidget *
create (BlWindow *window)
{
  BlSpritePanel *panel = g_object_new (BL_TYPE_SPRITE_PANEL, NULL);

  panel->state = g_object_ref (bl_window_get_state (window));
  bl_editor_state_observe (panel->state, G_CALLBACK (state_changed), panel);
  return GTK_WIDGET (panel);
}

const BlPanel bl_sprite_panel = { N_ ("Sprites"), BL_DOCK_TOP_LEFT, create };
