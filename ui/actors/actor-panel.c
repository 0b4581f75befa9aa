/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Actors panel, which lists the project's actor types and the stock ones. A click on one chooses the tool
 * that places it. */
#include "core/edit/objects/object-types.h"
#include "core/edit/types/stock-types.h"
#include "ui/actors/type-summary.h"
#include "ui/objects/object-editing.h"
#include "ui/properties/subject.h"
#include "ui/shell/panel.h"
#include "ui/sprites/current-sprite.h"
#include "ui/widgets/list-input.h"
#include "ui/widgets/thumbnail.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define PICTURE_SIDE 32
#define ICON_SIDE 16
#define SPACING 8
#define TYPE_KEY "bl-type"

#define BL_TYPE_ACTOR_PANEL (bl_actor_panel_get_type ())
G_DECLARE_FINAL_TYPE (BlActorPanel, bl_actor_panel, BL, ACTOR_PANEL, GtkBox)

struct _BlActorPanel
{
  GtkBox parent;
  BlEditorState *state;
  GtkListBox *list;
  BlProject *shown; /* without its levels */
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (BlActorPanel, bl_actor_panel, GTK_TYPE_BOX)

static GtkWidget *
make_label (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

/* Returns NULL for a type whose objects get no picture from it. */
static GdkTexture *
make_thumbnail (const BlProject *project, const BlActorType *type)
{
  g_autoptr (BlObject) actor = bl_actor_new (project, type->sprite, (BlCell){ 0 });
  BlPose pose;

  if (bl_object_first_pose (project, actor, &pose))
    {
      g_autoptr (BlImage) image = bl_pose_image (&pose);

      return bl_thumbnail_new (image, (BlRect){ 0, 0, image->width, image->height }, &project->palette,
                               PICTURE_SIDE);
    }

  const BlActorType *stock =
      bl_project_type_index (project, type->name) < 0 ? type : bl_built_in_type_find (type->name);
  g_autoptr (BlArt) art = stock == NULL ? NULL : bl_stand_in_picture (stock->name);

  return art == NULL ? NULL
                     : bl_thumbnail_new (art->image, (BlRect){ 0, 0, art->image->width, art->image->height },
                                         &art->palette, PICTURE_SIDE);
}

static GtkWidget *
make_picture (const BlProject *project, const BlActorType *type)
{
  g_autoptr (GdkTexture) thumbnail = make_thumbnail (project, type);
  gboolean is_played = bl_properties_parameter (type->properties, BL_PARAMETER_MOVEMENT) == BL_MOVES_PLAYED;
  GtkWidget *image =
      g_object_new (GTK_TYPE_IMAGE, "pixel-size", thumbnail != NULL ? PICTURE_SIDE : ICON_SIDE,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "valign", GTK_ALIGN_CENTER, NULL);

  if (thumbnail != NULL)
    gtk_image_set_from_paintable (GTK_IMAGE (image), GDK_PAINTABLE (thumbnail));
  else
    gtk_image_set_from_icon_name (GTK_IMAGE (image),
                                  is_played ? "blitloom-actor-symbolic" : "blitloom-region-symbolic");
  return image;
}

static void
show_type (GtkListBoxRow *row, const BlProject *project, const BlActorType *type)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", SPACING, NULL);
  g_autofree char *summary = bl_type_summary (type);
  GtkWidget *name = make_label (type->name, "type-name");

  gtk_widget_set_hexpand (name, TRUE);
  gtk_grid_attach (grid, make_picture (project, type), 0, 0, 1, 2);
  gtk_grid_attach (grid, name, 1, 0, 1, 1);
  if (bl_project_type_index (project, type->name) < 0)
    gtk_grid_attach (grid, make_label (_ ("stock"), "details"), 2, 0, 1, 1);
  gtk_grid_attach (grid, make_label (summary, "details"), 1, 1, 2, 1);
  gtk_list_box_row_set_child (row, GTK_WIDGET (grid));
  gtk_widget_set_tooltip_text (GTK_WIDGET (row), summary);
  g_object_set_data_full (G_OBJECT (row), TYPE_KEY, bl_shared_ref (type), (GDestroyNotify) bl_shared_unref);
}

static void
list_types (BlActorPanel *panel, const BlProject *project)
{
  g_autoptr (GPtrArray) types = bl_project_list_types (project);
  gboolean has_same_art = bl_note_sprite_art (&panel->shown, project);

  /* The Sprites panel is for what is only to be looked at. */
  g_ptr_array_remove (types, bl_stock_types ()->pdata[BL_BEHAVIOUR_SCENERY]);
  bl_list_set_length (panel->list, (int) types->len, gtk_list_box_row_new);
  for (guint i = 0; i < types->len; i++)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (panel->list, (int) i);

      if (!has_same_art || g_object_get_data (G_OBJECT (row), TYPE_KEY) != types->pdata[i])
        show_type (row, project, types->pdata[i]);
    }
}

