/* SPDX-License-Identifier: GPL-3.0-or-later */
/* `import` into a project that exists. */
#include "core/edit/art/sprite-edits.h"
#include "core/edit/art/tileset-edits.h"
#include "core/edit/layers/layer-edits.h"
#include "core/edit/layers/level-edits.h"
#include "core/edit/objects/object-edits.h"
#include "core/formats/reimport/reimport.h"
#include "tests/app/workshop.h"
#include "tests/support/reference.h"

#define GAME "game.blitloom"
#define IMPORT "blitloom import cave.tmx -o " GAME
#define RED 0xff0000
#define GREEN 0x00ff00
#define BLUE 0x0000ff
#define YELLOW 0xffff00
#define GREY 0x777777
#define LAYER BL_WORKSHOP_LAYER
#define OBJECTS(objects) "<objectgroup name='Things'>" objects "</objectgroup>"
#define CAVE LAYER ("Ground", "1,2,3,0") OBJECTS ("<object id='1' name='bat' x='5' y='6'/>")

static BlProject *
import_cave (void)
{
  bl_workshop_write_cave (CAVE);
  bl_workshop_run (IMPORT);
  return bl_workshop_open (GAME);
}

static BlProject *
import_again (BlProject *project, const char *layers)
{
  bl_workshop_save (project, GAME);
  bl_workshop_write_cave (layers);
  bl_workshop_run (IMPORT);
  return bl_workshop_open (GAME);
}

static BlLayer *
edit_layer (BlProject *project, guint level, guint layer)
{
  return bl_level_edit_layer (bl_project_edit_level (project, level), layer);
}

static void
paint (BlLayer *layer, int column, guint tile)
{
  bl_grid_set (bl_layer_edit_grid (layer), column, 0, (BlCell){ .tileset = 1, .tile = tile });
}

/* A colour of 0 is an empty cell. */
static void
assert_row (const BlProject *project, guint level, const BlColour *colours)
{
  g_autoptr (BlTestPicture) picture = bl_reference_level (project, level);

  for (gsize i = 0; i < 4; i++)
    ck_assert_msg ((picture->pixels[i * BL_WORKSHOP_SIDE] & ~BL_TEST_OPAQUE) == colours[i], "cell %zu is %x",
                   i, picture->pixels[i * BL_WORKSHOP_SIDE]);
}

#define ASSERT_ROW(project, level, ...) assert_row (project, level, (const BlColour[]){ __VA_ARGS__ })

static void
assert_layers (const BlProject *project, const char *expected)
{
  const BlLevel *level = bl_project_get_level (project, 0);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < level->layers->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? " " : "", bl_level_get_layer (level, i)->name);
  ck_assert_str_eq (names->str, expected);
}

static int
find_entry (const BlProject *project, BlColour colour)
{
  int entry = 0;

  while (entry < project->palette.count && project->palette.colours[entry] != colour)
    entry++;
  ck_assert_int_lt (entry, project->palette.count);
  return entry;
}

START_TEST (a_mere_import_is_replaced_by_any_other)
{
  bl_shared_unref (import_cave ());
  bl_workshop_run ("blitloom import tiles.png -o " GAME "; blitloom import tiles.png -o fresh.blitloom;"
                   "cmp fresh.blitloom " GAME ";" IMPORT "; blitloom import fresh.blitloom -o " GAME ";"
                   "cmp fresh.blitloom " GAME);
}
END_TEST

START_TEST (other_work_is_replaced_only_when_asked)
{
  static const char *const makers[] = {
    IMPORT "; sed -i 's/ machine=/ lives=\"9\" machine=/' " GAME
           "; mv cave.tmx old.tmx; sed -i s/cave.tmx/old.tmx/ " GAME,
    "cp \"$BL_TEST_SOURCE_ROOT/tests/core/formats/version-1-samples/village.blitloom\" " GAME,
    IMPORT "; sed -i '3i<<<<<<< HEAD' " GAME,
    IMPORT "; sed -i 's/ version=\"[0-9]*\" machine/ version=\"99\" machine/' " GAME,
  };

  bl_workshop_write_cave (CAVE);
  bl_workshop_run (makers[_i]);
  bl_workshop_write_cave (CAVE);
  bl_workshop_expect_refusal (IMPORT, "--replace");
  bl_workshop_run (IMPORT " --replace; blitloom import cave.tmx -o fresh.blitloom; cmp fresh.blitloom " GAME);
}
END_TEST

