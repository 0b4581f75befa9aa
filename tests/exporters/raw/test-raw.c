/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Raw export's layouts, read back as docs/raw.md describes them. */
#include "core/formats/file-io.h"
#include "core/formats/pictures/png-writer.h"
#include "tests/exporters/raw/exporting.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/reference.h"

/* The first option changes fastest, so a run of numbers tries every mix of the first ones. */
static char *
choose_flags (guint number, gboolean is_dos)
{
  GString *flags = g_string_new (NULL);
  const char *const choices[][3] = {
    { "mode=baked", "mode=authored" },
    { is_dos ? "pixels=chunky" : "pixels=interleaved", is_dos ? "pixels=mode-x" : "pixels=planar" },
    { "arrange=tiles", "arrange=strip", "arrange=sheet" },
    { "mask=apart", "mask=interleaved", is_dos ? NULL : "mask=repeated" },
    { "cell-bits=16", "cell-bits=8" },
    { "byte-order=big", "byte-order=little" },
    { "map-order=rows", "map-order=columns" },
    { "first-id=0", "first-id=1", "first-id=9" },
    { "sheet-width=320", "sheet-width=75" },
    { is_dos ? "colours=round" : "bob-padding=none", is_dos ? "colours=round" : "bob-padding=word" },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (number);

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      guint count = choices[i][2] == NULL ? 2 : 3;

      g_string_append_printf (flags, "%s%s", i > 0 ? " " : "",
                              choices[i][(i < 4 ? number : g_rand_int (random)) % count]);
      number /= count;
    }
  return g_string_free (flags, FALSE);
}

START_TEST (the_manual_rebuilds_the_level_and_its_bobs_from_every_layout)
{
  gboolean is_dos = _i >= 36;
  g_autofree char *flags = choose_flags (_i % 36, is_dos);
  g_autoptr (BlProject) project =
      bl_random_project (_i, (BlRandomProject){ 7, 5, is_dos ? 200 : 4 << _i % 4, _i % 5 == 0 ? 12 : 16,
                                                _i % 5 == 0 ? 24 : 16, .scenery_layers = 4 });
  g_autoptr (BlTestPicture) sprite = bl_raw_add_sprite (project);
  g_auto (BlDecoder) decoder = bl_raw_export (project, is_dos, flags);
  g_autoptr (BlTestPicture) bob = bl_decoder_bob (&decoder, 0);

  bl_raw_expect_level (&decoder, project, 0, FALSE);
  bl_raw_round_opaque (sprite, is_dos);
  bl_assert_same_picture (bob, sprite, "%s", flags);
}
END_TEST

START_TEST (the_defaults_are_the_contracts_and_twin_tiles_keep_their_ids)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (8);
  BlTileset *tileset = bl_project_edit_tileset (project, 0);

  bl_tileset_edit_tile (tileset, 5)->box = bl_tileset_get_tile (tileset, 2)->box;
  bl_grid_set (bl_raw_ground (project), 1, 0, (BlCell){ 5, 1 });
  bl_grid_set (bl_raw_ground (project), 2, 0, (BlCell){ 5, 1, BL_FLIP_VERTICAL, .flags = BL_FLAG_LADDER });
  project->palette.colours[1] = 0x1f80ef;

  g_auto (BlDecoder) amiga = bl_raw_export (project, FALSE, "");
  g_auto (BlDecoder) dos = bl_raw_export (project, TRUE, "");
  g_auto (BlDecoder) cut = bl_raw_export (project, FALSE, "colours=truncate");

  ck_assert_mem_eq ((const char *) g_bytes_get_data (bl_decoder_file (&amiga, "level1.map"), NULL) + 2,
                    "\0\5\0\30", 4);
  ck_assert_mem_eq ((const char *) g_bytes_get_data (bl_decoder_file (&dos, "level1.map"), NULL) + 2,
                    "\5\0\30\0", 4);
  ck_assert_int_eq (g_bytes_get_size (bl_decoder_file (&amiga, "tiles.raw")), 25 * 32 * 3);
  ck_assert_int_eq (g_bytes_get_size (bl_decoder_file (&dos, "tiles.raw")), 25 * 256);
  ck_assert_int_eq (g_bytes_get_size (bl_decoder_file (&amiga, "palette.raw")), 16);
  ck_assert_int_eq (g_bytes_get_size (bl_decoder_file (&dos, "palette.raw")), 768);
  ck_assert_int_eq (bl_decoder_colour (&amiga, 1), 0xff2288ee);
  ck_assert_int_eq (bl_decoder_colour (&cut, 1), 0xff1188ee);
  ck_assert_int_eq (bl_decoder_cell (&dos, bl_decoder_file (&dos, "level1.flg"), 2, 0, 6, 4), 8);
}
END_TEST