static void
state_changed (BlActorPanel *panel, BlChange what)
{
  if (!(what & (BL_CHANGED_PROJECT | BL_CHANGED_OPTIONS)) || !gtk_widget_get_mapped (GTK_WIDGET (panel))
      || bl_document_is_editing (bl_editor_state_get_document (panel->state)))
    return;

  const BlActorType *chosen = bl_editor_chosen_type (panel->state);
  GtkListBoxRow *row;

  panel->is_showing = TRUE;
  list_types (panel, bl_editor_state_get_project (panel->state));
  for (int i = 0; (row = gtk_list_box_get_row_at_index (panel->list, i)) != NULL; i++)
    if (g_object_get_data (G_OBJECT (row), TYPE_KEY) == chosen)
      break;
  bl_list_select (panel->list, row);
  panel->is_showing = FALSE;
}

static void
panel_mapped (BlActorPanel *panel)
{
  state_changed (panel, BL_CHANGED_ALL);
}

static void
type_selected (BlActorPanel *panel, GObject *row)
{
  if (row != NULL && !panel->is_showing)
    bl_editor_choose_type (panel->state, ((const BlActorType *) g_object_get_data (row, TYPE_KEY))->name);
}

static void
type_activated (BlActorPanel *panel, GObject *row)
{
  type_selected (panel, row);
  bl_editor_state_set_number (panel->state, BL_NUMBER_PLACES, BL_PLACES_TYPE);
  bl_editor_state_set_tool (panel->state, &bl_actor_tool);
}

static void
bl_actor_panel_finalize (GObject *object)
{
  bl_shared_unref (BL_ACTOR_PANEL (object)->shown);
  g_object_unref (BL_ACTOR_PANEL (object)->state);
  G_OBJECT_CLASS (bl_actor_panel_parent_class)->finalize (object);
}

static void
bl_actor_panel_class_init (BlActorPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = bl_actor_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("actor-panel"));
  gtk_widget_class_bind_template_child (widget_class, BlActorPanel, list);
  gtk_widget_class_bind_template_callback (widget_class, type_selected);
  gtk_widget_class_bind_template_callback (widget_class, type_activated);
}

static void
bl_actor_panel_init (BlActorPanel *panel)
{
  gtk_widget_init_template (GTK_WIDGET (panel));
}

static GtkWidget *
create (BlWindow *window)
{
  BlActorPanel *panel = g_object_new (BL_TYPE_ACTOR_PANEL, NULL);

  panel->state = g_object_ref (bl_window_get_state (window));
  bl_editor_state_observe (panel->state, G_CALLBACK (state_changed), panel);
  g_signal_connect (panel, "map", G_CALLBACK (panel_mapped), NULL);
  return GTK_WIDGET (panel);
}

const BlPanel bl_actor_panel = { N_ ("Actors"), BL_DOCK_TOP_LEFT, create };
