/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What import draws into new tiles, against tmxrasterizer, or against formulas where version 1.8 is too old.
 */
#include "core/model/game/object-pose.h"
#include "tests/app/tiled-check.h"
#include "tests/support/process.h"
#include "tests/support/reference.h"

#define SOME "0,2147483650,3,0,536870916,0,0,1,0,0,8,8"
#define LARGE                                                                                                \
  TILESET (101, "tilewidth='13' tileheight='11' objectalignment='center'", "large.png",                      \
           "<tileoffset x='2' y='-3'/>")
#define OVERLAPPING LARGE LAYER ("", "101,102,0,0,0,103,536871016,0,0,101,102,0")
#define OBJECT(attributes) OBJECTS ("", "<object " attributes "/>")
#define ANIMATED(id, frames) "<tile id='" #id "'><animation>" frames "</animation></tile>"
#define FRAME(id, duration) "<frame tileid='" #id "' duration='" #duration "'/>"

static const struct
{
  const char *inside;
  const char *attributes;
} maps[] = {
  { GROUND LAYER ("opacity='0.4'", SOME) },
  { GROUND LAYER ("tintcolor='#80ff40'", SOME) },
  { GROUND LAYER ("opacity='0.4'", SOME) LAYER ("opacity='0.7'", "0,1,0,0,2,0,0,3,0,0,4,0") },
  { GROUND "<group opacity='0.5' tintcolor='#ff8080'>" LAYER ("opacity='0.7' tintcolor='#80ff40'",
                                                              SOME) "</group>" },
  { GROUND LAYER ("opacity='0.5' offsetx='3' offsety='5'", SOME) },
  { GROUND "<imagelayer opacity='0.5' offsetx='3' offsety='1'><image source='large.png'/></imagelayer>" },
  { GROUND LARGE LAYER ("opacity='0.5'", "0,0,0,0,101,102,0,0,0,0,0,0") },
  { OVERLAPPING, "renderorder='right-up'" },
  { OVERLAPPING, "renderorder='left-down'" },
  { OVERLAPPING, "renderorder='left-up'" },
  { OBJECT ("gid='2' x='3' y='20' width='24' height='16'") },
  { OBJECT ("gid='2' x='3' y='22' width='12' height='20'") },
  { OBJECT ("gid='2147483650' x='9' y='20' width='4' height='4'") },
  { OBJECT ("gid='2' x='9' y='3' rotation='90' width='16' height='8'") },
  { OBJECT ("gid='1073741826' x='12' y='13' rotation='30'") },
  { LARGE OBJECT ("gid='101' x='15' y='14' rotation='180' width='26' height='22'") },
  { OBJECTS ("", "<object gid='1' x='4.5' y='9.5'/><object gid='2147483650' x='17.4' y='20.3'/>") },
  { OBJECTS ("",
             "<object gid='1' x='9' y='14'/><object gid='2' x='5' y='11'/><object gid='3' x='2' y='14'/>") },
  { OBJECTS ("draworder='index'", "<object gid='1' x='9' y='14'/><object gid='2' x='3' y='11'/>") },
  { OBJECTS ("", "<object gid='1' x='8' y='16'/><object gid='2' x='9' y='16'/>") },
  { GROUND OBJECTS ("opacity='0.6' tintcolor='#00ffff'",
                    "<object gid='1' x='9' y='14'/><object gid='2' x='5' y='11'/>") },
  { OBJECT ("gid='1' x='9' y='14'") LAYER ("opacity='0.5'", "0,0,0,0,0,2,0,0,0,0,0,0")
        LAYER ("", "0,0,0,0,0,0,3,0,0,0,0,0"),
    "backgroundcolor='#000000'" },
};

/* Qt keeps an opacity in 8 bits. */
#define TOLERANCE 2

static void
assert_near (guint32 actual, guint32 expected, int x, int y)
{
  for (int shift = 0; shift < 32; shift += 8)
    if (ABS ((int) (actual >> shift & 0xff) - (int) (expected >> shift & 0xff)) > TOLERANCE)
      ck_abort_msg ("pixel %d,%d is %08x, and not %08x", x, y, actual, expected);
}

static BlTestPicture *
draw_map (void)
{
  g_autoptr (BlProject) project = bl_test_import ("map.tmx", NULL);

  return bl_reference_level (project, 0);
}