START_TEST (the_level_is_updated_and_all_else_kept)
{
  BlProject *old = import_cave ();
  BlSprite *sprite = bl_sprite_new ("Bat");

  g_array_append_vals (bl_sprite_add_animation (sprite, "fly")->frames, &(BlFrame){ 0, { 0, 0, 8, 8 }, 100 },
                       1);
  g_ptr_array_add (old->sprites, sprite);
  bl_layer_edit_object (edit_layer (old, 0, 1), 0)->sprite = 1;
  old->lives = 7;
  old->palette.colours[find_entry (old, RED)] = GREY;
  bl_tileset_edit_tile (bl_project_edit_tileset (old, 0), 1)->flags = BL_FLAG_SOLID;
  edit_layer (old, 0, 0)->flags = BL_FLAG_LADDER;
  bl_set_string (&edit_layer (old, 0, 0)->name, "Floor");
  ck_assert (bl_project_add_level (old, 0, "Mine", 4, 1, NULL));
  paint (edit_layer (old, 1, 0), 0, 2);
  bl_workshop_write_sheet ("tiles.png", (const BlColour[]){ RED, GREEN, 0x123456, YELLOW }, 4);

  g_autoptr (BlProject) game =
      import_again (old, LAYER ("Ground", "4,1,2,3") OBJECTS ("<object id='1' name='bat' x='9' y='6'/>"));
  const BlObject *bat = bl_layer_get_object (edit_layer (game, 0, 1), 0);

  ASSERT_ROW (game, 0, YELLOW, GREY, GREEN, 0x123456);
  ASSERT_ROW (game, 1, 0x123456, 0, 0, 0);
  assert_layers (game, "Floor Things");
  ck_assert (bat->x == 9 && bat->sprite == 1 && game->sprites->len == 1 && game->lives == 7);
  ck_assert_int_eq (
      bl_project_cell_flags (game, edit_layer (game, 0, 0), (BlCell){ .tileset = 1, .tile = 1 }),
      BL_FLAG_SOLID | BL_FLAG_LADDER);
  bl_workshop_run ("cp " GAME " before;" IMPORT "; cmp before " GAME);
  bl_workshop_expect_refusal ("blitloom import tiles.png -o " GAME, "--replace");
}
END_TEST

START_TEST (painting_stays_until_the_source_changes_that_layer)
{
  BlProject *old = import_cave ();

  paint (edit_layer (old, 0, 0), 3, 3);

  g_autoptr (BlProject) game = import_again (old, CAVE LAYER ("Top", "3,0,0,0"));

  ASSERT_ROW (game, 0, BLUE, GREEN, BLUE, YELLOW);
  bl_workshop_write_cave (LAYER ("Ground", "2,2,3,0"));
  bl_workshop_expect_refusal (IMPORT, "layer “Ground” has had its cells changed both");
  bl_workshop_write_cave (LAYER ("Top", "3,0,0,0"));
  bl_workshop_expect_refusal (IMPORT, "layer “Ground” has been changed in the project, but removed");
}
END_TEST

START_TEST (layers_come_go_and_move_around_the_users_own)
{
  BlProject *game =
      import_again (import_cave (), LAYER ("A", "1,0,0,0") LAYER ("B", "0,2,0,0") LAYER ("C", "0,0,3,0"));

  paint (bl_level_insert_layer (bl_project_edit_level (game, 0), 1, bl_layer_new_tiles ("Mine", 4, 1)), 3, 3);
  g_ptr_array_remove_index (bl_project_edit_level (game, 0)->layers, 3);
  game = import_again (game, LAYER ("B", "0,2,0,0") LAYER ("New", "2,0,0,0") LAYER ("A", "1,0,0,0")
                                 LAYER ("C", "0,0,4,0"));
  assert_layers (game, "B Mine New A");
  game =
      import_again (game, "<layer name='B' parallaxx='0.5' width='4' height='1'><data encoding='csv'>0,2,0,0"
                          "</data></layer>" LAYER ("New", "2,0,0,0"));
  assert_layers (game, "B Mine New");
  ASSERT_ROW (game, 0, GREEN, GREEN, 0, YELLOW);
  ck_assert_uint_eq (bl_project_get_level (game, 0)->playfields->len, 2);
  ck_assert (bl_level_get_playfield (bl_project_get_level (game, 0), 0)->parallax_x == 0.5);
  bl_shared_unref (game);
}
END_TEST

