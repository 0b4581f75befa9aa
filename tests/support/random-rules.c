/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/random-rules.h"

#include "core/engine/game/keys.h"
#include "core/model/game/behaviour.h"
#include "core/model/game/rules/rule-check.h"
#include "core/model/game/stock-types.h"

#define OWN_TYPES 5

typedef struct
{
  BlProject *project;
  BlLevel *level;
  GRand *random;
  GPtrArray *counters;
} Maker;

static int
pick (const Maker *maker, int least, int most)
{
  return g_rand_int_range (maker->random, least, most + 1);
}

/* `words` are separated by spaces. */
static char *
pick_word (const Maker *maker, const char *words)
{
  g_auto (GStrv) list = g_strsplit (words, " ", -1);

  return g_strdup (list[pick (maker, 0, (int) g_strv_length (list) - 1)]);
}

static void
set_any (const Maker *maker, BlProperties **properties, const char *name, const char *words)
{
  g_autofree char *word = pick_word (maker, words);

  bl_properties_set (properties, name, BL_PROPERTY_STRING, word);
}

static BlArgument
make_argument (const Maker *maker, BlSlot slot)
{
  static const char *const others[BL_SLOT_COUNT] = {
    [BL_SLOT_WHO] = "hero hero walker own-1",
    [BL_SLOT_TYPE] = "bullet shot own-0 own-2 key",
    [BL_SLOT_ACTOR] = "self other actor-1 actor-4",
    [BL_SLOT_RECEIVER] = "all actor-2",
    [BL_SLOT_AREA] = "self actor-3",
    [BL_SLOT_VARIABLE] =
        "a b a b pickups count other.count hero.count health solid moving one-way locks-camera",
    [BL_SLOT_VALUE] = "0 1 1 2 -1 a b count other.count health",
    [BL_SLOT_SECONDS] = "0.06 0.3 0.5 1.1",
    [BL_SLOT_PIXELS] = "20 90 200",
    [BL_SLOT_PERCENT] = "10 50 80",
    [BL_SLOT_SPEED] = "40 150 400 1000",
    [BL_SLOT_VELOCITY] = "0 0 -30 45",
    [BL_SLOT_SIGNAL] = "open ring",
    [BL_SLOT_ANIMATION] = "jump walk-up",
    [BL_SLOT_TILE] = "tile-1 tile-2 tile-9",
    [BL_SLOT_LAYER] = "Scenery Flags",
    [BL_SLOT_LEVEL] = "Scene",
    [BL_SLOT_ENTRANCE] = "actor-0 actor-5",
    [BL_SLOT_TEXT] = "Hello! {a}+{b}",
  };
  const char *const *keywords = slot == BL_SLOT_LEVEL ? NULL : bl_slot_info (slot)->keywords;

  if (keywords != NULL && (others[slot] == NULL || pick (maker, 0, 1)))
    return (BlArgument){ g_strdup (keywords[pick (maker, 0, (int) g_strv_length ((GStrv) keywords) - 1)]),
                         FALSE, 1 };
  return (BlArgument){ pick_word (maker, others[slot]), slot == BL_SLOT_TEXT, 1 };
}

/* Most of what stops or restarts the game is drawn again, so that the rest gets its turn. */
static gboolean
is_wanted (const Maker *maker, const BlRuleOwner *owner, BlVerb event, const BlClause *clause)
{
  BlVerb verb = clause->verb;
  gboolean is_drastic =
      verb == BL_DO_GO_TO || verb == BL_DO_FADE || verb == BL_DO_SAY || verb == BL_DO_SCROLL;

  for (int i = 0; i < BL_MAX_ARGUMENTS; i++)
    {
      g_autofree char *mistake = bl_rule_check_argument (owner, maker->counters, event, clause, i);

      if (mistake != NULL)
        return FALSE;
    }
  if (clause->arguments[0].text != NULL && g_str_equal (clause->arguments[0].text, "hero")
      && (verb == BL_DO_REMOVE || verb == BL_DO_HURT) && event != BL_WHEN_TOUCHED)
    return FALSE;
  return bl_rule_owner_takes_verb (owner, verb)
         && (!is_drastic || event == BL_WHEN_TOUCHED || event == BL_WHEN_BEATEN);
}