static BlTestPicture *
draw_over_black (const char *png)
{
  g_autoptr (BlRunResult) result = bl_test_run ("pngtopam", "-mix", "-background=black", png);

  return bl_test_picture_from_netpbm (result->output);
}

START_TEST (a_map_looks_as_in_tiled)
{
  bl_test_draw_noise ("large.png", 26, 22);
  bl_test_write_map (maps[_i].attributes == NULL ? "" : maps[_i].attributes, maps[_i].inside);
  bl_test_expect_success (bl_test_run ("env", "QT_QPA_PLATFORM=offscreen", "tmxrasterizer", "--no-smoothing",
                                       "map.tmx", "tiled.png"));

  g_autoptr (BlTestPicture) ours = draw_map ();
  g_autoptr (BlTestPicture) tiled = draw_over_black ("tiled.png");

  for (int y = 0; y < ours->height; y++)
    for (int x = 0; x < ours->width; x++)
      assert_near (ours->pixels[y * ours->width + x] | BL_TEST_OPAQUE, tiled->pixels[y * tiled->width + x], x,
                   y);
}
END_TEST

/* The colour 0x4080c0 over 0xc06020, by the formulas of W3C's Compositing and Blending. */
static const struct
{
  const char *attributes;
  BlColour result;
} modes[] = {
  { "mode='multiply'", 0x303018 },
  { "mode='add'", 0xffe0e0 },
  { "mode='screen'", 0xd0b0c8 },
  { "mode='overlay'", 0xa16030 },
  { "mode='darken'", 0x406020 },
  { "mode='lighten'", 0xc080c0 },
  { "mode='color-dodge'", 0xffc182 },
  { "mode='color-burn'", 0x040000 },
  { "mode='hard-light'", 0x606191 },
  { "mode='soft-light'", 0xa8603c },
  { "mode='difference'", 0x8020a0 },
  { "mode='exclusion'", 0xa080b0 },
  { "mode='multiply' opacity='0.5'", 0x78481c },
  { "tintcolor='#8000ff00'", 0x607010 },
};

#define TWO_COLOURS TILESET (11, EIGHTS, "under.png", "") TILESET (21, EIGHTS, "over.png", "")

START_TEST (a_blend_mode_follows_its_formula)
{
  g_autofree char *inside = g_strdup_printf (TWO_COLOURS LAYER ("", "11,11,0,0,0,0,0,0,0,0,0,0")
                                                 LAYER ("%s", "21,0,0,0,0,0,0,0,0,0,0,0"),
                                             modes[_i].attributes);

  bl_test_draw_colour ("under.png", 0xc06020);
  bl_test_draw_colour ("over.png", 0x4080c0);
  bl_test_write_map ("", inside);

  g_autoptr (BlTestPicture) ours = draw_map ();

  assert_near (ours->pixels[0], BL_TEST_OPAQUE | modes[_i].result, 0, 0);
  ck_assert (ours->pixels[8] == (BL_TEST_OPAQUE | 0xc06020) && ours->pixels[16] == 0);
}
END_TEST

/* A marker layer below it counts as nothing too. */
START_TEST (a_translucent_tile_over_nothing_blends_with_the_background)
{
  bl_test_draw_colour ("under.png", 0xff0000);
  bl_test_draw_colour ("over.png", 0x00ff00);
  bl_test_write_map ("backgroundcolor='#0000ff'",
                     TWO_COLOURS LAYER ("name='Hint'", "11,0,0,0,0,0,0,0,0,0,0,0")
                         LAYER ("opacity='0.5'", "21,0,0,0,0,0,0,0,0,0,0,0")
                             OBJECT ("gid='21' x='8' y='8' opacity='0.25'"));

  g_autoptr (BlProject) project = bl_test_import_map ("--map", "layer:Hint=marker");
  g_autoptr (BlTestPicture) ours = bl_reference_level (project, 0);

  assert_near (ours->pixels[0], 0xff008080, 0, 0);
  assert_near (ours->pixels[8], 0xff0040bf, 8, 0);
}
END_TEST