START_TEST (new_objects_on_both_sides_keep_apart)
{
  BlProject *old = import_cave ();
  BlLayer *things = edit_layer (old, 0, 1);
  BlObject *guard = bl_object_new (3, BL_SHAPE_POINT);

  g_ptr_array_add (things->objects, bl_object_new (2, BL_SHAPE_ELLIPSE));
  g_ptr_array_add (things->objects, guard);
  bl_properties_set (&guard->properties, "path", BL_PROPERTY_OBJECT, "2");

  g_autoptr (BlProject) game =
      import_again (old, LAYER ("Ground", "1,2,3,0") OBJECTS ("<object id='2' name='rat' x='1' y='1'/>"));

  things = edit_layer (game, 0, 1);
  ck_assert_uint_eq (things->objects->len, 3);
  ck_assert (bl_layer_get_object (things, 1)->shape == BL_SHAPE_ELLIPSE
             && bl_layer_get_object (things, 1)->id == 4);
  ck_assert_str_eq (bl_properties_find (bl_layer_get_object (things, 2)->properties, "path")->value, "4");
  ck_assert_str_eq (bl_layer_get_object (things, 0)->name, "rat");
}
END_TEST

START_TEST (a_renamed_level_follows_the_maps_size_but_loses_no_cell)
{
  BlProject *old = import_cave ();

  ck_assert (bl_project_add_level (old, 0, "Other", 4, 1, NULL)
             && bl_project_rename_level (old, 0, "First", NULL));
  paint (bl_level_insert_layer (bl_project_edit_level (old, 0), -1, bl_layer_new_tiles ("Mine", 4, 1)), 3, 3);
  bl_workshop_save (old, GAME);
  bl_workshop_run ("sed -i \"s/width='4'/width='5'/g; s/3,0</3,0,0</\" cave.tmx;" IMPORT);

  g_autoptr (BlProject) game = bl_workshop_open (GAME);

  ck_assert (game->levels->len == 2 && bl_project_get_level (game, 0)->width == 5);
  ASSERT_ROW (game, 0, RED, GREEN, BLUE, YELLOW);
  bl_workshop_run ("sed -i \"s/width='5'/width='3'/g; s/3,0,0</3</\" cave.tmx");
  bl_workshop_expect_refusal (IMPORT, "layer “Mine” has cells outside");
}
END_TEST

/* Tiled numbers the tiles afresh when a sheet gets wider. */
START_TEST (other_levels_keep_their_tiles_when_the_sheet_changes_shape)
{
  bl_workshop_write_cave (LAYER ("Ground", "1,2,3,4"));
  bl_workshop_run ("pngtopam tiles.png >row; pamcut -width 32 row >a; pamcut -left 32 row >b;"
                   "pamcat -tb a b >square; pnmtopng square >tiles.png;" IMPORT);

  BlProject *old = bl_workshop_open (GAME);

  ck_assert (bl_project_add_level (old, 0, "Mine", 4, 1, NULL));
  paint (edit_layer (old, 1, 0), 0, 2);
  bl_workshop_run ("pnmpad -white -right 16 square | pnmtopng >tiles.png");

  g_autoptr (BlProject) game = import_again (old, LAYER ("Ground", "3,2,4,5"));

  ASSERT_ROW (game, 0, 0xffffff, GREEN, BLUE, YELLOW);
  ASSERT_ROW (game, 1, BLUE, 0, 0, 0);
}
END_TEST

START_TEST (a_repainted_mockup_keeps_flags_colours_and_other_levels)
{
  bl_workshop_write_sheet ("mock.png", (const BlColour[]){ RED, GREEN, BLUE, BLUE }, 4);
  bl_workshop_run ("blitloom import mock.png -o " GAME);

  BlProject *old = bl_workshop_open (GAME);

  old->palette.colours[find_entry (old, BLUE)] = GREY;
  bl_tileset_edit_tile (bl_project_edit_tileset (old, 0), 1)->flags = BL_FLAG_SOLID;
  ck_assert (bl_project_add_level (old, 0, "Mine", 4, 1, NULL));
  paint (edit_layer (old, 1, 0), 0, 1);
  bl_workshop_save (old, GAME);
  bl_workshop_write_sheet ("mock.png", (const BlColour[]){ BLUE, YELLOW, RED, BLUE }, 4);
  bl_workshop_run ("blitloom import mock.png -o " GAME "; cp " GAME " once; blitloom import mock.png -o " GAME
                   "; cmp once " GAME);

  g_autoptr (BlProject) game = bl_workshop_open (GAME);
  const BlLayer *ground = edit_layer (game, 0, 0);

  ASSERT_ROW (game, 0, GREY, YELLOW, RED, GREY);
  ASSERT_ROW (game, 1, GREEN, 0, 0, 0);
  for (int column = 0; column < 4; column++)
    ck_assert_int_eq (bl_project_cell_flags (game, ground, bl_grid_get (ground->grid, column, 0)),
                      column == 1 ? BL_FLAG_SOLID : 0);
}
END_TEST

