/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Stock types and their stand-ins, edits of types, and the rules that follow a new name. */
#include "core/edit/art/sprite-edits.h"
#include "core/edit/layers/level-edits.h"
#include "core/edit/objects/object-edits.h"
#include "core/edit/tools/paste.h"
#include "core/edit/types/rule-names.h"
#include "core/edit/types/stock-types.h"
#include "core/edit/types/type-edits.h"
#include "core/formats/project/project-file.h"
#include "core/model/game/rules/rule-check.h"
#include "core/model/text/game-text.h"
#include "tests/support/rule-project.h"
#include "tests/support/suite.h"

#define GATE ((BlObjectPlace){ 0, 2, 0 })

static const char *
get_value (BlProject *project, BlRulePlace place, const char *name)
{
  return bl_properties_find (*bl_test_edit_place (project, place), name)->value;
}

static const char *
get_rules_of (const BlProject *project, const char *type)
{
  return bl_properties_find (bl_project_find_type (project, type)->properties, "rules")->value;
}

static void
assert_no_mistakes (const BlProject *project)
{
  g_autoptr (GArray) mistakes = bl_project_check_rules (project);

  ck_assert_msg (mistakes->len == 0, "%s",
                 bl_rule_mistake_describe (&g_array_index (mistakes, BlRuleMistake, 0)));
}

static BlObject *
add_object (BlProject *project, const char *type)
{
  BlLevel *level = bl_project_edit_level (project, 0);
  BlObject *object =
      bl_level_add_shape (level, bl_level_edit_object_layer (level, 0), BL_SHAPE_POINT, (BlRect){ 0 });

  bl_set_string (&object->type, type);
  return object;
}

static void
add_all_stock_types (BlProject *project)
{
  for (guint i = 0; i < bl_stock_types ()->len; i++)
    ck_assert (
        bl_project_add_stock_type (project, ((BlActorType *) bl_stock_types ()->pdata[i])->name, NULL));
}

static void
assert_has_animations (const BlProject *project, const BlActorType *type)
{
  g_autoptr (GArray) rules = bl_rules_parse (bl_rule_owner_text (&(BlRuleOwner){ project, .type = type }));

  for (const BlRule *rule = (BlRule *) rules->data; rule != (BlRule *) rules->data + rules->len; rule++)
    for (guint i = 0; i < rule->clauses->len; i++)
      if (bl_verb_info (bl_rule_get_clause (rule, i)->verb)->slots[0] == BL_SLOT_ANIMATION)
        ck_assert_msg (bl_sprite_find_animation (bl_project_find_sprite (project, type->sprite),
                                                 bl_rule_get_clause (rule, i)->arguments[0].text),
                       "%s, line %d", type->name, rule->line);
}

START_TEST (every_stock_type_has_its_art_and_no_mistake)
{
  g_autoptr (BlProject) project = bl_test_rule_project ();

  add_all_stock_types (project);
  add_all_stock_types (project);
  ck_assert_uint_eq (project->types->len, 1 + bl_stock_types ()->len - BL_BEHAVIOUR_COUNT);
  ck_assert_int_le (project->palette.count, 1 + 7);
  assert_no_mistakes (project);
  for (guint i = 1; i < project->types->len; i++)
    {
      const BlActorType *type = bl_project_get_type (project, i);
      g_autoptr (BlArt) picture = bl_stand_in_picture (type->name);
      gboolean is_seen = !g_str_equal (type->name, "camera-lock");

      ck_assert_msg ((type->sprite != 0) == is_seen && (picture != NULL) == is_seen, "%s", type->name);
      assert_has_animations (project, type);
    }
  ck_assert (bl_project_provide_stand_in (project, "hazard") != 0);
  ck_assert (!bl_object_is_actor (project, add_object (project, "hazard")));
}
END_TEST