/* A tile of 16×8 is stretched over its cell, or with its proportions kept fills the middle half. */
START_TEST (tiles_are_scaled_to_the_grid)
{
  g_autofree char *inside =
      g_strdup_printf (TILESET (11, "tilewidth='16' tileheight='8' tilerendersize='grid' fillmode='%s'",
                                "sheet.png", "") LAYER ("", "0,0,0,0,0,11,0,0,0,0,0,0"),
                       _i == 0 ? "stretch" : "preserve-aspect-fit");

  bl_test_write_map ("", inside);

  g_autoptr (BlTestPicture) ours = draw_map ();
  g_autoptr (BlTestPicture) sheet = bl_test_picture_load_png ("sheet.png");
  g_autoptr (BlTestPicture) expected = bl_test_picture_new (32, 24);

  for (int y = 0; y < 8 >> _i; y++)
    for (int x = 0; x < 8; x++)
      expected->pixels[(8 + 2 * _i + y) * 32 + 8 + x] = sheet->pixels[(y << _i) * 32 + 2 * x];
  bl_assert_same_picture (ours, expected, "the scaled tile");
}
END_TEST

/* The other cell keeps the tileset's own tile. */
START_TEST (a_shadow_darkens_the_ground)
{
  bl_test_draw_shadow ("shadow.png");
  bl_test_write_map ("", TILESET (11, EIGHTS, "shadow.png", "") GROUND LAYER ("", "11,5,0,0,0,0,0,0,0,0,0,0")
                             OBJECT ("gid='11' x='11' y='19'"));

  g_autoptr (BlProject) project = bl_test_import ("map.tmx", NULL);
  g_autoptr (BlTestPicture) ours = bl_reference_level (project, 0);
  g_autoptr (BlTestPicture) tiled = bl_test_picture_from_tiled ("map.tmx", NULL);

  for (int i = 0; i < ours->width * ours->height; i++)
    assert_near (ours->pixels[i], tiled->pixels[i], i % ours->width, i / ours->width);
  ck_assert_int_eq (bl_grid_get (bl_test_get_layer (project, 1)->grid, 1, 0).tileset, 1);
}
END_TEST

static BlColour
get_first_colour (const BlProject *project, const BlTileset *tileset, guint id)
{
  BlRect box = bl_tileset_get_tile (tileset, id)->box;

  return project->palette.colours[bl_image_row (tileset->sheet, box.y)[box.x]];
}

/* The water below is red for 100 ms and then green for 100; the glint over it shows for 300 of each 600. */
START_TEST (animations_go_on_under_and_in_a_translucent_layer)
{
  static const struct
  {
    BlColour colour;
    int milliseconds;
  } expected[] = { { 0x800080, 100 }, { 0x008080, 100 }, { 0x800080, 100 },
                   { 0x008000, 100 }, { 0x800000, 100 }, { 0x008000, 100 } };

  bl_test_expect_success (
      bl_test_run ("sh", "-ec",
                   "for c in f/0/0 0/f/0 0/0/f 0/0/0; do ppmmake rgb:$c 8 8; done | pamsplit - %d;"
                   "pamcat -lr 0 1 2 3 | pnmtopng > four.png"));
  bl_test_write_map (
      "", TILESET (11, EIGHTS, "four.png",
                   ANIMATED (0, FRAME (0, 100) FRAME (1, 100)) ANIMATED (2, FRAME (2, 300) FRAME (3, 300)))
              LAYER ("", "11,0,0,0,0,0,0,0,0,0,0,0") LAYER ("opacity='0.5'", "13,0,0,0,0,0,0,0,0,0,0,0"));

  g_autoptr (BlProject) project = bl_test_import ("map.tmx", NULL);
  BlCell cell = bl_grid_get (bl_test_get_layer (project, 1)->grid, 0, 0);
  const GArray *frames = bl_project_cell_tile (project, cell)->frames;

  ck_assert_uint_eq (frames->len, G_N_ELEMENTS (expected));
  for (guint i = 0; i < frames->len; i++)
    {
      BlTileFrame frame = g_array_index (frames, BlTileFrame, i);

      assert_near (get_first_colour (project, bl_project_cell_tileset (project, cell), frame.tile),
                   expected[i].colour, (int) i, 0);
      ck_assert_int_eq (frame.milliseconds, expected[i].milliseconds);
    }
}
END_TEST

