/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog that adds a hero to the level, or replaces the one that it has. */
#include "core/edit/objects/hero-edits.h"
#include "ui/game/game-dialogs.h"
#include "ui/objects/object-editing.h"
#include "ui/sprites/current-sprite.h"
#include "ui/tilesets/current-tiles.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

enum
{
  KIND_PLATFORMER,
  KIND_TOP_DOWN,
};

/* The list of pictures has the project's sprites first, and then these. */
enum
{
  PICTURE_STAND_IN,
  PICTURE_TILE,
};

/* The dialog has a field for each of these. Those from FIRST_JUMP_FIELD on are only a platformer's. */
static const BlParameter parameters[] = {
  BL_PARAMETER_ACCELERATION, BL_PARAMETER_FRICTION, BL_PARAMETER_SHORT_JUMP,
  BL_PARAMETER_JUMP_BUTTON,  BL_PARAMETER_UP_JUMPS, BL_PARAMETER_DROPS_THROUGH,
};

#define FIRST_JUMP_FIELD 2

typedef struct
{
  GtkDropDown *kind;
  GtkDropDown *picture;
  GtkCheckButton *floor; /* NULL if the level has ground */
  GtkWidget *fields[G_N_ELEMENTS (parameters)];
} Dialog;

static gboolean
is_platformer (const Dialog *dialog)
{
  return gtk_drop_down_get_selected (dialog->kind) == KIND_PLATFORMER;
}

static void
kind_changed (Dialog *dialog)
{
  if (dialog->floor != NULL)
    gtk_widget_set_sensitive (GTK_WIDGET (dialog->floor), is_platformer (dialog));
  for (guint i = FIRST_JUMP_FIELD; i < G_N_ELEMENTS (parameters); i++)
    gtk_widget_set_sensitive (dialog->fields[i], is_platformer (dialog));
}

static gpointer
add_field (GtkGrid *fields, const BlParameterInfo *info, int value)
{
  if (info->type == BL_PROPERTY_BOOL)
    return bl_fields_add_check (fields, _ (info->label), value);
  if (info->choices == NULL)
    return bl_fields_add_number (fields, _ (info->label), info->least, info->most, value);

  g_autofree const char **labels = g_new0 (const char *, info->most + 2);

  for (int i = 0; i <= info->most; i++)
    labels[i] = _ (info->choices[i].label);
  return bl_fields_add_choice (fields, _ (info->label), labels, value);
}

static int
read_field (GtkWidget *field)
{
  if (GTK_IS_CHECK_BUTTON (field))
    return gtk_check_button_get_active (GTK_CHECK_BUTTON (field));
  if (GTK_IS_DROP_DOWN (field))
    return (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (field));
  return bl_field_get_number (GTK_SPIN_BUTTON (field));
}

static void
add_parameters (Dialog *dialog, GtkGrid *fields, BlEditorState *state)
{
  const BlProject *project = bl_editor_state_get_project (state);
  g_autoptr (BlObject) actor = bl_actor_new (project, 0, (BlCell){ 0 });
  g_autoptr (BlObject) hero = bl_project_new_hero (project, bl_editor_state_get_level (state), actor, TRUE);

  for (guint i = 0; i < G_N_ELEMENTS (parameters); i++)
    {
      const BlParameterInfo *info = bl_parameter_info (parameters[i]);

      dialog->fields[i] = add_field (fields, info, bl_object_parameter (project, hero, parameters[i]));
      gtk_widget_set_tooltip_text (dialog->fields[i], _ (info->explanation));
    }
}

static BlPoint
find_middle_of_canvas (BlWindow *window)
{
  BlViewport viewport = bl_level_view_get_viewport (bl_window_get_canvas (window));
  BlRect shown = bl_viewport_get_pixels (&viewport);

  return (BlPoint){ shown.x + shown.width / 2, shown.y + shown.height / 2 };
}

/* Returns the hero's id, or 0. */
static guint
add_hero (BlWindow *window, const Dialog *dialog, BlProject *project)
{
  BlEditorState *state = bl_window_get_state (window);
  guint picture = gtk_drop_down_get_selected (dialog->picture);
  guint sprite = picture < project->sprites->len ? bl_project_get_sprite (project, picture)->id : 0;

  if (picture == project->sprites->len + PICTURE_STAND_IN)
    {
      sprite = bl_project_add_stand_in (project);
      if (sprite == 0)
        return 0;
    }
  if (dialog->floor != NULL && is_platformer (dialog) && gtk_check_button_get_active (dialog->floor))
    bl_level_add_floor (bl_editor_state_edit_level (state));

  g_autoptr (BlObject) actor = bl_actor_new (project, sprite, bl_editor_chosen_tile (state));
  g_autoptr (BlObject) hero =
      bl_project_new_hero (project, bl_editor_state_get_level (state), actor, is_platformer (dialog));

  for (guint i = 0; i < (is_platformer (dialog) ? G_N_ELEMENTS (parameters) : FIRST_JUMP_FIELD); i++)
    if (read_field (dialog->fields[i]) != bl_object_parameter (project, hero, parameters[i]))
      bl_object_set_parameter (hero, parameters[i], read_field (dialog->fields[i]));
  return bl_project_add_hero (project, bl_editor_state_get_level_index (state), hero,
                              find_middle_of_canvas (window));
}