START_TEST (animations_close_terrain_and_playfields_decode)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (16);
  BlLevel *level = bl_project_edit_level (project, 0);
  BlLayer *top = bl_raw_add_scenery (project);
  BlTileset *tileset = bl_project_edit_tileset (project, 0);
  GArray *frames = g_array_new (FALSE, FALSE, sizeof (BlTileFrame));

  top->flags = BL_FLAG_CLOSE;
  if (_i >= 2)
    top->playfield = g_array_append_vals (level->playfields, &(BlPlayfield){ 2, 1 }, 1)->len - 1;
  bl_tileset_edit_tile (tileset, 3)->frames =
      g_array_append_vals (frames, (BlTileFrame[]){ { 3, 100 }, { 7, 200 } }, 2);

  g_auto (BlDecoder) decoder = bl_raw_export (project, FALSE, _i % 2 == 0 ? "first-id=1" : "mode=authored");

  bl_raw_expect_level (&decoder, project, 4, FALSE);
  bl_raw_expect_level (&decoder, project, 15, FALSE);
  bl_tileset_edit_tile (tileset, 3)->box = bl_tileset_get_tile (tileset, 7)->box;
  bl_raw_expect_level (&decoder, project, 5, FALSE);
  bl_level_edit_layer (level, 0)->is_marker = TRUE;
  bl_raw_expect_level (&decoder, project, 14, TRUE);
}
END_TEST

static const struct
{
  double parallax[3]; /* back to front */
  int main;           /* from 1 */
} grounds[] = {
  { { 0.5, 1, 2 }, 2 },    { { 1, 1, 2 }, 2 },     { { 1, 0.5, 2 }, 1 },
  { { 0.25, 0.5, 2 }, 3 }, { { 1, 1.001, 2 }, 1 },
};

START_TEST (the_main_playfield_is_the_frontmost_without_parallax)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (16);
  BlLevel *level = bl_project_edit_level (project, 0);

  g_array_set_size (level->playfields, 0);
  for (guint i = 0; i < G_N_ELEMENTS (grounds[_i].parallax); i++)
    {
      g_array_append_vals (level->playfields, &(BlPlayfield){ grounds[_i].parallax[i], 1 }, 1);
      bl_level_insert_layer (level, -1, bl_layer_new_tiles ("layer", level->width, level->height))
          ->playfield = i;
    }

  g_auto (BlDecoder) decoder = bl_raw_export (project, FALSE, "");

  ck_assert_int_eq (bl_decoder_constant (&decoder, "LEVEL1_MAIN_PLAYFIELD"), grounds[_i].main);
}
END_TEST

START_TEST (scroll_bands_are_constants)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (16);

  g_array_index (bl_project_edit_level (project, 0)->playfields, BlPlayfield, 0) =
      (BlPlayfield){ 1, 1, 32, 0, { 2, { { 0, 8, 0.5, 0.5 }, { 10, 5, 1, -1 } } } };

  g_auto (BlDecoder) decoder = bl_raw_export (project, FALSE, "");

  ck_assert_int_eq (bl_decoder_constant (&decoder, "LEVEL1_BANDS"), 2);
  ck_assert_int_eq (bl_decoder_constant (&decoder, "LEVEL1_BAND1_FACTOR"), 0x8000);
  ck_assert_int_eq (bl_decoder_constant (&decoder, "LEVEL1_BAND2_TOP"), 10);
  ck_assert_int_eq (bl_decoder_constant (&decoder, "LEVEL1_BAND2_HEIGHT"), 5);
  ck_assert_int_eq (bl_decoder_constant (&decoder, "LEVEL1_BAND2_STEP"), -0x8000);
}
END_TEST