/* Seven colours fill a dual playfield, and fifteen fill four bitplanes beside the backdrop. */
START_TEST (stand_ins_cost_no_bitplane_and_keep_their_outlines)
{
  g_autoptr (BlProject) project = bl_test_rule_project ();
  BlImage *sheet = bl_project_edit_tileset (project, 0)->sheet;
  int shown = _i == 0 ? 7 : 15;

  if (_i == 0)
    g_array_append_vals (bl_project_edit_level (project, 0)->playfields, &(BlPlayfield){ 0.5, 1 }, 1);
  project->palette.count = 40;
  for (int i = 0; i < project->palette.count; i++)
    project->palette.colours[i] = i < shown ? BL_COLOUR (40 + 9 * i, 60 + 9 * i, 30) : 0xffffff;
  for (int i = 0; i < shown; i++)
    sheet->pixels[i] = i;
  /* Another level has a white too, which the first has no room for. */
  g_autoptr (BlImage) white = bl_image_new (1, 1);
  BlTileset *snow = bl_tileset_new ("Snow", white, 1, 1);

  white->pixels[0] = shown;
  bl_tileset_cut (snow, NULL);
  ck_assert (bl_project_duplicate_level (project, 0, NULL));
  bl_grid_set (bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (project, 1), 0)), 0, 0,
               (BlCell){ 0, bl_project_append_tileset (project, snow) });
  add_all_stock_types (project);
  ck_assert_int_eq (project->palette.count, 40);
  for (guint i = 2; i < project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (project, i);
      g_autoptr (BlArt) art = bl_stand_in_picture (tileset->name + strlen (BL_STAND_IN_PREFIX));

      for (int j = 0; j < art->image->width * art->image->height; j++)
        {
          BlPixel pixel = bl_image_row (tileset->sheet, j / art->image->width)[j % art->image->width];

          ck_assert (pixel & BL_PIXEL_TRANSPARENT
                     || (pixel < shown && (pixel == 0) == (art->image->pixels[j] == 0)));
        }
    }
}
END_TEST

START_TEST (scenery_with_a_stock_name_stays_scenery)
{
  g_autoptr (BlProject) project = bl_test_rule_project ();

  add_object (project, "Turret");
  add_object (project, "bullet");
  ck_assert_str_eq (bl_project_add_stock_type (project, "turret", NULL)->name, "turret-2");
  ck_assert_str_eq (bl_project_add_stock_type (project, "turret", NULL)->name, "turret-2");
  ck_assert (bl_project_find_type (project, "turret") == NULL
             && bl_project_find_type (project, "bullet") == NULL);
  ck_assert (project->types->len == 3 && bl_project_find_type (project, "bullet-2")->sprite != 0);
  bl_assert_contains (get_rules_of (project, "turret-2"), "shoot bullet-2");
  assert_no_mistakes (project);
}
END_TEST

START_TEST (rules_follow_new_names)
{
  g_autoptr (BlProject) project = bl_test_rule_project ();

  bl_test_set_rules (project, BL_ON_OBJECT,
                     "WHEN hit  do say \"bat Gate Cave\"\r\nwhen touched by BAT do remove Gate # é bat\r\n"
                     "when hit do go to Cave at Gate, hide layer Secret in Gate\nwhen nonsense bat");
  bl_test_set_rules (project, BL_ON_TYPE, "when hit do spawn child");
  bl_properties_set (bl_test_edit_place (project, BL_ON_TYPE), "child", BL_PROPERTY_STRING, "bat");
  bl_test_set_rules (project, BL_ON_TILE, "when touched by bat do show layer Secret");
  bl_test_set_rules (project, BL_ON_LEVEL, "when it starts do send Gate to Gate");

  g_autoptr (BlProject) before = bl_shared_copy (project);

  ck_assert (bl_project_rename_type (project, "Bat", "enemy", NULL));
  ck_assert (bl_project_rename_level (project, 0, "The \"Deep\"", NULL));
  bl_project_rename_object (project, 0, 1, "self");
  bl_project_rename_layer (project, 0, 2, "Hidden");
  ck_assert_str_eq (
      get_value (project, BL_ON_OBJECT, "rules"),
      "WHEN hit  do say \"bat Gate Cave\"\r\nwhen touched by \"enemy\" do remove \"self\" # é bat\r\n"
      "when hit do go to \"The \\\"Deep\\\"\" at self, hide layer Hidden in \"self\"\nwhen nonsense bat");
  ck_assert_str_eq (get_value (project, BL_ON_TYPE, "child"), "enemy");
  ck_assert_str_eq (get_value (project, BL_ON_TILE, "rules"),
                    "when touched by \"enemy\" do show layer Hidden");
  ck_assert_str_eq (get_value (project, BL_ON_LEVEL, "rules"), "when it starts do send Gate to \"self\"");
  ck_assert_str_eq (bl_project_get_object (project, GATE)->type, "enemy");
  ck_assert (bl_properties_find (bl_project_get_object (project, GATE)->properties, "child") == NULL);
  ck_assert_str_eq (get_value (before, BL_ON_TYPE, "child"), "bat");
}
END_TEST

