/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The `replay` subcommand, which plays a script without drawing, and prints where the game stands. */
#include "app/export-request.h"
#include "app/game-loader.h"
#include "core/model/game/rules/rule-owner.h"
#include "core/preview/simulator.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <stdio.h>

typedef struct
{
  BlGameLoader loader;
  BlSimulator *simulator;
  JsonObject *report;
} Replay;

static JsonObject *
describe_foot (const BlActor *actor, const char *type)
{
  JsonObject *object = json_object_new ();

  if (type != NULL)
    json_object_set_string_member (object, "type", type);
  json_object_set_int_member (object, "x", actor->body.x);
  json_object_set_int_member (object, "y", actor->body.y);
  return object;
}

static JsonArray *
describe_actors (const BlWorld *world, const BlBake *bake)
{
  JsonArray *actors = json_array_new ();

  for (guint i = 0; i < world->actors.count; i++)
    {
      const BlActor *actor = world->actors.awake[i];

      if (actor != world->hero.actor && !(actor->memory.flags & BL_ACTOR_IS_REMOVED))
        json_array_add_object_element (actors, describe_foot (actor, bl_bake_name_actor (bake, actor)));
    }
  return actors;
}

static JsonObject *
describe_counters (const BlWorld *world, const BlProject *project)
{
  g_autoptr (GPtrArray) names = bl_project_list_counters (project);
  JsonObject *counters = json_object_new ();

  for (guint i = 0; i < MIN (names->len, BL_MAX_COUNTERS); i++)
    json_object_set_int_member (counters, names->pdata[i], world->counters[i]);
  return counters;
}

/* A card has forgotten the game that led to it, so the level before it stays described. */
static void
describe_level (const Replay *replay)
{
  const BlWorld *world = bl_simulator_get_world (replay->simulator);
  JsonObject *report = replay->report;

  if (world->pack->header->is_card)
    return;
  json_object_set_string_member (report, "level", bl_bake_get_name (replay->loader.bake));
  json_object_set_int_member (report, "lives", world->counters[BL_COUNTER_LIVES]);
  json_object_set_int_member (report, "pickups", world->counters[BL_COUNTER_PICKUPS]);
  json_object_set_object_member (report, "counters", describe_counters (world, replay->loader.game.project));
  json_object_set_object_member (report, "hero",
                                 world->hero.actor == NULL ? NULL : describe_foot (world->hero.actor, NULL));
  json_object_set_array_member (report, "actors", describe_actors (world, replay->loader.bake));
}

static const BlPack *
load_pack (guint number, gpointer data)
{
  Replay *replay = data;

  describe_level (replay);
  if ((int) number == replay->loader.game.ending)
    json_object_set_string_member (replay->report, "ended", "ending");
  else if ((int) number == replay->loader.game.game_over)
    json_object_set_string_member (replay->report, "ended", "game-over");
  return bl_game_loader_load (number, &replay->loader);
}

static gboolean
play (Replay *replay, const BlScript *script, GError **error)
{
  const BlPack *first = bl_game_loader_load (0, &replay->loader);

  if (!bl_game_loader_check (&replay->loader, error))
    return FALSE;

  g_autoptr (BlSimulator) simulator = bl_simulator_new_without_display (first);

  /* The members keep the order in which they are first set. */
  json_object_set_null_member (replay->report, "steps");
  json_object_set_null_member (replay->report, "level");
  json_object_set_null_member (replay->report, "ended");
  replay->simulator = simulator;
  bl_simulator_set_loader (simulator, load_pack, replay);
  bl_simulator_play (simulator, script);
  describe_level (replay);
  json_object_set_int_member (replay->report, "steps", bl_simulator_count_steps (simulator));
  json_object_set_int_member (replay->report, "state", bl_simulator_get_state (simulator));
  return bl_game_loader_check (&replay->loader, error);
}

static gboolean
replay (GOptionContext *context, GStrv *arguments, BlTask *task, GError **error)
{
  g_auto (BlExportRequest) request = { 0 };
  const GOptionEntry entries[] = { G_OPTION_ENTRY_NULL };

  if (!bl_export_request_parse (&request, context, entries, arguments, error)
      || !bl_require_option (request.script_path, "--script", error)
      || !bl_export_request_load (&request, task, error))
    return FALSE;

  g_autoptr (JsonObject) report = json_object_new ();
  Replay replay = { .report = report };

  bl_game_loader_init (&replay.loader, &request.export,
                       request.target != NULL ? bl_target_get_machine (request.target, &request.export)
                                              : request.export.project->machine,
                       task);

  gboolean has_played = play (&replay, request.export.script, error);

  bl_game_loader_clear (&replay.loader);
  if (!has_played)
    return bl_export_request_fail (&request, error);

  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), report);
  g_autofree char *text = json_to_string (root, TRUE);

  /* JSON is UTF-8 in any locale, so it must not go through g_print. */
  puts (text);
  return TRUE;
}

const BlSubcommand bl_replay_command = {
  .name = "replay",
  .arguments = N_ ("PROJECT --script FILE"),
  .summary = N_ ("Play a script without a window, and print the game’s state as JSON"),
  .example = "blitloom replay cave.blitloom --script walk.txt",
  .run = replay,
};