/* Tile 3 covers the left half of tile 4 in one cell, and each is alone in another. */
START_TEST (animations_that_overlap_keep_in_step_with_themselves)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (16);
  BlTileset *tileset = bl_project_edit_tileset (project, 0);
  BlGrid *ground = bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (project, 0), 0));
  guint changes[2] = { 0 };
  guint32 before[2] = { 0 };

  for (int n = 0; n < 2; n++)
    {
      GArray *frames = bl_tileset_edit_tile (tileset, 3 + n)->frames =
          g_array_new (FALSE, FALSE, sizeof (BlTileFrame));

      for (int i = 0; i < 4; i++)
        {
          BlRect box = bl_tileset_get_tile (tileset, 8 + 4 * n + i)->box;

          bl_image_row (tileset->sheet, box.y)[box.x + 8 * (1 - n)] = 1 + i;
          g_array_append_vals (frames, &(BlTileFrame){ 8 + 4 * n + i, n == 0 ? 150 : 300 }, 1);
        }
      bl_grid_set (ground, n, 0, (BlCell){ 3 + n, 1 });
    }
  bl_grid_set (ground, 3, 0, (BlCell){ 4, 1 });
  bl_grid_set (bl_raw_add_scenery (project)->grid, 3, 0, (BlCell){ 3, 1, .offset_x = 4 });

  g_auto (BlDecoder) decoder = bl_raw_export (project, _i, "");

  for (guint frame = 0; frame < (_i ? 140 : 100); frame++)
    {
      g_autoptr (BlTestPicture) level = bl_decoder_level (&decoder, frame, FALSE);
      const guint32 alone[] = { level->pixels[8], level->pixels[16] };

      ck_assert_uint_eq (level->pixels[3 * 16 + 4 + 8], alone[0]);
      ck_assert_uint_eq (level->pixels[3 * 16], alone[1]);
      for (int n = 0; n < 2; n++)
        changes[n] += frame > 0 && alone[n] != before[n];
      memcpy (before, alone, sizeof before);
    }
  ck_assert_uint_eq (changes[0], 2000 / 150);
  ck_assert_uint_eq (changes[1], 2000 / 300);
}
END_TEST

START_TEST (an_animation_that_ends_holds_its_last_step)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (16);
  BlSprite *sprite = bl_sprite_new ("chest");
  BlAnimation *animation = bl_sprite_add_animation (sprite, "open");
  const guint16 expected[] = { 1, 0, 0, 4, 0, 5, 1, 10, 0, 5, 1, 0xffff };

  animation->repeat = 2;
  g_array_append_vals (animation->frames,
                       (BlFrame[]){ { 1, { 0, 0, 8, 8 }, 100 }, { 1, { 8, 0, 8, 8 }, 200 } }, 2);
  bl_project_append_sprite (project, sprite);

  g_auto (BlDecoder) decoder = bl_raw_export (project, FALSE, "");

  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    ck_assert_uint_eq (bl_decoder_number (&decoder, bl_decoder_file (&decoder, "bobs.ani"), 2 * i, 2),
                       expected[i]);
}
END_TEST