START_TEST (a_new_name_counts_only_in_its_level)
{
  g_autoptr (BlProject) project = bl_test_rule_project ();

  bl_test_set_rules (project, BL_ON_TYPE, "when hit do remove Gate");
  bl_test_set_rules (project, BL_ON_LEVEL, "when it starts do remove Gate, go to \"Cave 2\" at Gate");
  bl_properties_set (&add_object (project, "exit")->properties, "entrance", BL_PROPERTY_STRING, "Gate");
  ck_assert (bl_project_duplicate_level (project, 0, NULL));
  bl_project_rename_object (project, 1, 1, "Well");
  ck_assert_str_eq (get_value (project, BL_ON_TYPE, "rules"), "when hit do remove Gate");
  ck_assert_str_eq (get_value (project, BL_ON_LEVEL, "rules"),
                    "when it starts do remove Gate, go to \"Cave 2\" at Well");
  ck_assert_str_eq (bl_properties_find (bl_project_get_level (project, 1)->properties, "rules")->value,
                    "when it starts do remove Well, go to \"Cave 2\" at Well");
  for (guint level = 0; level < 2; level++)
    ck_assert_str_eq (bl_object_property (project,
                                          bl_project_get_object (project, (BlObjectPlace){ level, 2, 2 }),
                                          "entrance")
                          ->value,
                      level == 0 ? "Well" : "Gate");
}
END_TEST

START_TEST (rules_do_not_follow_to_a_name_that_is_taken)
{
  g_autoptr (BlProject) project = bl_test_rule_project ();
  const char *rules = "when it starts do remove Well, hide layer Secret";

  bl_set_string (&add_object (project, "")->name, "Well");
  bl_test_set_rules (project, BL_ON_LEVEL, rules);
  bl_project_rename_object (project, 0, 3, "Gate");
  bl_project_rename_layer (project, 0, 2, "Ground");
  ck_assert_str_eq (get_value (project, BL_ON_LEVEL, "rules"), rules);
}
END_TEST

START_TEST (rules_and_texts_follow_a_sprite_and_its_animations)
{
  g_autoptr (BlProject) project = bl_test_rule_project ();
  BlSprite *first = project->sprites->pdata[0];

  bl_sprite_add_animation (first, "open");
  bl_project_add_stock_type (project, "checkpoint", NULL);
  bl_sprite_add_animation (first, "on");
  bl_test_set_rules (project, BL_ON_TYPE,
                     "when hit do animate Idle, animate open once, animate on, say text");
  bl_properties_set (bl_test_edit_place (project, BL_ON_TYPE), "text", BL_PROPERTY_STRING, "{sprite:Block}");
  bl_test_set_rules (project, BL_ON_LEVEL,
                     "when it starts do say \"{sprite:Block} {{sprite:Block} {sprite:Blocks}\"");
  bl_set_string (&bl_project_edit_text (project)->words[BL_WORDS_STATUS_BAR], "Block {sprite:Block*lives}");

  g_autoptr (BlSprite) sprite = bl_shared_copy (first);

  bl_set_string (&sprite->name, "\"Gem\"");
  bl_set_string (&bl_sprite_edit_animation (sprite, 0)->name, "open");
  bl_set_string (&bl_sprite_edit_animation (sprite, 1)->name, "idle");
  bl_set_string (&bl_sprite_edit_animation (sprite, 2)->name, "lit up");
  bl_project_replace_sprite (project, 0, sprite);
  ck_assert_str_eq (get_rules_of (project, "bat"),
                    "when hit do animate open, animate idle once, animate \"lit up\", say text");
  ck_assert (g_str_has_suffix (get_rules_of (project, "checkpoint"), "animate on"));
  ck_assert_str_eq (get_value (project, BL_ON_TYPE, "text"), "{sprite:\"Gem\"}");
  ck_assert_str_eq (get_value (project, BL_ON_LEVEL, "rules"),
                    "when it starts do say \"{sprite:\\\"Gem\\\"} {{sprite:Block} {sprite:Blocks}\"");
  ck_assert_str_eq (bl_project_get_text (project)->words[BL_WORDS_STATUS_BAR],
                    "Block {sprite:\"Gem\"*lives}");
}
END_TEST

