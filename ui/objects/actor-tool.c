/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Places the chosen sprite, or the stamp's tile, as an actor. */
#include "ui/objects/object-drawing.h"
#include "ui/objects/object-editing.h"
#include "ui/sprites/current-sprite.h"
#include "ui/tilesets/current-tiles.h"
#include "ui/tools/tool-options.h"

#include <glib/gi18n.h>

#define NUMBER_BEHAVIOUR "actor-behaviour" /* a BlBehaviour plus one, or 0 */
#define GHOST_OPACITY 0.7

/* Returns NULL if the chosen sprite or tile cannot be an actor. */
static BlObject *
make_actor (BlEditorState *state)
{
  const BlProject *project = bl_editor_state_get_project (state);
  int sprite =
      bl_editor_state_get_option (state, BL_OPTION_PLACE_TILE) ? -1 : bl_editor_chosen_sprite (state);
  int behaviour = bl_editor_state_get_number (state, NUMBER_BEHAVIOUR);
  g_autoptr (BlObject) actor = bl_actor_new (
      project, sprite < 0 ? 0 : bl_project_get_sprite (project, sprite)->id, bl_editor_chosen_tile (state));

  if (behaviour > 0)
    bl_set_string (&actor->type, bl_behaviour_info (behaviour - 1)->type);
  return bl_actor_can_be_placed (project, actor) ? g_steal_pointer (&actor) : NULL;
}

/* The pointer holds the actor by its middle. */
static BlPoint
find_foot (const BlToolContext *context, const BlObject *actor)
{
  return bl_tool_snap (context, (BlPoint){ context->now.pixel.x, context->now.pixel.y + actor->height / 2 },
                       TRUE);
}

static gboolean
drag (const BlToolContext *context)
{
  BlEditorState *state = context->state;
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

static void
draw (const BlToolContext *context, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  const BlProject *project = bl_editor_state_get_project (context->state);
  g_autoptr (BlObject) actor = make_actor (context->state);

  if (actor == NULL || context->is_dragging)
    return;

  BlPoint foot = find_foot (context, actor);
  BlLayer at_foot = { .offset_x = foot.x, .offset_y = foot.y };
  BlObjectGeometry geometry = bl_object_geometry_of (project, &at_foot, actor);
  g_autoptr (GArray) geometries = g_array_append_val (g_array_new (FALSE, FALSE, sizeof geometry), geometry);

  gtk_snapshot_push_opacity (snapshot, GHOST_OPACITY);
  bl_draw_actors (snapshot, viewport, geometries, project, bl_editor_state_get_level (context->state));
  gtk_snapshot_pop (snapshot);
  bl_draw_outline (snapshot, viewport, geometry.bounds);
}

static GtkWidget *
create_options (BlEditorState *state)
{
  static const char *const pictures[] = { N_ ("Sprite"), N_ ("Tile"), NULL };
  const char *behaviours[BL_BEHAVIOUR_COUNT + 2] = { N_ ("As before") };
  GtkBox *options = bl_object_options_new (state);

  for (int i = 0; i < BL_BEHAVIOUR_COUNT; i++)
    behaviours[i + 1] = bl_behaviour_info (i)->label;
  bl_options_add_choice (options, state, BL_OPTION_PLACE_TILE, _ ("Shows"),
                         _ ("The sprite that is chosen in the Sprites panel, or the stamp’s tile"), pictures);
  bl_options_add_choice (options, state, NUMBER_BEHAVIOUR, _ ("Acts as"),
                         _ ("What it does in play. “As before” follows the last actor that looks the same."),
                         behaviours);
  return GTK_WIDGET (options);
}

const BlTool bl_actor_tool = {
  .id = "actors",
  .label = N_ ("Place Actors"),
  .hint = N_ ("Click to place the chosen sprite, or a tile of up to 64×64, as an actor."),
  .icon = "blitloom-actor-symbolic",
  .key = "a",
  .command = N_ ("Place Actor"),
  .drag = drag,
  .draw = draw,
  .create_options = create_options,
  .overlay = "objects",
  .edits_objects = TRUE,
};