/* The art has two colours that are nearly the same, which would be the first to be merged. */
START_TEST (a_markers_tileset_costs_the_art_no_colour)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (8);
  g_autoptr (BlImage) sheet = bl_image_new (256, 256);
  BlLayer *marker = bl_raw_add_scenery (project);

  project->palette.count = 12;
  project->palette.colours[1] = 0x888888;
  project->palette.colours[2] = 0x888899;
  for (int i = 0; i < 256 * 256; i++)
    {
      sheet->pixels[i] = 8 + i % 4;
      project->palette.colours[8 + i % 4] =
          (const BlColour[]){ 0xff00ff, 0x00ff00, 0xffffff, 0xff0000 }[i % 4];
    }
  bl_project_append_tileset (project, bl_tileset_new ("icons", sheet, 16, 16));
  bl_tileset_cut (bl_project_edit_tileset (project, project->tilesets->len - 1), NULL);
  marker->is_marker = TRUE;
  bl_grid_set (marker->grid, 0, 0, (BlCell){ 0, project->tilesets->len });

  BlObject *icon = bl_object_new (1, BL_SHAPE_RECTANGLE);

  icon->tile.tileset = project->tilesets->len;
  icon->visible = FALSE;
  g_ptr_array_add (
      bl_level_insert_layer (bl_project_edit_level (project, 0), -1, bl_layer_new_objects ("Icons"))->objects,
      icon);

  g_auto (BlDecoder) decoder = bl_raw_export (project, FALSE, "depth=3");

  bl_raw_expect_level (&decoder, project, 0, FALSE);
}
END_TEST

START_TEST (a_taken_pickup_leaves_what_was_under_it)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (16);

  bl_grid_set (bl_raw_add_scenery (project)->grid, 4, 2, (BlCell){ 3, 1, .flags = BL_FLAG_PICKUP });

  g_auto (BlDecoder) decoder = bl_raw_export (project, FALSE, "");
  const guint expected[] = { 4, 2, 1, 4, 2, 3, bl_grid_get (bl_raw_ground (project), 4, 2).tile, 0xffff };

  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    ck_assert_int_eq (bl_decoder_number (&decoder, bl_decoder_file (&decoder, "level1.alt"), 2 * i, 2),
                      expected[i]);
}
END_TEST

static BlObject *
add_object (BlProject *project, const char *name)
{
  BlLevel *level = bl_project_edit_level (project, 0);

  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Things"))->offset_x = 100;

  BlObject *object = bl_test_add_object (level, "Tür", 0, (BlRect){ -5, 7, 0, 0 });

  bl_set_string (&object->name, name);
  return object;
}

START_TEST (objects_keep_their_shapes_and_properties)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (8);
  BlObject *object = add_object (project, "ä\"*/");

  object->shape = BL_SHAPE_POLYLINE;
  g_array_append_vals (object->points, (BlPoint[]){ { 0, 0 }, { -9, 70000 } }, 2);
  bl_properties_set (&object->properties, "say", BL_PROPERTY_STRING, "odd");
  bl_properties_set (&object->properties, "rate", BL_PROPERTY_FLOAT, "-1.5");
  bl_properties_set (&object->properties, "tint", BL_PROPERTY_COLOUR, "#102030");

  g_auto (BlDecoder) decoder = bl_raw_export (project, _i, "");
  GBytes *file = bl_decoder_file (&decoder, "level1.obj");
  const char *text = g_bytes_get_data (file, NULL);
  guint32 properties = bl_decoder_number (&decoder, file, 8 + 28, 4);

  ck_assert_int_eq (bl_decoder_number (&decoder, file, 0, 2), 1);
  ck_assert_int_eq (bl_decoder_number (&decoder, file, 8 + 4, 4), 95);
  ck_assert_str_eq (text + bl_decoder_number (&decoder, file, 8 + 20, 4), "ä\"*/");
  ck_assert_int_eq (bl_decoder_number (&decoder, file, bl_decoder_number (&decoder, file, 8 + 24, 4) + 12, 4),
                    70000);
  ck_assert_int_eq (bl_decoder_number (&decoder, file, 8 + 32, 2),
                    bl_decoder_constant (&decoder, "TYPE_TUR"));
  ck_assert_int_eq (bl_decoder_number (&decoder, file, 8 + 34, 2), 3);
  ck_assert_int_eq (bl_decoder_number (&decoder, file, 8 + 42, 2), 3);
  ck_assert_str_eq (text + bl_decoder_number (&decoder, file, properties + 4, 4), "odd");
  ck_assert_int_eq (bl_decoder_number (&decoder, file, properties + 8, 2),
                    bl_decoder_constant (&decoder, "KEY_RATE"));
  ck_assert_int_eq ((gint32) bl_decoder_number (&decoder, file, properties + 12, 4), -98304);
  ck_assert_int_eq (bl_decoder_number (&decoder, file, properties + 20, 4), 0xff102030);
  bl_properties_set (&object->properties, "rate", BL_PROPERTY_FLOAT, "40000");
  bl_raw_expect_failure (project, "", "property “rate” is 40000");
}
END_TEST