START_TEST (a_copy_names_other_copies_and_a_duplicate_keeps_its_target)
{
  g_autoptr (BlProject) project = bl_test_rule_project ();
  BlObject *lever = add_object (project, "");
  g_autoptr (BlIds) ids = bl_ids_new (lever->id);
  BlLevel *level = bl_project_edit_level (project, 0);
  const BlLayer *layer;

  bl_set_string (&lever->name, "Lever");
  bl_properties_set (&lever->properties, "target", BL_PROPERTY_OBJECT, "2");
  bl_properties_set (&lever->properties, "rules", BL_PROPERTY_STRING, "when hit do remove Gate");
  bl_ids_add (ids, 1);

  g_autoptr (GPtrArray) copies = bl_objects_copy (project, level, ids);
  g_autoptr (BlIds) added = (_i == 0 ? bl_objects_duplicate : bl_objects_paste) (
      level, bl_level_edit_layer (level, 2), copies, (BlPoint){ 0 });
  const BlObject *copy = bl_level_find_object (level, 5, &layer);

  ck_assert_str_eq (bl_level_find_object (level, 4, &layer)->name, "Gate 2");
  ck_assert_str_eq (copy->name, "Lever");
  ck_assert_str_eq (bl_properties_find (copy->properties, "rules")->value, "when hit do remove \"Gate 2\"");
  ck_assert_str_eq (bl_properties_find (copy->properties, "target")->value, _i == 0 ? "2" : "0");
  ck_assert_str_eq (bl_properties_find (lever->properties, "rules")->value, "when hit do remove Gate");
}
END_TEST

START_TEST (types_are_added_copied_and_removed)
{
  g_autoptr (BlProject) project = bl_test_rule_project ();

  ck_assert (!bl_project_add_type (project, "BAT", NULL) && !bl_project_add_type (project, "exit", NULL));
  ck_assert (!bl_project_rename_type (project, "bat", "", NULL)
             && !bl_project_rename_type (project, "hero", "x", NULL));
  ck_assert_str_eq (bl_project_duplicate_type (project, "bat", NULL)->name, "bat-2");
  ck_assert_str_eq (bl_project_duplicate_type (project, "bat-2", NULL)->name, "bat-3");
  bl_properties_set (&bl_project_edit_type_named (project, "pickup")->properties, "value", BL_PROPERTY_INT,
                     "5");
  ck_assert_int_eq (bl_object_parameter (project, add_object (project, "pickup"), BL_PARAMETER_VALUE), 5);
  ck_assert_str_eq (bl_properties_find (bl_built_in_type_find ("pickup")->properties, "value")->value, "1");
  bl_test_set_rules (project, BL_ON_TYPE, "when hit do fade");
  bl_test_set_rules (project, BL_ON_OBJECT, "when beaten do fade");
  ck_assert_uint_eq (bl_project_remove_type (project, "bat"), 1);
  ck_assert_str_eq (get_value (project, BL_ON_OBJECT, "rules"), "when beaten do fade\nwhen hit do fade");
  ck_assert_str_eq (get_value (project, BL_ON_OBJECT, "health"), "2");
  ck_assert (bl_object_is_actor (project, bl_project_get_object (project, GATE)));
  bl_project_remove_sprite (project, 0);
  ck_assert_uint_eq (bl_project_find_type (project, "bat-2")->sprite, 0);
  while (project->types->len < BL_MAX_ACTOR_TYPES)
    g_ptr_array_add (project->types, bl_actor_type_new ("filler"));
  ck_assert (!bl_project_add_type (project, "x", NULL) && !bl_project_add_stock_type (project, "key", NULL));
}
END_TEST