START_TEST (a_long_animation_keeps_all_its_frames_in_a_tinted_layer)
{
  g_autoptr (GString) steps = g_string_new (NULL);

  for (int i = 0; i < 100; i++)
    g_string_append_printf (steps, "<frame tileid='%d' duration='%d'/>", i % 2, 20 + i);

  g_autofree char *inside = g_strdup_printf (TILESET (11, EIGHTS, "two.png", ANIMATED (0, "%s"))
                                                 LAYER ("tintcolor='#808080'", "11,0,0,0,0,0,0,0,0,0,0,0"),
                                             steps->str);

  bl_test_expect_success (bl_test_run (
      "sh", "-ec", "ppmmake red 8 8 >0; ppmmake green 8 8 >1; pamcat -lr 0 1 | pnmtopng >two.png"));
  bl_test_write_map ("", inside);

  g_autoptr (BlProject) project = bl_test_import ("map.tmx", NULL);
  const GArray *frames =
      bl_project_cell_tile (project, bl_grid_get (bl_test_get_layer (project, 0)->grid, 0, 0))->frames;

  ck_assert_uint_eq (frames->len, 100);
  for (guint i = 0; i < frames->len; i++)
    ck_assert_uint_eq (g_array_index (frames, BlTileFrame, i).milliseconds, 20 + i);
}
END_TEST

/* The second tile is mirrored. The tall one reaches into the cell above it, which must not become solid. */
START_TEST (drawn_tiles_keep_their_flags)
{
  bl_test_write_map ("", TILESET (11, "tilewidth='8' tileheight='16'", "sheet.png", "") LAYER_WITH (
                             "tintcolor='#808080'", PROPERTIES (PROPERTY ("user-1", "bool", "true")),
                             "1,2147483650,0,0,0,0,0,0,0,0,0,11"));

  g_autoptr (BlProject) project = bl_test_import_map ("--map", "tiles:0=ladder", "--map", "tiles:1=slope-up");
  const BlLayer *layer = bl_test_get_layer (project, 0);
  static const guint16 flags[] = { BL_FLAG_USER_1 | BL_FLAG_LADDER,
                                   BL_FLAG_USER_1 | BL_FLAG_SLOPE_DOWN, [11] = BL_FLAG_USER_1 };

  ck_assert_int_eq (bl_grid_get (layer->grid, 3, 1).tileset, 3);
  for (int i = 0; i < 12; i++)
    ck_assert_int_eq (bl_project_cell_flags (project, layer, bl_grid_get (layer->grid, i % 4, i / 4)),
                      flags[i]);
}
END_TEST

START_TEST (an_actor_is_scaled_turned_and_tinted)
{
  bl_test_write_map (
      "", OBJECTS ("tintcolor='#ff00ff'",
                   "<object type='pickup' gid='2' x='9' y='3' rotation='90' width='16' height='8'/>"));

  g_autoptr (BlProject) project = bl_test_import ("map.tmx", NULL);
  g_autoptr (BlTestPicture) tiled = bl_test_picture_from_tiled ("map.tmx", NULL);
  const BlObject *coin = bl_layer_get_object (bl_test_get_layer (project, 0), 0);
  BlPose pose;

  ck_assert (bl_object_first_pose (project, coin, &pose));
  ck_assert (coin->x == 9 && coin->y == 3 && pose.bounds.width == 8 && pose.bounds.height == 16);

  g_autoptr (BlImage) image = bl_pose_image (&pose);

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      assert_near (BL_TEST_OPAQUE | project->palette.colours[bl_image_row (image, y)[x]],
                   tiled->pixels[(3 + y) * tiled->width + 9 + x], x, y);
}
END_TEST

START_TEST (shapes_turn)
{
  bl_test_write_map (
      "", OBJECTS ("", "<object x='16' y='4' width='10' height='6' rotation='90'/>"
                       "<object x='16' y='4' rotation='-90'><polyline points='0,0 7,0'/></object><object "
                       "x='16' y='4' width='10' height='10' rotation='45'/>"));

  g_autoptr (BlProject) project = bl_test_import ("map.tmx", NULL);
  const BlObject *box = bl_layer_get_object (bl_test_get_layer (project, 0), 0);
  BlPoint end = g_array_index (bl_layer_get_object (bl_test_get_layer (project, 0), 1)->points, BlPoint, 1);
  BlPoint tip = g_array_index (bl_layer_get_object (bl_test_get_layer (project, 0), 2)->points, BlPoint, 2);

  ck_assert (box->x == 10 && box->y == 4 && box->width == 6 && box->height == 10);
  ck_assert (end.x == 0 && end.y == -7 && tip.x == 0 && tip.y == 14);
}
END_TEST