START_TEST (what_does_not_fit_is_named)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (40);

  bl_raw_expect_failure (project, "", "--depth 5");
  for (int i = 0; i < 24; i++)
    bl_grid_set (bl_raw_ground (project), i % 6, i / 6, (BlCell){ i == 15 ? 20 : 0, 1 });
  bl_raw_expect_failure (project, "cell-bits=8 first-id=236",
                         "layer “Ground”, cell 3, 2: its tile is number 256");
  bl_raw_expect_failure (project, "cell-bits=8 first-id=236 mode=authored", "layer “Ground”, cell 3, 2");
  bl_raw_expect_failure (project, "pixels=chunky", "interleaved|planar");
  bl_raw_expect_failure (project, "prefix=a;b", "IDENTIFIER");
}
END_TEST

START_TEST (only_a_depth_renumbers_and_it_says_how)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (8);
  g_autoptr (BlTask) task = bl_task_new (NULL);
  BlImage *sheet = bl_shared_edit (&bl_project_edit_tileset (project, 0)->sheet);

  for (int i = 0; i < sheet->width * sheet->height; i++)
    sheet->pixels[i] = sheet->pixels[i] == 2 ? 20 : sheet->pixels[i];
  project->palette.count = 21;
  project->palette.colours[20] = 0x123456;
  project->settings[BL_MACHINE_AMIGA].depth = 3;

  g_auto (BlDecoder) kept = bl_raw_export (project, FALSE, "");
  g_auto (BlDecoder) moved = { bl_raw_try_export (project, FALSE, "depth=3", task, NULL), "" };

  ck_assert_int_eq (bl_decoder_constant (&kept, "DEPTH"), 5);
  ck_assert_int_eq (bl_decoder_constant (&moved, "DEPTH"), 3);
  bl_raw_expect_level (&moved, project, 0, FALSE);
  bl_assert_contains (bl_task_get_warnings (task)[0], "20→6");
  ck_assert_int_eq (bl_decoder_number (&moved, bl_decoder_file (&moved, "palette.tab"), 20, 1), 6);
}
END_TEST

/* The art has entries 0 to 7. In the second round the cycle takes in two of them. */
START_TEST (a_depth_lets_no_cycle_or_gradient_change_other_colours)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (8);
  BlLevel *level = bl_project_edit_level (project, 0);

  project->palette.count = 21;
  project->palette.cycles[project->palette.cycle_count++] =
      (BlCycle){ _i == 0 ? 12 : 6, _i == 0 ? 15 : 9, 100 };
  level->gradients[level->gradient_count++] = (BlGradient){ 20, FALSE, 2, { { 0, 0 }, { 255, 0xffffff } } };

  g_auto (BlDecoder) decoder = bl_raw_export (project, FALSE, "depth=3");
  int first = bl_decoder_constant (&decoder, "CYCLE1_FIRST");

  ck_assert_int_eq (bl_decoder_constant (&decoder, "CYCLE1_LAST") - first, _i == 0 ? 0 : 3);
  ck_assert_int_eq (
      first, _i == 0 ? 0 : bl_decoder_number (&decoder, bl_decoder_file (&decoder, "palette.tab"), 6, 1));
  ck_assert_int_eq (bl_decoder_constant (&decoder, "LEVEL1_COP_END"),
                    bl_decoder_constant (&decoder, "LEVEL1_COP_GRADIENTS"));
}
END_TEST