START_TEST (sprites_get_their_new_frames)
{
  static const char command[] = "blitloom import bat.png --as sprites --tile 16x16 -o " GAME;

  bl_workshop_write_sheet ("bat.png", (const BlColour[]){ RED, GREEN }, 2);
  bl_workshop_run (command);

  BlProject *old = bl_workshop_open (GAME);

  paint (edit_layer (old, 0, 0), 0, 1);
  bl_set_string (&bl_project_edit_sprite (old, 0)->name, "Vampire");
  bl_workshop_save (old, GAME);
  bl_workshop_write_sheet ("bat.png", (const BlColour[]){ RED, YELLOW, BLUE }, 3);
  bl_workshop_run (command);

  g_autoptr (BlProject) game = bl_workshop_open (GAME);

  ASSERT_ROW (game, 0, YELLOW, 0, 0, 0);
  ck_assert_uint_eq (game->sprites->len, 1);
  ck_assert_uint_eq (bl_sprite_get_animation (bl_project_get_sprite (game, 0), 0)->frames->len, 3);
}
END_TEST

static BlProject *
import_with (const char *layers, const char *flags)
{
  g_autofree char *command = g_strconcat (IMPORT " ", flags, NULL);

  bl_workshop_write_cave (layers);
  bl_workshop_run (command);
  return bl_workshop_open (GAME);
}

/* Each is its type, its name and its x. */
static void
assert_objects (BlProject *project, guint layer, const char *expected)
{
  const GPtrArray *objects = edit_layer (project, 0, layer)->objects;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < objects->len; i++)
    {
      const BlObject *object = objects->pdata[i];

      g_string_append_printf (text, "%s%s%s@%d", i > 0 ? " " : "", object->type, object->name, object->x);
    }
  ck_assert_str_eq (text->str, expected);
}

START_TEST (what_takes_the_place_of_a_removed_part_is_the_users_own)
{
  BlProject *old = import_with (CAVE LAYER ("Top", "3,0,0,0"), "");
  BlLevel *level = bl_project_edit_level (old, 0);

  bl_level_remove_layer (level, edit_layer (old, 0, 2)->id);
  paint (bl_level_insert_layer (level, -1, bl_layer_new_tiles ("Mine", 4, 1)), 3, 3);
  g_ptr_array_set_size (edit_layer (old, 0, 1)->objects, 0);
  g_ptr_array_add (edit_layer (old, 0, 1)->objects,
                   bl_object_new (bl_level_next_object_id (level), BL_SHAPE_POINT));

  g_autoptr (BlProject) game =
      import_again (old, LAYER ("Ground", "1,2,3,0") OBJECTS ("<object id='1' name='bat' x='9'/>")
                             LAYER ("Top", "0,3,0,0"));

  ASSERT_ROW (game, 0, RED, GREEN, BLUE, YELLOW);
  assert_objects (game, 1, "@0");
}
END_TEST

START_TEST (work_stays_with_objects_that_were_cells)
{
  BlProject *old = import_with (LAYER ("Ground", "0,2,2,1"), "--map tiles:0=hero --map tiles:1=exit");

  bl_set_string (&bl_layer_edit_object (edit_layer (old, 0, 1), 0)->name, "A");
  bl_set_string (&bl_layer_edit_object (edit_layer (old, 0, 1), 1)->name, "B");
  bl_set_string (&bl_layer_edit_object (edit_layer (old, 0, 1), 2)->name, "C");

  BlProject *game = import_again (old, LAYER ("Ground", "2,2,2,1"));

  assert_objects (game, 1, "exit@0 exitA@16 exitB@32 heroC@48");
  game = import_again (game, LAYER ("Ground", "1,2,2,0"));
  assert_objects (game, 1, "heroC@0 exitA@16 exitB@32");
  bl_shared_unref (game);
}
END_TEST

START_TEST (objects_take_the_sources_order)
{
  g_autoptr (BlProject) game = import_again (
      import_cave (), LAYER ("Ground", "1,2,3,0")
                          OBJECTS ("<object id='2' name='rat' y='1'/><object id='1' name='bat' y='6'/>"));

  assert_objects (game, 1, "rat@0 bat@0");
}
END_TEST

#define WALL(x)                                                                                              \
  OBJECTS ("<object id='1' type='Wall' x='" x "' width='16' height='16'/><object id='2' type='Player' x='" x \
           "'/>")