START_TEST (fog_scrolls_with_the_ground_that_it_is_drawn_on)
{
  bl_test_write_map ("", LAYER ("parallaxx='0'", SOME) LAYER ("parallaxx='0.5' opacity='0.5'", SOME)
                             GROUND LAYER ("parallaxx='2' opacity='0.5'", SOME));

  g_autoptr (BlProject) project = bl_test_import ("map.tmx", NULL);

  for (guint i = 0; i < 4; i++)
    ck_assert_uint_eq (bl_test_get_layer (project, i)->playfield, MIN (i, 2));
}
END_TEST

START_TEST (a_still_picture_shows_an_animations_first_frame)
{
  bl_test_write_map ("", TILESET (11, EIGHTS, "sheet.png",
                                  ANIMATED (0, FRAME (5, 100) FRAME (0, 100)) ANIMATED (5, FRAME (2, 100)))
                             LAYER ("", "11,16,0,0,2147483659,0,0,0,0,0,0,0"));
  bl_test_expect_success (bl_test_run_blitloom ("render", "map.tmx", "-o", "ours.png"));

  g_autoptr (BlTestPicture) ours = bl_test_picture_load_png ("ours.png");
  g_autoptr (BlTestPicture) tiled = bl_test_picture_from_tiled ("map.tmx", NULL);

  bl_assert_same_picture (ours, tiled, "the map");
}
END_TEST

static void
write_object_wall (const char *attributes)
{
  g_autoptr (GString) text = g_string_new (
      "<map orientation='orthogonal' width='20' height='12' tilewidth='8' tileheight='8'>" TILESET (
          1, EIGHTS, "sheet.png", "") "<objectgroup name='Walls'>");

  for (int i = 0; i < 20 * 12; i++)
    g_string_append_printf (text, "<object gid='%d' x='%d' y='%d' %s/>", i % 7 + 1, i % 20 * 8,
                            i / 20 * 8 + 8, attributes);
  bl_test_draw_noise ("sheet.png", 32, 16);
  bl_test_write_text ("map.tmx", g_string_append (text, "</objectgroup></map>")->str);
}

START_TEST (a_screen_of_tile_objects_becomes_cells)
{
  write_object_wall ("");

  g_autoptr (BlProject) project = bl_test_import ("map.tmx", NULL);

  bl_assert_looks_as_in_tiled (project, "map.tmx", NULL);
  bl_assert_contains (bl_test_warnings, "(240 in all)");
  ck_assert_uint_eq (project->tilesets->len, 1);
  ck_assert_uint_eq (bl_project_get_level (project, 0)->layers->len, 1);
}
END_TEST

/* That part of the DOS screen must be Tiled's picture, but for the VGA's rounding. */
static void
assert_screen_is_as_in_tiled (BlRect area)
{
  bl_test_expect_success (bl_test_run_blitloom ("render", "map.tmx", "--target", "dos", "-o", "screen.png"));

  g_autoptr (BlTestPicture) ours = bl_test_picture_load_png ("screen.png");
  g_autoptr (BlTestPicture) tiled = bl_test_picture_from_tiled ("map.tmx", NULL);

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      for (int shift = 0; shift < 24; shift += 8)
        if (ABS ((int) (ours->pixels[y * ours->width + x] >> shift & 0xff)
                 - (int) (tiled->pixels[y * tiled->width + x] >> shift & 0xff))
            > 4)
          ck_abort_msg ("pixel %d,%d differs", x, y);
}

/* In the second case there is only a sky to bake the objects into, and it scrolls at another speed. */
START_TEST (a_screen_of_objects_with_a_class_is_shown_whole)
{
  write_object_wall ("type='Brick'");
  if (_i == 1)
    bl_test_replace_in ("map.tmx", "<objectgroup",
                        "<imagelayer parallaxx='0.5'><image source='sheet.png'/></imagelayer><objectgroup");
  assert_screen_is_as_in_tiled ((BlRect){ 0, 0, 160, 96 });

  g_autoptr (BlProject) project = bl_test_import ("map.tmx", NULL);

  ck_assert (bl_layer_get_object (bl_test_get_layer (project, _i), 239)->visible);
}
END_TEST