START_TEST (pasted_objects_bring_their_types_and_links)
{
  g_autoptr (BlProject) source = bl_test_rule_project ();
  g_autoptr (BlProject) project = bl_test_rule_project ();
  g_autoptr (BlIds) ids = bl_ids_new (0);
  static const char *const types[] = { "turret", "door", "switch", "key" };
  const BlLayer *layer;

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      ck_assert (i == 3 || bl_project_add_stock_type (source, types[i], NULL));
      bl_ids_add (ids, add_object (source, types[i])->id);
    }
  bl_properties_set (&bl_level_edit_object (bl_project_edit_level (source, 0), 5)->properties, "target",
                     BL_PROPERTY_OBJECT, "4");
  add_object (project, "bullet");
  bl_project_add_stock_type (project, "key", NULL);

  g_autoptr (GPtrArray) copies = bl_objects_copy (source, bl_project_get_level (source, 0), ids);
  g_autoptr (GPtrArray) brought = bl_project_transfer_objects (project, source, copies, NULL, NULL);
  BlLevel *level = bl_project_edit_level (project, 0);
  g_autoptr (BlIds) pasted =
      bl_objects_paste (level, bl_level_edit_layer (level, 2), brought, (BlPoint){ 0 });

  assert_no_mistakes (project);
  bl_assert_contains (get_rules_of (project, "turret"), "shoot bullet-2");
  ck_assert_str_eq (
      bl_project_find_sprite (project, bl_project_find_type (project, "bullet-2")->sprite)->name,
      "Stand-in bullet");
  ck_assert_str_eq (bl_level_find_object (level, 5, &layer)->type, "door");
  ck_assert_str_eq (bl_object_property (project, bl_level_find_object (level, 6, &layer), "target")->value,
                    "5");
  ck_assert_str_eq (bl_level_find_object (level, 7, &layer)->type, "scenery");
}
END_TEST

START_TEST (version_1_properties_stay_data)
{
  bl_test_write_text (
      "old", "<blitloom version='1'><level name='A' width='1' height='1' cell-width='8' cell-height='8'>"
             "<property name='rules' value='Be nice'/><property name='scroll-x' type='int' value='9'/>"
             "<playfield><object-layer id='1'><property name='starts-hidden' value='true'/>"
             "<object id='1' type='hero'><property name='movement' value='walk'/>"
             "<property name='speed' type='int' value='55'/></object>"
             "<object id='2' type='door'><property name='solid' type='bool' value='true'/></object>"
             "</object-layer></playfield></level></blitloom>");

  g_autoptr (BlProject) old = bl_project_load ("old", NULL, NULL);

  ck_assert (bl_project_save (old, "new", NULL));

  g_autoptr (BlProject) project = bl_project_load ("new", NULL, NULL);
  const BlLevel *level = bl_project_get_level (project, 0);
  const BlLayer *layer = bl_level_get_layer (level, 0);

  assert_no_mistakes (project);
  ck_assert (bl_properties_parameter (level->properties, BL_PARAMETER_SCROLL_X) == 0);
  ck_assert (bl_properties_find (layer->properties, "starts-hidden")->is_inert);
  ck_assert (bl_object_is_played (project, bl_layer_get_object (layer, 0)));
  ck_assert_int_eq (bl_object_parameter (project, bl_layer_get_object (layer, 0), BL_PARAMETER_HERO_SPEED),
                    55);
  ck_assert (!bl_object_parameter (project, bl_layer_get_object (layer, 1), BL_PARAMETER_SOLID));
  ck_assert_str_eq (bl_properties_find (level->properties, "rules")->value, "Be nice");
}
END_TEST

START_TEST (any_text_of_rules_is_saved_as_it_is)
{
  static const char *const texts[] = { "a", "\na\n\n", " \n", "\r\n<&amp;]]>\t\\x41\\\x01\uffff é\r",
                                       "<<<<<<< a\n=======" };
  g_autoptr (BlProject) project = bl_test_rule_project ();

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      bl_test_set_rules (project, i % BL_RULE_PLACES, texts[i]);
      ck_assert (bl_project_save (project, "saved", NULL));

      g_autoptr (BlProject) loaded = bl_project_load ("saved", NULL, NULL);

      ck_assert_str_eq (get_value (loaded, i % BL_RULE_PLACES, "rules"), texts[i]);
    }
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, every_stock_type_has_its_art_and_no_mistake);
  tcase_add_loop_test (tests, stand_ins_cost_no_bitplane_and_keep_their_outlines, 0, 2);
  tcase_add_test (tests, scenery_with_a_stock_name_stays_scenery);
  tcase_add_test (tests, rules_follow_new_names);
  tcase_add_test (tests, a_new_name_counts_only_in_its_level);
  tcase_add_test (tests, rules_do_not_follow_to_a_name_that_is_taken);
  tcase_add_test (tests, rules_and_texts_follow_a_sprite_and_its_animations);
  tcase_add_loop_test (tests, a_copy_names_other_copies_and_a_duplicate_keeps_its_target, 0, 2);
  tcase_add_test (tests, types_are_added_copied_and_removed);
  tcase_add_test (tests, pasted_objects_bring_their_types_and_links);
  tcase_add_test (tests, version_1_properties_stay_data);
  tcase_add_test (tests, any_text_of_rules_is_saved_as_it_is);
}