START_TEST (names_that_are_mapped_in_the_editor_count_as_imported)
{
  BlProject *old = import_with (LAYER ("Ground", "1,2,3,4") WALL ("0"), "");
  g_autoptr (BlProperties) mappings = NULL;

  paint (bl_level_insert_layer (bl_project_edit_level (old, 0), 1, bl_layer_new_tiles ("Mine", 4, 1)), 2, 3);
  bl_properties_set (&mappings, "type:Wall", BL_PROPERTY_STRING, "solid");
  bl_properties_set (&mappings, "type:Player", BL_PROPERTY_STRING, "hero");
  if (_i == 1)
    bl_properties_set (&mappings, "tiles:3", BL_PROPERTY_STRING, "exit");
  g_strfreev (bl_project_map_names (old, mappings, NULL));

  g_autoptr (BlProject) game = import_again (old, LAYER ("Ground", "2,2,3,4") WALL ("16"));
  const BlGrid *collisions = edit_layer (game, 0, 3 + _i)->grid;

  assert_layers (game, _i == 0 ? "Ground Mine Things Collisions" : "Ground Mine Things Actors Collisions");
  ck_assert (bl_grid_get (collisions, 0, 0).flags == 0
             && bl_grid_get (collisions, 1, 0).flags == BL_FLAG_SOLID);
  ck_assert (game->tilesets->len == 2 && game->sprites->len == 1);
  assert_objects (game, 2, "Wall@16 hero@16");
  if (_i == 1)
    assert_objects (game, 3, "exit@48 exit@32");
}
END_TEST

START_TEST (a_removed_stand_in_stays_away)
{
  BlProject *old = import_with (LAYER ("Ground", "1,2,3,4") WALL ("0"), "--map type:Player=hero");

  bl_project_remove_sprite (old, 0);
  if (_i == 1)
    bl_project_remove_tileset (old, 1);

  BlProject *game = import_again (old, LAYER ("Ground", "1,2,3,4") WALL ("16"));

  game = import_again (game, LAYER ("Ground", "1,2,3,4") WALL ("32"));
  ck_assert (game->sprites->len == 0 && game->tilesets->len == 2u - _i);
  assert_objects (game, 1, "Wall@32 hero@32");
  bl_shared_unref (game);
}
END_TEST

START_TEST (what_the_source_renames_keeps_the_users_work)
{
  BlProject *old = import_cave ();

  paint (edit_layer (old, 0, 0), 3, 3);
  edit_layer (old, 0, 1)->offset_x = 8;
  bl_workshop_save (old, GAME);
  bl_workshop_run ("sed -i 's/Ground/Floor/; s/Things/Beasts/' cave.tmx;" IMPORT
                   "; sed -i s/Rock/Stone/ cave.tmx;" IMPORT ";" IMPORT);

  g_autoptr (BlProject) game = bl_workshop_open (GAME);

  assert_layers (game, "Floor Beasts");
  ASSERT_ROW (game, 0, RED, GREEN, BLUE, YELLOW);
  ck_assert (edit_layer (game, 0, 1)->offset_x == 8 && game->tilesets->len == 1);
}
END_TEST

START_TEST (a_mockups_tileset_can_be_renamed)
{
  bl_workshop_write_sheet ("mock.png", (const BlColour[]){ RED, GREEN, BLUE, BLUE }, 4);
  bl_workshop_run ("blitloom import mock.png -o " GAME "; sed -i 's/<tileset name=\"/&My /' " GAME);
  bl_workshop_write_sheet ("mock.png", (const BlColour[]){ BLUE, YELLOW, RED, BLUE }, 4);
  bl_workshop_run ("blitloom import mock.png -o " GAME "; blitloom import mock.png -o " GAME);

  g_autoptr (BlProject) game = bl_workshop_open (GAME);

  ASSERT_ROW (game, 0, BLUE, YELLOW, RED, BLUE);
  ck_assert_uint_eq (game->tilesets->len, 1);
}
END_TEST

START_TEST (the_imported_level_is_told_from_the_others)
{
  BlProject *old = import_cave ();

  ck_assert (bl_project_duplicate_level (old, 0, NULL) && bl_project_rename_level (old, 0, "First", NULL));
  edit_layer (old, 0, 0)->flags = BL_FLAG_SOLID;
  bl_project_move_level (old, 0, 1);

  BlProject *game = import_again (old, LAYER ("Ground", "4,4,4,4"));

  ASSERT_ROW (game, 0, RED, GREEN, BLUE, 0);
  ASSERT_ROW (game, 1, YELLOW, YELLOW, YELLOW, YELLOW);
  bl_project_remove_level (game, 1);
  game = import_again (game, LAYER ("Ground", "4,4,4,4") LAYER ("Top", "2,2,2,2"));
  ck_assert_uint_eq (game->levels->len, 1);
  ASSERT_ROW (game, 0, RED, GREEN, BLUE, 0);
  bl_shared_unref (game);
}
END_TEST

