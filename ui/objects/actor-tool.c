/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Places an object of the chosen actor type, or the chosen sprite or the stamp's tile as an actor. */
#include "core/edit/objects/object-types.h"
#include "ui/objects/object-drawing.h"
#include "ui/objects/object-editing.h"
#include "ui/properties/subject.h"
#include "ui/sprites/current-sprite.h"
#include "ui/tilesets/current-tiles.h"
#include "ui/tools/tool-options.h"

#include <glib/gi18n.h>

#define NUMBER_BEHAVIOUR "actor-behaviour" /* a BlBehaviour plus one, or 0 */
#define GHOST_OPACITY 0.7
#define GHOST_KEY "bl-actor-ghost"

/* What a click would make of the chosen type. A stock type has its art only in a project that has it. */
typedef struct
{
  BlProject *source;
  const BlActorType *type;
  BlProject *project;
  BlObject *object; /* or NULL */
} Ghost;

static void
free_ghost (gpointer data)
{
  Ghost *ghost = data;

  bl_shared_unref (ghost->source);
  bl_shared_unref (ghost->project);
  bl_shared_unref (ghost->object);
  g_free (ghost);
}

static const Ghost *
get_ghost (BlEditorState *state)
{
  const BlProject *project = bl_editor_state_get_project (state);
  const BlActorType *type = bl_editor_chosen_type (state);
  Ghost *ghost = g_object_get_data (G_OBJECT (state), GHOST_KEY);

  if (ghost == NULL || ghost->source != project || ghost->type != type)
    {
      ghost = g_memdup2 (&(Ghost){ bl_shared_ref (project), type, bl_shared_copy (project) }, sizeof *ghost);
      ghost->object = type == NULL ? NULL : bl_project_make_typed_object (ghost->project, type->name);
      g_object_set_data_full (G_OBJECT (state), GHOST_KEY, ghost, free_ghost);
    }
  return ghost;
}

static BlPlaces
get_places (BlEditorState *state)
{
  return bl_editor_state_get_number (state, BL_NUMBER_PLACES);
}

/* Returns NULL if the chosen sprite or tile cannot be an actor. */
static BlObject *
make_actor (BlEditorState *state)
{
  const BlProject *project = bl_editor_state_get_project (state);
  int sprite = get_places (state) == BL_PLACES_TILE ? -1 : bl_editor_chosen_sprite (state);
  int behaviour = bl_editor_state_get_number (state, NUMBER_BEHAVIOUR);
  g_autoptr (BlObject) actor = bl_actor_new (
      project, sprite < 0 ? 0 : bl_project_get_sprite (project, sprite)->id, bl_editor_chosen_tile (state));

  if (behaviour > 0)
    bl_set_string (&actor->type, bl_behaviour_info (behaviour - 1)->type);
  return bl_actor_can_be_placed (project, actor) ? g_steal_pointer (&actor) : NULL;
}

/* The pointer holds the actor by its middle or, if it is tall, by that of its lowest cell. So a click just
 * above the ground stands it there. */
static BlPoint
find_foot (const BlToolContext *context, const BlObject *actor)
{
  int height = MIN (actor->height, bl_editor_state_get_level (context->state)->cell_height);

  return bl_tool_snap (context, (BlPoint){ context->now.pixel.x, context->now.pixel.y + height / 2 }, TRUE);
}

/* The stroke moves the object that its press has added, so that a stock type's art is added only once. */
static gboolean
move_typed (const BlToolContext *context)
{
  BlEditorState *state = context->state;
  const GArray *selected = bl_editor_state_get_selected_objects (state);
  const BlLayer *layer;

  if (selected->len != 1)
    return FALSE;

  guint id = g_array_index (selected, guint, 0);
  BlPoint foot = find_foot (context, bl_level_find_object (bl_editor_state_get_level (state), id, &layer));

  bl_project_put_object (bl_document_edit (bl_editor_state_get_document (state)),
                         bl_editor_state_get_level_index (state), id, foot, bl_tool_find_region (context));
  return TRUE;
}

static void
add_typed (BlEditorState *state)
{
  const BlActorType *type = bl_editor_chosen_type (state);
  g_autofree char *name = g_strdup (type == NULL ? "" : type->name);
  guint id = bl_project_add_typed_object (bl_document_edit (bl_editor_state_get_document (state)),
                                          bl_editor_state_get_level_index (state),
                                          bl_editor_state_get_layer_id (state), name);

  bl_editor_state_select_objects (state, &id, id != 0);
}