START_TEST (levels_share_their_tiles_and_a_tile_object_is_a_bob)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (16);
  BlObject *object = add_object (project, "Crate");

  object->tile = (BlCell){ 3, 1, BL_FLIP_HORIZONTAL };
  object->shape = BL_SHAPE_RECTANGLE;
  object->width = object->height = 16;
  g_ptr_array_add (project->levels, bl_shared_copy (bl_project_get_level (project, 0)));
  bl_level_edit_layer (bl_project_edit_level (project, 0), 1)->left_out = 1 << BL_MACHINE_AMIGA;
  bl_grid_set (bl_raw_ground (project), 0, 0, object->tile);

  g_auto (BlDecoder) decoder = bl_raw_export (project, FALSE, _i == 0 ? "mode=baked" : "mode=authored");
  g_autoptr (BlTestPicture) level = bl_decoder_level (&decoder, 0, FALSE);
  g_autoptr (BlTestPicture) cell = bl_test_picture_cut (level, 0, 0, 16, 16, 1);
  g_autoptr (BlTestPicture) bob = bl_decoder_bob (&decoder, 0);
  GBytes *map = bl_decoder_file (&decoder, "%s", _i == 0 ? "level2.map" : "l2-1.map");

  bl_assert_same_picture (bob, cell, "the crate");
  ck_assert_int_eq (bl_decoder_constant (&decoder, "LEVEL1_OBJECTS"), 0);
  ck_assert_int_eq (bl_decoder_number (&decoder, bl_decoder_file (&decoder, "level2.obj"), 8 + 36, 2), 0);
  for (int i = 1; i < 6 * 4; i++)
    ck_assert_int_eq (bl_decoder_cell (&decoder, map, i % 6, i / 6, 6, 4),
                      bl_grid_get (bl_raw_ground (project), i % 6, i / 6).tile);
}
END_TEST

/* GNU as reads Motorola's syntax with --mri, all but the sections of the Amiga's assemblers. */
START_TEST (source_compiles_to_the_binary_bytes)
{
  static const char *const ways[][2] = {
    { "format=c",
      "{ echo '#include \"assets.h\"'; cat $stem.c; } >all.c; gcc -Wall -Werror -c all.c -o all.o;"
      "objcopy -O binary -j .rodata -j .data all.o all.bin" },
    { "format=nasm", "cat assets.inc $stem.asm >all.asm; nasm -Werror all.asm -o all.bin" },
    { "format=68000",
      "cat assets.i $stem.s | grep -v '^.section ' >all.s; m68k-linux-gnu-as --mri all.s -o all.o;"
      "m68k-linux-gnu-objcopy -O binary all.o all.bin" },
  };
  g_autoptr (BlProject) project = bl_raw_plain_project (7);
  BlLevel *level = bl_project_edit_level (project, 0);

  add_object (project, "size");
  add_object (project, "SIZE!");
  add_object (project, "size 2");
  add_object (project, "漢\n*/ ;");
  level->gradients[level->gradient_count++] = (BlGradient){ 2, FALSE, 2, { { 0, 0 }, { 255, 0xffffff } } };

  g_auto (BlDecoder) binary = bl_raw_export (project, FALSE, "");
  g_auto (BlDecoder) source = bl_raw_export (project, FALSE, ways[_i][0]);
  g_autofree char *script = g_strdup_printf (
      "cd source; for file in tiles.raw level1.map level1.cop level1.obj palette.tab;"
      "do stem=$(echo $file | tr . _); %s; cmp all.bin ../binary/$file; done;"
      "test $(cut -d' ' -f1 assets.i | sort | uniq -d | wc -l) = 0;"
      "test $(grep -cE '0x|[$]' level1_cop.*) = $(grep -cE '(0x|[$]).* (;|/[*]) ' level1_cop.*)",
      ways[_i][1]);

  ck_assert (bl_output_write_folder (binary.files, "binary", NULL)
             && bl_output_write_folder (source.files, "source", NULL));
  ck_assert_int_eq (bl_decoder_constant (&binary, "LEVEL1_OBJECT_SIZE_2"), 1);
  bl_raw_run_shell (script);
}
END_TEST