/* Each leaves the level yellow, from a map or a picture that is somewhere else. */
START_TEST (files_can_be_moved)
{
  static const char *const moves[] = {
    "mkdir maps; mv cave.tmx tiles.png maps; sed -i s/1,2,3,0/4,4,4,4/ maps/cave.tmx; blitloom import "
    "maps/cave.tmx -o " GAME,
    "mv cave.tmx mine.tmx; blitloom import mine.tmx -o " GAME
    "; sed -i s/1,2,3,0/4,4,4,4/ mine.tmx; blitloom import mine.tmx -o " GAME,
    "mkdir new; ppmmake yellow 64 16 | pnmtopng >new/tiles.png; sed -i 's,tiles.png,new/&,; s/3,0/3,4/' "
    "cave.tmx;" IMPORT,
  };
  BlProject *old = import_cave ();

  old->lives = 7;
  bl_workshop_save (old, GAME);
  bl_workshop_run (moves[_i]);

  g_autoptr (BlProject) game = bl_workshop_open (GAME);

  ASSERT_ROW (game, 0, YELLOW, YELLOW, YELLOW, YELLOW);
  ck_assert (game->lives == 7 && game->tilesets->len == 1);
}
END_TEST

START_TEST (another_map_does_not_stand_in_for_one_that_is_gone)
{
  BlProject *old = import_cave ();

  old->lives = 7;
  bl_workshop_save (old, GAME);
  bl_workshop_run ("sed s/1,2,3,0/4,4,4,4/ cave.tmx >other.tmx; rm cave.tmx");
  bl_workshop_expect_refusal ("blitloom import other.tmx -o " GAME, "--replace");
}
END_TEST

START_TEST (playfields_that_the_user_parted_stay_apart)
{
  BlProject *old = import_with (
      CAVE "<layer name='Far' parallaxx='2' width='4' height='1'><data encoding='csv'>1,0,0,0</data></layer>",
      "");
  BlLevel *level = bl_project_edit_level (old, 0);
  BlPlayfield playfield = *bl_level_get_playfield (level, 0);

  g_array_prepend_val (level->playfields, playfield);
  edit_layer (old, 0, 1)->playfield = 1;
  edit_layer (old, 0, 2)->playfield = 2;

  g_autoptr (BlProject) game = import_again (old, _i == 0 ? CAVE : CAVE LAYER ("Top", "3,0,0,0"));

  ck_assert_uint_eq (bl_project_get_level (game, 0)->playfields->len, 2);
  ck_assert (edit_layer (game, 0, 0)->playfield == 0 && edit_layer (game, 0, 1)->playfield == 1);
}
END_TEST

#define TINTED(cells)                                                                                        \
  "<layer name='Ground' tintcolor='#808080' width='4' height='1'><data encoding='csv'>" cells                \
  "</data></layer>"

/* A tinted layer is drawn into tiles of its own, which come and go with its cells. */
START_TEST (the_sources_flags_are_not_passed_on)
{
  bl_workshop_write_cave (TINTED ("1,2,2,2"));
  bl_workshop_run ("sed -i \"s,</tileset>,<tile id='0'><properties><property name='solid' type='bool' "
                   "value='true'/></properties></tile>&,\" cave.tmx;" IMPORT
                   "; sed -i 's/ machine=/ lives=\"9\" machine=/' " GAME
                   "; sed -i s/1,2,2,2/3,2,2,2/ cave.tmx;" IMPORT);

  g_autoptr (BlProject) game = bl_workshop_open (GAME);
  const BlLayer *ground = edit_layer (game, 0, 0);

  ck_assert_int_eq (bl_project_cell_flags (game, ground, bl_grid_get (ground->grid, 0, 0)), 0);
}
END_TEST

START_TEST (a_tileset_that_returns_to_the_source_is_used_again)
{
  BlProject *game = import_again (import_with (TINTED ("1,2,3,0"), ""), CAVE);

  game = import_again (game, TINTED ("1,2,3,4"));
  game = import_again (game, TINTED ("4,2,3,4"));
  ck_assert_uint_eq (game->tilesets->len, 2);
  game = import_again (game, LAYER ("Other", "1,2,3,0"));
  assert_layers (game, "Other");
  bl_shared_unref (game);
}
END_TEST