static gboolean
drag (const BlToolContext *context)
{
  BlEditorState *state = context->state;

  if (get_places (state) == BL_PLACES_TYPE)
    return move_typed (context);

  g_autoptr (BlObject) actor = make_actor (state);

  if (actor == NULL)
    return FALSE;
  bl_document_restart (bl_editor_state_get_document (state));

  BlLayer *layer = bl_editor_edit_object_layer (state);

  if (layer == NULL)
    return FALSE;

  guint id =
      bl_level_add_actor (bl_editor_state_edit_level (state), layer, actor, find_foot (context, actor))->id;

  bl_editor_state_select_objects (state, &id, 1);
  return TRUE;
}

static gboolean
press (const BlToolContext *context)
{
  if (get_places (context->state) == BL_PLACES_TYPE)
    add_typed (context->state);
  return drag (context);
}

static void
draw (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  if (context->is_dragging)
    return;

  const Ghost *ghost = get_places (context->state) == BL_PLACES_TYPE ? get_ghost (context->state) : NULL;
  const BlProject *project = ghost != NULL ? ghost->project : bl_editor_state_get_project (context->state);
  g_autoptr (BlObject) actor = ghost != NULL ? bl_shared_ref (ghost->object) : make_actor (context->state);

  if (actor == NULL)
    return;
  if (!bl_object_is_actor (project, actor))
    {
      bl_draw_outline (snapshot, viewport, bl_tool_find_region (context));
      return;
    }

  BlPoint foot = find_foot (context, actor);
  BlLayer at_foot = { .offset_x = foot.x, .offset_y = foot.y };
  BlObjectGeometry geometry = bl_object_geometry_of (project, &at_foot, actor);
  g_autoptr (GArray) geometries = g_array_append_val (g_array_new (FALSE, FALSE, sizeof geometry), geometry);

  gtk_snapshot_push_opacity (snapshot, GHOST_OPACITY);
  bl_draw_actors (snapshot, viewport, geometries, project, bl_editor_state_get_level (context->state), NULL);
  gtk_snapshot_pop (snapshot);
  bl_draw_outline (snapshot, viewport, geometry.bounds);
}

static void
show_behaviours (GtkWidget *options, BlChange what, BlEditorState *state)
{
  gtk_widget_set_visible (options, get_places (state) != BL_PLACES_TYPE);
}

static GtkWidget *
create_options (BlEditorState *state)
{
  static const char *const pictures[] = { N_ ("Sprite"), N_ ("Tile"), N_ ("Actor Type"), NULL };
  const char *behaviours[BL_BEHAVIOUR_COUNT + 2] = { N_ ("As before") };
  GtkBox *options = bl_object_options_new (state);
  GtkBox *for_pictures = bl_options_new ();

  for (int i = 0; i < BL_BEHAVIOUR_COUNT; i++)
    behaviours[i + 1] = bl_behaviour_info (i)->label;
  bl_options_add_choice (options, state, BL_NUMBER_PLACES, _ ("Places"),
                         _ ("What is chosen in the Sprites, Tilesets or Actors panel"), pictures);
  bl_options_add_choice (for_pictures, state, NUMBER_BEHAVIOUR, _ ("Acts as"),
                         _ ("What it does in play. “As before” follows the last actor that looks the same."),
                         behaviours);
  gtk_box_append (options, GTK_WIDGET (for_pictures));
  g_signal_connect_object (state, "changed", G_CALLBACK (show_behaviours), for_pictures, G_CONNECT_SWAPPED);
  return GTK_WIDGET (options);
}

const BlTool bl_actor_tool = {
  .id = "actors",
  .label = N_ ("Place Actors"),
  .hint = N_ ("Click to place the chosen actor type, sprite or tile. Drag out a type that has no picture."),
  .icon = "blitloom-actor-symbolic",
  .key = "a",
  .command = N_ ("Place Actor"),
  .press = press,
  .drag = drag,
  .draw = draw,
  .create_options = create_options,
  .overlay = "objects",
  .edits_objects = TRUE,
};