/* The palette is filled up with one colour; or with many; or the art's last colour lies beyond the filling.
 */
START_TEST (unused_entries_never_count)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (16);
  BlImage *sheet = bl_shared_edit (&bl_project_edit_tileset (project, 0)->sheet);

  project->palette.count = 256;
  for (int i = 16; i < 256; i++)
    project->palette.colours[i] = _i == 0 ? 0xff00ff : BL_COLOUR (i, 0, 255 - i);
  for (int i = 0; _i == 2 && i < sheet->width * sheet->height; i++)
    sheet->pixels[i] = sheet->pixels[i] == 15 ? 255 : sheet->pixels[i];

  g_auto (BlDecoder) decoder = bl_raw_export (project, FALSE, "");

  ck_assert_int_eq (bl_decoder_constant (&decoder, "DEPTH"), 4);
  ck_assert (_i == 2 || bl_decoder_number (&decoder, bl_decoder_file (&decoder, "palette.tab"), 9, 1) == 9);
  bl_raw_expect_level (&decoder, project, 0, FALSE);
}
END_TEST

/* Checks a record of a .prp file that has one property, and returns that property's value. */
static guint32
expect_owner (const BlDecoder *decoder, GBytes *file, guint index, const guint words[3], const char *name,
              const char *key, BlPropertyType type)
{
  gsize at = 4 + 16 * (gsize) index;
  guint32 property = bl_decoder_number (decoder, file, at + 8, 4);

  ck_assert_uint_lt (index, bl_decoder_number (decoder, file, 0, 2));
  for (gsize i = 0; i < 4; i++)
    ck_assert_uint_eq (bl_decoder_number (decoder, file, at + 2 * i, 2), i < 3 ? words[i] : 1);
  ck_assert_str_eq (
      (const char *) g_bytes_get_data (file, NULL) + bl_decoder_number (decoder, file, at + 12, 4), name);
  ck_assert_int_eq (bl_decoder_number (decoder, file, property, 2),
                    bl_decoder_constant (decoder, "KEY_%s", key));
  ck_assert_int_eq (bl_decoder_number (decoder, file, property + 2, 2), type);
  return bl_decoder_number (decoder, file, property + 4, 4);
}

/* Tiles of 8×8 have no numbers in a baked map, so only their cells lead to them. */
START_TEST (tiles_tilesets_and_layers_keep_their_properties)
{
  g_autoptr (BlProject) project = bl_raw_holed_project (16, _i == 2 ? 8 : 16);
  BlTileset *tileset = bl_project_edit_tileset (project, 0);
  BlLevel *level = bl_project_edit_level (project, 0);
  guint first = _i == 2 ? 0xffff : 1;

  bl_properties_set (&add_object (project, "Door")->properties, "open", BL_PROPERTY_BOOL, "true");
  bl_properties_set (&tileset->properties, "open", BL_PROPERTY_BOOL, "true");
  bl_properties_set (&bl_tileset_edit_tile (tileset, 8)->properties, "damage", BL_PROPERTY_INT, "-3");
  bl_properties_set (&bl_level_edit_layer (level, 0)->properties, "drift", BL_PROPERTY_FLOAT, "40000");
  bl_properties_set (&bl_level_edit_layer (level, 1)->properties, "wave", BL_PROPERTY_INT, "2");

  g_auto (BlDecoder) raw =
      bl_raw_export (project, _i == 1, _i == 1 ? "first-id=1 mode=authored" : "first-id=1");
  GBytes *tiles = bl_decoder_file (&raw, "tiles.prp");
  GBytes *layers = bl_decoder_file (&raw, "level1.prp");
  guint32 drift = expect_owner (&raw, layers, 0, (guint[]){ 2, 1, 0 }, "Ground", "DRIFT", BL_PROPERTY_STRING);

  ck_assert_int_eq (bl_decoder_constant (&raw, "KEY_OPEN"), 0);
  ck_assert_int_eq (
      expect_owner (&raw, tiles, 0, (guint[]){ 0, first, 24 }, tileset->name, "OPEN", BL_PROPERTY_BOOL), 1);
  ck_assert_int_eq ((gint32) expect_owner (&raw, tiles, 1, (guint[]){ 1, MIN (first + 8, 0xffff), 8 },
                                           tileset->name, "DAMAGE", BL_PROPERTY_INT),
                    -3);
  ck_assert_str_eq ((const char *) g_bytes_get_data (layers, NULL) + drift, "40000");
  ck_assert_int_eq (expect_owner (&raw, layers, 1, (guint[]){ 3, 0, 1 }, "Things", "WAVE", BL_PROPERTY_INT),
                    2);
  for (int i = 0; _i != 1 && i < 6 * 4; i++)
    ck_assert_int_eq (bl_decoder_cell (&raw, bl_decoder_file (&raw, "l1-1.prp"), i % 6, i / 6, 6, 4),
                      i == 8 ? 1 : 0xffff);
}
END_TEST