START_TEST (a_hero_with_a_stand_in_can_leave_the_source)
{
  g_autoptr (BlProject) game =
      import_again (import_with (LAYER ("Ground", "1,2,3,4") WALL ("0"), "--map type:Player=hero"),
                    LAYER ("Ground", "1,2,3,4") OBJECTS (""));

  assert_objects (game, 1, "");
}
END_TEST

#define MOCK "blitloom import mock.png -o " GAME

START_TEST (a_changed_colour_of_a_mockup_takes_the_old_ones_entry)
{
  static const BlColour versions[] = { BLUE, 0x123456, 0x654321, BLUE };

  for (guint i = 0; i < G_N_ELEMENTS (versions); i++)
    {
      bl_workshop_write_sheet ("mock.png", (const BlColour[]){ RED, GREEN, versions[i], YELLOW }, 4);
      bl_workshop_run (MOCK);

      BlProject *game = bl_workshop_open (GAME);

      ASSERT_ROW (game, 0, RED, GREEN, versions[i], YELLOW);
      ck_assert_int_eq (game->palette.count, 4);
      bl_workshop_save (game, GAME);
    }
}
END_TEST

START_TEST (an_edited_colour_stays_when_its_only_tile_is_repainted)
{
  bl_workshop_write_sheet ("mock.png", (const BlColour[]){ RED, GREEN, BLUE, YELLOW }, 4);
  bl_workshop_run (MOCK);

  BlProject *old = bl_workshop_open (GAME);

  old->palette.colours[find_entry (old, BLUE)] = GREY;
  bl_workshop_save (old, GAME);
  bl_workshop_run ("ppmmake red 1 1 >dot; pngtopam mock.png | pnmpaste dot 37 5 | pnmtopng >new.png; mv "
                   "new.png mock.png;" MOCK);

  g_autoptr (BlProject) game = bl_workshop_open (GAME);

  ASSERT_ROW (game, 0, RED, GREEN, GREY, YELLOW);
  ck_assert_int_eq (game->palette.count, 4);
}
END_TEST

START_TEST (a_layer_can_go_with_its_drawn_tiles_and_leave_its_namesake)
{
  g_autoptr (BlProject) game =
      import_again (import_with (TINTED ("1,2,3,0") TINTED ("0,0,0,4"), ""), TINTED ("1,2,3,0"));

  assert_layers (game, "Ground");
}
END_TEST

/* Version 1 projects have none. */
START_TEST (without_a_record_only_an_unchanged_source_is_taken)
{
  BlProject *old = import_cave ();

  old->lives = 7;
  bl_shared_set (&old->import, NULL);
  bl_workshop_save (old, GAME);
  bl_workshop_write_cave (LAYER ("Ground", "4,4,4,4"));
  bl_workshop_expect_refusal (IMPORT, "layer “Ground” differs from the source in its cells");
  bl_workshop_write_cave (CAVE);
  bl_workshop_run (IMPORT);

  g_autoptr (BlProject) game = import_again (bl_workshop_open (GAME), LAYER ("Ground", "4,4,4,4"));

  ASSERT_ROW (game, 0, YELLOW, YELLOW, YELLOW, YELLOW);
  ck_assert_int_eq (game->lives, 7);
}
END_TEST

START_TEST (without_a_record_what_the_source_lost_does_not_pass_for_the_users)
{
  BlProject *old = import_with (LAYER ("Back", "1,1,1,1") LAYER ("Ground", "1,2,3,0") WALL ("0"), "");

  bl_shared_set (&old->import, NULL);
  bl_workshop_save (old, GAME);
  bl_workshop_write_cave (LAYER ("Ground", "1,2,3,0") WALL ("0"));
  bl_workshop_expect_refusal (IMPORT, "layer “Back” is not in the source");
  bl_workshop_write_cave (LAYER ("Back", "1,1,1,1") LAYER ("Ground", "1,2,3,0")
                              OBJECTS ("<object id='2' type='Player'/>"));
  bl_workshop_expect_refusal (IMPORT, "object 1 is not in the source");
}
END_TEST