static void
add_clause (const Maker *maker, const BlRuleOwner *owner, GArray *clauses, BlVerb first, BlVerb last)
{
  for (guint count = clauses->len; clauses->len == count;)
    {
      BlClause clause = { pick (maker, first, last), first == BL_IF_COMPARE && pick (maker, 0, 3) == 0 };

      for (int i = 0; i < BL_MAX_ARGUMENTS && bl_verb_info (clause.verb)->slots[i] != BL_SLOT_NONE; i++)
        clause.arguments[i] = make_argument (maker, bl_verb_info (clause.verb)->slots[i]);
      g_array_append_val (clauses, clause);
      if (!is_wanted (maker, owner, g_array_index (clauses, BlClause, 0).verb, &clause))
        g_array_set_size (clauses, count);
    }
}

static void
add_rules (const Maker *maker, BlRuleOwner owner, BlProperties **properties, int count)
{
  g_autoptr (GString) text =
      g_string_new (owner.tile.tileset == 0 && owner.type == NULL && owner.object == NULL
                        ? "when every 1 do add 1 to a, subtract 1 from b\n"
                        : "");

  for (; count > 0; count--)
    {
      g_autoptr (GArray) clauses = bl_clauses_new ();

      add_clause (maker, &owner, clauses, BL_WHEN_STARTS, BL_WHEN_SIGNAL);
      for (int left = pick (maker, 0, 3) - 1; left > 0; left--)
        add_clause (maker, &owner, clauses, BL_IF_COMPARE, BL_IF_HELD);
      for (int left = pick (maker, 1, 4); left > 0; left--)
        add_clause (maker, &owner, clauses, BL_DO_ADD, BL_DO_FADE);

      g_autofree char *line = bl_rule_print (clauses);

      g_string_append_printf (text, "%s\n", line);
    }
  bl_properties_set (properties, BL_RULES_PROPERTY, BL_PROPERTY_STRING, text->str);
}

static void
add_types (const Maker *maker)
{
  for (guint i = BL_BEHAVIOUR_COUNT; i < bl_stock_types ()->len + OWN_TYPES; i++)
    {
      gboolean is_stock = i < bl_stock_types ()->len;
      g_autofree char *name = g_strdup_printf ("own-%u", i - bl_stock_types ()->len);
      BlActorType *type = is_stock ? bl_shared_copy (bl_stock_types ()->pdata[i]) : bl_actor_type_new (name);

      type->sprite = pick (maker, 2, 3);
      g_ptr_array_add (maker->project->types, type);
      if (is_stock)
        continue;
      set_any (maker, &type->properties, "movement", "still path walk chase fly fly");
      set_any (maker, &type->properties, "speed", "20 70 300");
      set_any (maker, &type->properties, "health", "0 1 3");
      set_any (maker, &type->properties, "solid", "false false true");
      set_any (maker, &type->properties, "wave-height", "0 24");
      set_any (maker, &type->properties, "platformer", "false true");
      set_any (maker, &type->properties, "count", "0 2");
    }
}

/* The actors lie round the hero, which starts in the middle. */
static void
add_actors (const Maker *maker, int count)
{
  BlLayer *layer = bl_level_edit_layer (maker->level, maker->level->layers->len - 1);

  for (int i = 0; i < count; i++)
    {
      int types = (int) maker->project->types->len;
      const BlActorType *type =
          bl_project_get_type (maker->project, pick (maker, i % 2 ? types - OWN_TYPES : 0, types - 1));
      BlRect box = { maker->level->width * 8 + pick (maker, -90, 260), 0, 16, 16 };

      box.y = maker->level->height * 8 + pick (maker, -70, 110);

      BlObject *object = bl_test_add_object (maker->level, type->name, 0, box);

      g_free (object->name);
      object->name = g_strdup_printf ("actor-%d", i);
      object->tile.flips = pick (maker, 0, 1);
    }
  for (guint i = 0; i < layer->objects->len; i++)
    {
      BlObject *object = bl_layer_edit_object (layer, i);
      gboolean is_hero = g_str_equal (object->type, "hero");

      if (is_hero)
        bl_test_tune (object, "health", 5);
      if (is_hero || (g_str_has_prefix (object->name, "actor") && i % 3 == 0))
        add_rules (maker, (BlRuleOwner){ maker->project, maker->level, layer, object }, &object->properties,
                   2);
    }
}

