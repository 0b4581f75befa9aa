/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A pack names the parts of the engine that it needs. A player that lacked one would play it wrongly. */
#include "core/bake/bake.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"

#define RULES BL_FEATURE_RULES

typedef enum
{
  THING,
  HERO,
  LEVEL,
} Owner;

static const struct
{
  const char *type;
  const char *property;
  const char *value;
  Owner owner;
  BlFeatures features;
} cases[] = {
  { "patrol" },
  { "pickup" },
  { "hazard" },
  { "exit" },
  { "scenery", "rules", "when touched by hero do add 1 to lives, remove self", THING },
  { "scenery", "rules", "when touched by hero if chance 5 do remove self", THING, RULES },
  { "scenery", "rules", "when touched by hero do shake 1", THING, RULES },
  { "scenery", "rules", "when touched by hero do wait 1, remove self", THING, RULES },
  { "scenery", "rules", "when touched by hero do add 1 to hero.health", THING, RULES },
  { "scenery", "rules", "when every 1 do add 1 to lives", THING, RULES },
  { "scenery", "solid", "true", THING, RULES },
  { "scenery", "locks-camera", "true", THING, RULES },
  { "scenery", "rules", "when fire is pressed do hurt self", HERO, RULES },
  { "scenery", "rules", "when it starts do add 1 to lives", LEVEL, RULES },
  { "pickup", "remembers", "true", LEVEL, BL_FEATURE_LEVEL_MEMORY },
};

START_TEST (a_level_needs_only_what_it_uses)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 30, 20, 4 });
  BlLevel *level = bl_project_edit_level (project, 0);

  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));

  BlObject *hero = bl_test_add_object (level, "hero", 0, (BlRect){ 32, 32, 16, 16 });
  BlObject *thing = bl_test_add_object (level, cases[_i].type, 0, (BlRect){ 96, 32, 16, 16 });
  BlProperties **owners[] = { &thing->properties, &hero->properties, &level->properties };

  hero->tile = (BlCell){ 0, 1 };
  if (cases[_i].property != NULL)
    bl_properties_set (owners[cases[_i].owner], cases[_i].property,
                       g_str_equal (cases[_i].value, "true") ? BL_PROPERTY_BOOL : BL_PROPERTY_STRING,
                       cases[_i].value);

  g_autoptr (GError) error = NULL;
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, NULL, NULL, &error);

  ck_assert_msg (bake != NULL, "%s", error->message);
  ck_assert_uint_eq (bl_pack_features (bl_bake_get_pack (bake)),
                     cases[_i].features | BL_FEATURE_TOP_DOWN | BL_FEATURE_SPRITES);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_level_needs_only_what_it_uses, 0, G_N_ELEMENTS (cases));
}