START_TEST (netpbm_reads_the_tiles_picture)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (16);
  g_auto (BlDecoder) decoder =
      bl_raw_export (project, _i, _i ? "picture=pcx sheet-width=128" : "preset=blitz sheet-width=128");
  g_autoptr (GBytes) png = bl_png_from_image (bl_project_get_tileset (project, 0)->sheet, &project->palette);

  ck_assert (bl_output_write_folder (decoder.files, ".", NULL) && bl_file_replace ("sheet.png", png, NULL));

  g_autoptr (BlRunResult) netpbm =
      _i ? bl_test_run ("pcxtoppm", "tiles.pcx") : bl_test_run ("ilbmtoppm", "tiles.iff");
  g_autoptr (BlTestPicture) actual = bl_test_picture_from_netpbm (netpbm->output);
  g_autoptr (BlTestPicture) expected = bl_test_picture_load_png ("sheet.png");

  bl_test_picture_round (expected, _i ? 6 : 4);
  bl_assert_same_picture (actual, expected, "the sheet");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_manual_rebuilds_the_level_and_its_bobs_from_every_layout, 0, 36 + 24);
  tcase_add_test (tests, the_defaults_are_the_contracts_and_twin_tiles_keep_their_ids);
  tcase_add_loop_test (tests, animations_close_terrain_and_playfields_decode, 0, 4);
  tcase_add_loop_test (tests, the_main_playfield_is_the_frontmost_without_parallax, 0,
                       G_N_ELEMENTS (grounds));
  tcase_add_loop_test (tests, animations_that_overlap_keep_in_step_with_themselves, 0, 2);
  tcase_add_test (tests, scroll_bands_are_constants);
  tcase_add_test (tests, an_animation_that_ends_holds_its_last_step);
  tcase_add_test (tests, a_markers_tileset_costs_the_art_no_colour);
  tcase_add_test (tests, a_taken_pickup_leaves_what_was_under_it);
  tcase_add_loop_test (tests, objects_keep_their_shapes_and_properties, 0, 2);
  tcase_add_test (tests, what_does_not_fit_is_named);
  tcase_add_test (tests, only_a_depth_renumbers_and_it_says_how);
  tcase_add_loop_test (tests, a_depth_lets_no_cycle_or_gradient_change_other_colours, 0, 2);
  tcase_add_loop_test (tests, levels_share_their_tiles_and_a_tile_object_is_a_bob, 0, 2);
  tcase_add_loop_test (tests, source_compiles_to_the_binary_bytes, 0, 3);
  tcase_add_loop_test (tests, unused_entries_never_count, 0, 3);
  tcase_add_loop_test (tests, tiles_tilesets_and_layers_keep_their_properties, 0, 3);
  tcase_add_loop_test (tests, netpbm_reads_the_tiles_picture, 0, 2);
}