BlProject *
bl_random_game (guint32 seed, BlRandomScene shape, int actors)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  BlProject *project = bl_random_scene (seed, shape);
  g_autoptr (GPtrArray) counters = bl_project_list_counters (project);
  Maker maker = { project, bl_project_edit_level (project, 0), random, counters };
  BlTileset *tileset = bl_project_edit_tileset (project, 1);

  g_ptr_array_add (counters, g_strdup ("a"));
  g_ptr_array_add (counters, g_strdup ("b"));
  for (int id = 0; id < 10; id++)
    {
      g_autofree char *name = g_strdup_printf ("tile-%d", id);

      bl_properties_set (&bl_tileset_edit_tile (tileset, id)->properties, "name", BL_PROPERTY_STRING, name);
    }
  add_types (&maker);
  add_actors (&maker, actors);
  for (guint i = project->types->len - OWN_TYPES; i < project->types->len; i++)
    add_rules (&maker, (BlRuleOwner){ project, maker.level, .type = project->types->pdata[i] },
               &bl_project_edit_type (project, i)->properties, 3);
  add_rules (&maker, (BlRuleOwner){ project, maker.level, .tile = { 2, tileset->id } },
             &bl_tileset_edit_tile (tileset, 2)->properties, 2);
  add_rules (&maker, (BlRuleOwner){ project, maker.level }, &maker.level->properties, 1);
  set_any (&maker, &maker.level->properties, "remembers", "false true");
  return project;
}

BlProject *
bl_scene_of_walkers (int walkers)
{
  BlProject *project = bl_scene_of_crowd (4, 0);
  BlLevel *level = bl_level_new ("Walkers", 16, 12, 16, 16);
  BlGrid *grid = bl_level_insert_layer (level, -1, bl_layer_new_tiles ("Floors", 16, 12))->grid;
  BlActorType *type = bl_shared_copy (bl_stock_type_find ("walker"));

  type->sprite = 1;
  g_ptr_array_add (project->types, type);
  g_ptr_array_set_size (project->levels, 0);
  g_ptr_array_add (project->levels, level);
  for (int i = 0; i < 16 * 12; i++)
    bl_grid_set (grid, i % 16, i / 16, (BlCell){ i % 7, 1, .flags = i / 16 % 2 ? BL_FLAG_SOLID : 0 });
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));
  bl_test_tune (bl_test_add_object (level, "hero", 1, (BlRect){ 120, 0, 16, 16 }), "platformer", TRUE);
  for (int i = 0; i < walkers; i++)
    bl_test_add_object (level, "walker", 0,
                        (BlRect){ i / 5 * 230 / ((walkers + 4) / 5) + i % 5 * 3, 32 + i % 5 * 32, 16, 16 })
        ->tile.flips = i % 2;
  return project;
}

BlScript *
bl_random_play (guint32 seed, guint steps)
{
  static const BlKeys ways[] = { BL_KEY_RIGHT,
                                 BL_KEY_RIGHT,
                                 BL_KEY_RIGHT | BL_KEY_DOWN,
                                 BL_KEY_LEFT,
                                 BL_KEY_UP | BL_KEY_LEFT,
                                 BL_KEY_DOWN,
                                 0 };
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  BlScript *script = bl_script_new ();
  BlKeys way = 0;

  script->counts_steps = TRUE;
  for (guint step = 0; step < steps; step++)
    {
      if (step % 25 == 0)
        way = ways[g_rand_int_range (random, 0, G_N_ELEMENTS (ways))];
      bl_script_append (script, 1,
                        way | (step % 16 < 6 ? BL_KEY_FIRE : 0) | (step % 37 < 2 ? BL_KEY_FIRE2 : 0));
    }
  return script;
}