static gboolean
accepted (gpointer window, BlForm *form, gpointer dialog)
{
  BlEditorState *state = bl_window_get_state (window);
  BlDocument *document = bl_window_get_document (window);
  guint id = add_hero (window, dialog, bl_document_begin (document, _ ("Add Hero")));

  if (id == 0)
    {
      bl_document_cancel (document);
      bl_dialog_tell (form, _ ("Cannot add a hero"), _ ("There is no room for another layer or tileset."));
      return FALSE;
    }
  bl_document_commit (document);
  bl_editor_state_select_objects (state, &id, 1);
  bl_level_view_reveal (bl_window_get_canvas (window), bl_editor_sole_geometry (state)->bounds);
  gtk_widget_grab_focus (GTK_WIDGET (bl_window_get_canvas (window)));
  bl_status_line_say (bl_window_get_status_line (window),
                      _ ("Play with the arrow keys, and tune the hero under Properties"));
  return TRUE;
}

static GtkDropDown *
add_pictures (GtkGrid *fields, BlEditorState *state, const BlObject *hero)
{
  const BlProject *project = bl_editor_state_get_project (state);
  g_autoptr (GPtrArray) pictures = g_ptr_array_new ();
  g_autoptr (BlObject) tile = bl_actor_new (project, 0, bl_editor_chosen_tile (state));
  int chosen = hero != NULL && hero->sprite != 0 ? bl_project_sprite_index (project, hero->sprite)
                                                 : bl_editor_chosen_sprite (state);

  for (guint i = 0; i < project->sprites->len; i++)
    g_ptr_array_add (pictures, bl_project_get_sprite (project, i)->name);
  g_ptr_array_add (pictures, _ ("A new stand-in figure"));
  if (bl_actor_can_be_placed (project, tile))
    g_ptr_array_add (pictures, _ ("The stamp’s tile"));
  g_ptr_array_add (pictures, NULL);
  return bl_fields_add_choice (fields, _ ("_Looks like"), (const char *const *) pictures->pdata,
                               MAX (chosen, 0));
}

void
bl_hero_dialog_open (BlWindow *window)
{
  const char *const kinds[] = { [KIND_PLATFORMER] = _ ("Platformer: runs and jumps"),
                                [KIND_TOP_DOWN] = _ ("Top-down: walks in eight directions"),
                                NULL };
  BlEditorState *state = bl_window_get_state (window);
  const BlProject *project = bl_editor_state_get_project (state);
  const BlLayer *layer;
  const BlObject *hero =
      bl_level_find_hero (project, bl_editor_state_get_level (state), project->machine, &layer);
  BlForm *form = bl_form_new (window, _ ("Add Hero"), hero == NULL ? _ ("_Add") : _ ("_Replace"));
  GtkGrid *fields = bl_form_get_fields (form);
  Dialog *dialog = g_new0 (Dialog, 1);

  dialog->kind = bl_fields_add_choice (
      fields, _ ("_Game"), kinds,
      hero == NULL || bl_object_parameter (project, hero, BL_PARAMETER_PLATFORMER) ? KIND_PLATFORMER
                                                                                   : KIND_TOP_DOWN);
  dialog->picture = add_pictures (fields, state, hero);
  add_parameters (dialog, fields, state);
  if (!bl_level_has_ground (project, bl_editor_state_get_level (state)))
    dialog->floor = bl_fields_add_check (fields, _ ("Make the lowest row _solid, to stand on"), TRUE);
  g_signal_connect_swapped (dialog->kind, "notify::selected", G_CALLBACK (kind_changed), dialog);
  kind_changed (dialog);
  bl_fields_add_note (fields, hero == NULL ? _ ("The hero starts at the free place nearest to the middle of "
                                                "the canvas. Cells that are flagged solid stop it.")
                                           : _ ("The level has a hero. The new one takes its settings, and "
                                                "starts near the middle of the canvas."));
  bl_form_on_accept (form, accepted, dialog, g_free);
  gtk_window_present (GTK_WINDOW (form));
}