START_TEST (a_change_to_a_merged_layer_is_not_dropped_in_silence)
{
  BlProject *old = import_with (LAYER ("Ground", "1,2,0,0") LAYER ("Top", "0,0,3,0"), "");
  guint new_tiles;

  ck_assert (bl_project_merge_down (old, 0, edit_layer (old, 0, 1)->id, &new_tiles, NULL));
  bl_workshop_save (old, GAME);
  bl_workshop_run ("test -z \"$(" IMPORT " 2>&1)\"; sed -i s/0,0,3,0/0,0,3,3/ cave.tmx;" IMPORT
                   " 2>&1 | grep -q 'Top. has changed'");
}
END_TEST

/* With a setting changed, a project is merged and not replaced, and must still come out the same. */
START_TEST (a_real_map_becomes_another_as_a_fresh_import_would)
{
  static const char *const maps[][2] = {
    { "castle/metatilemaps", "cp level_01.tmx cave.tmx;" IMPORT "; cp level_03.tmx cave.tmx" },
    { "xmas/maps", "cp level04.tmx cave.tmx;" IMPORT "; cp level09.tmx cave.tmx" },
    { "tiled", "cp orthogonal-outside.tmx cave.tmx;" IMPORT "; cp derived-offset.tmx cave.tmx" },
  };
  g_autofree char *command =
      g_strdup_printf ("cd maps/%s; %s; sed -i 's/ machine=/ lives=\"9\" machine=/' " GAME ";" IMPORT
                       "; grep -q 'lives=\"9' " GAME ";"
                       "blitloom render " GAME " -o ours.png; blitloom render cave.tmx -o fresh.png;"
                       "pngtopam -mix ours.png | ppmtoppm >a; pngtopam -mix fresh.png | ppmtoppm >b; cmp a b",
                       maps[_i][0], maps[_i][1]);

  bl_test_expect_success (bl_test_run ("cp", "-r", "--no-preserve=mode", bl_test_corpus_path ("maps"), "."));
  bl_workshop_run (command);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_mere_import_is_replaced_by_any_other);
  tcase_add_loop_test (tests, other_work_is_replaced_only_when_asked, 0, 4);
  tcase_add_test (tests, the_level_is_updated_and_all_else_kept);
  tcase_add_test (tests, painting_stays_until_the_source_changes_that_layer);
  tcase_add_test (tests, layers_come_go_and_move_around_the_users_own);
  tcase_add_test (tests, new_objects_on_both_sides_keep_apart);
  tcase_add_test (tests, a_renamed_level_follows_the_maps_size_but_loses_no_cell);
  tcase_add_test (tests, other_levels_keep_their_tiles_when_the_sheet_changes_shape);
  tcase_add_test (tests, a_repainted_mockup_keeps_flags_colours_and_other_levels);
  tcase_add_test (tests, sprites_get_their_new_frames);
  tcase_add_test (tests, what_takes_the_place_of_a_removed_part_is_the_users_own);
  tcase_add_test (tests, work_stays_with_objects_that_were_cells);
  tcase_add_test (tests, objects_take_the_sources_order);
  tcase_add_loop_test (tests, names_that_are_mapped_in_the_editor_count_as_imported, 0, 2);
  tcase_add_loop_test (tests, a_removed_stand_in_stays_away, 0, 2);
  tcase_add_test (tests, what_the_source_renames_keeps_the_users_work);
  tcase_add_test (tests, a_mockups_tileset_can_be_renamed);
  tcase_add_test (tests, the_imported_level_is_told_from_the_others);
  tcase_add_loop_test (tests, files_can_be_moved, 0, 3);
  tcase_add_test (tests, another_map_does_not_stand_in_for_one_that_is_gone);
  tcase_add_loop_test (tests, playfields_that_the_user_parted_stay_apart, 0, 2);
  tcase_add_test (tests, the_sources_flags_are_not_passed_on);
  tcase_add_test (tests, a_tileset_that_returns_to_the_source_is_used_again);
  tcase_add_test (tests, a_hero_with_a_stand_in_can_leave_the_source);
  tcase_add_test (tests, a_changed_colour_of_a_mockup_takes_the_old_ones_entry);
  tcase_add_test (tests, an_edited_colour_stays_when_its_only_tile_is_repainted);
  tcase_add_test (tests, a_layer_can_go_with_its_drawn_tiles_and_leave_its_namesake);
  tcase_add_test (tests, a_change_to_a_merged_layer_is_not_dropped_in_silence);
  tcase_add_test (tests, without_a_record_what_the_source_lost_does_not_pass_for_the_users);
  tcase_add_test (tests, without_a_record_only_an_unchanged_source_is_taken);
  if (bl_test_has_corpus ())
    tcase_add_loop_test (tests, a_real_map_becomes_another_as_a_fresh_import_would, 0, 3);
}