START_TEST (a_door_too_large_for_a_bob_is_shown)
{
  bl_test_draw_noise ("sheet.png", 32, 16);
  bl_test_write_text (
      "map.tmx",
      "<map orientation='orthogonal' width='20' height='12' tilewidth='8' tileheight='8'>" TILESET (
          1, EIGHTS, "sheet.png", "")
          OBJECT ("type='exit' gid='2' x='3' y='90' width='72' height='80'") "</map>");
  assert_screen_is_as_in_tiled ((BlRect){ 3, 10, 72, 80 });
}
END_TEST

START_TEST (too_many_moving_actors_do_not_fit)
{
  write_object_wall ("type='patrol'");

  g_autoptr (BlRunResult) result =
      _i == 0 ? bl_test_run_blitloom ("check", "map.tmx", "--target", "adf")
              : bl_test_run_blitloom ("export", "map.tmx", "--target", "dos", "-o", "out");

  ck_assert_int_eq (result->status, 1);
  bl_assert_contains (result->errors, "240 actors can be near the screen");
  ck_assert (!g_file_test ("out", G_FILE_TEST_EXISTS));
}
END_TEST

START_TEST (a_fault_of_many_actors_is_told_once_with_a_count)
{
  write_object_wall ("type='hero'");

  g_autoptr (BlRunResult) result = bl_test_run_blitloom ("check", "map.tmx", "--target", "adf");
  g_auto (GStrv) around = g_strsplit (result->errors, "has a hero already", -1);

  ck_assert_uint_eq (g_strv_length (around), 2);
  bl_assert_contains (result->errors, "(239 objects in all)");
}
END_TEST

START_TEST (an_import_is_the_same_each_time)
{
  bl_test_draw_noise ("large.png", 26, 22);
  bl_test_write_map (
      "renderorder='left-up'",
      GROUND OVERLAPPING LAYER ("opacity='0.3'", SOME) OBJECTS (
          "opacity='0.5'",
          "<object gid='2' x='9' y='9' rotation='20'/><object type='pickup' gid='3' x='9' y='19'/>"));
  bl_test_expect_success (bl_test_run (
      "sh", "-ec",
      "\"$0\" import map.tmx -o a.blitloom; \"$0\" import map.tmx -o b.blitloom; cmp a.blitloom b.blitloom",
      bl_test_build_path ("app/blitloom")));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_map_looks_as_in_tiled, 0, G_N_ELEMENTS (maps));
  tcase_add_loop_test (tests, a_blend_mode_follows_its_formula, 0, G_N_ELEMENTS (modes));
  tcase_add_test (tests, a_translucent_tile_over_nothing_blends_with_the_background);
  tcase_add_loop_test (tests, tiles_are_scaled_to_the_grid, 0, 2);
  tcase_add_test (tests, animations_go_on_under_and_in_a_translucent_layer);
  tcase_add_test (tests, a_long_animation_keeps_all_its_frames_in_a_tinted_layer);
  tcase_add_test (tests, drawn_tiles_keep_their_flags);
  tcase_add_test (tests, an_actor_is_scaled_turned_and_tinted);
  tcase_add_test (tests, a_shadow_darkens_the_ground);
  tcase_add_test (tests, shapes_turn);
  tcase_add_test (tests, a_still_picture_shows_an_animations_first_frame);
  tcase_add_test (tests, fog_scrolls_with_the_ground_that_it_is_drawn_on);
  tcase_add_test (tests, a_screen_of_tile_objects_becomes_cells);
  tcase_add_loop_test (tests, a_screen_of_objects_with_a_class_is_shown_whole, 0, 2);
  tcase_add_test (tests, a_door_too_large_for_a_bob_is_shown);
  tcase_add_loop_test (tests, too_many_moving_actors_do_not_fit, 0, 2);
  tcase_add_test (tests, a_fault_of_many_actors_is_told_once_with_a_count);
  tcase_add_test (tests, an_import_is_the_same_each_time);
}
