/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests that projects of each format version open, survive saving, and are refused with a cause when damaged.
 */
#include "core/edit/palette/source-colours.h"
#include "core/formats/cell-text/cell-text.h"
#include "core/formats/file-io.h"
#include "core/formats/import.h"
#include "core/formats/pictures/png-writer.h"
#include "core/formats/project/project-file.h"
#include "core/formats/script-file.h"
#include "core/model/game/actor-type.h"
#include "core/model/level/tile-placement.h"
#include "core/model/text/game-text.h"
#include "tests/support/random-project.h"
#include "tests/support/reference.h"

#include <fcntl.h>
#include <glib/gstdio.h>

#define VERSION_1 bl_test_source_path ("tests/core/formats/version-1.blitloom")
#define VERSION_2 bl_test_source_path ("tests/core/formats/version-2.blitloom")

static BlProject *
import (const char *path, const char *const *skipped)
{
  g_autoptr (GError) error = NULL;
  BlProject *project = bl_import (path, &(BlImportOptions){ .skipped_layers = skipped }, NULL, &error);

  bl_assert_no_error (error);
  return project;
}

static BlProject *
save_and_load (const BlProject *project)
{
  ck_assert (bl_project_save (project, "saved", NULL));

  BlProject *loaded = import ("saved", NULL);
  g_autoptr (GBytes) first = bl_test_read ("saved");
  g_autoptr (GBytes) second = bl_project_to_xml (loaded, ".");

  ck_assert (g_bytes_equal (first, second));
  return loaded;
}

/* The picture goes through the PNG writer and netpbm. */
static BlTestPicture *
draw (const BlProject *project)
{
  const BlLevel *level = bl_project_get_level (project, 0);
  g_autoptr (BlImage) image = bl_level_draw (project, level, bl_level_bounds (level));
  g_autoptr (GBytes) png = bl_png_from_image (image, &project->palette);

  ck_assert (bl_file_replace ("ours.png", png, NULL));
  return bl_test_picture_load_png ("ours.png");
}

START_TEST (random_project_survives)
{
  g_autoptr (BlProject) project =
      bl_random_project (_i, (BlRandomProject){ 1 + 23 * _i, 9, 64 * (_i + 1), .scenery_layers = 2 });
  g_autoptr (BlProject) loaded = save_and_load (project);
  g_autoptr (BlTestPicture) expected = bl_reference_level (project, 0);
  g_autoptr (BlTestPicture) actual = draw (loaded);

  bl_assert_same_picture (actual, expected, "seed %d", _i);
}
END_TEST

START_TEST (numbers_are_as_printf_has_them)
{
  for (guint64 number = 0; number <= G_MAXUINT32; number += 1 + number / 2000)
    {
      g_autofree char *expected = g_strdup_printf ("%u", (guint) number);
      char actual[32];

      *bl_put_number (actual, number) = '\0';
      ck_assert_str_eq (actual, expected);
    }
}
END_TEST

START_TEST (runs_of_every_length_survive)
{
  const int width = 300, height = 40;
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ width, height, 8, .tiles = 150 });
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  BlGrid *grid = bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (project, 0), 0));
  BlCell cell = { 0 };

  for (int i = 0; i < width * height; i++)
    {
      if (g_rand_int_range (dice, 0, 1 + i / width / 4) == 0)
        cell = g_rand_boolean (dice) ? (BlCell){ 0 }
               : i % 8 == 0          ? bl_random_cell (dice, project)
                                     : (BlCell){ .tileset = 1, .tile = g_rand_int_range (dice, 0, 150) };
      bl_grid_set (grid, i % width, i / width, cell);
    }

  g_autoptr (BlProject) loaded = save_and_load (project);
  const BlGrid *read = bl_level_get_layer (bl_project_get_level (loaded, 0), 0)->grid;

  for (int i = 0; i < width * height; i++)
    ck_assert (
        bl_cell_equal (bl_grid_get (read, i % width, i / width), bl_grid_get (grid, i % width, i / width)));
}
END_TEST

START_TEST (version_1_keeps_its_meaning)
{
  g_autoptr (BlProject) first = import (VERSION_1, NULL);
  g_autoptr (BlProject) project = save_and_load (first);
  const BlTileset *tileset = bl_project_get_tileset (project, 0);
  const BlLevel *level = bl_project_get_level (project, 0);
  const BlLayer *sky = bl_level_get_layer (level, 0);
  const BlLayer *things = bl_level_get_layer (level, 1);
  BlCell cell = {
    .tileset = 1, .tile = 1, .flips = 5, .ignores_defaults = 1, .offset_x = -7, .offset_y = 3, .flags = 0x8002
  };

  ck_assert (project->machine == BL_MACHINE_DOS && project->settings[BL_MACHINE_AMIGA].screen_height == 192);
  ck_assert_str_eq (bl_properties_find (project->mappings, "layer:Walls")->value, "solid,marker");
  ck_assert (project->palette.flags[0] == 3 && project->palette.colours[1] == 0xff8800);
  ck_assert (g_str_has_suffix (tileset->source, "/core/formats/art/gone.png"));
  ck_assert_int_eq (tileset->sheet->pixels[3], 1 | BL_PIXEL_TRANSPARENT);
  ck_assert (memcmp (&bl_tileset_get_tile (tileset, 1)->box, (&(BlRect){ 0, 1, 1, 1 }), sizeof (BlRect))
             == 0);
  ck_assert_int_eq (g_array_index (bl_tileset_get_tile (tileset, 1)->frames, BlTileFrame, 0).milliseconds,
                    120);
  ck_assert_str_eq (level->name, "\"A\" <&\n\001\\é");
  ck_assert_str_eq (bl_properties_find (level->properties, "lives")->value, "3");
  ck_assert (bl_level_get_playfield (level, 0)->parallax_x == 0.1 && things->playfield == 1);
  ck_assert (sky->id == 7 && !sky->visible && sky->is_marker && !things->is_marker && sky->locked
             && sky->left_out == 2 && sky->offset_y == 2);
  ck_assert (bl_cell_equal (bl_grid_get (sky->grid, 2, 2), cell));
  ck_assert (bl_cell_equal (bl_grid_get (sky->grid, 3, 2), (BlCell){ .flags = BL_FLAG_SOLID }));
  ck_assert_int_eq (bl_layer_get_object (things, 0)->tile.flips, BL_FLIP_VERTICAL);
  ck_assert_int_eq (g_array_index (bl_layer_get_object (things, 1)->points, BlPoint, 0).y, -4);

  const BlSprite *bat = bl_project_get_sprite (project, 0);
  const BlFrame *frame = &g_array_index (bl_sprite_find_animation (bat, "fly")->frames, BlFrame, 0);
  const BlWangSet *ground = tileset->wang_sets->pdata[0];

  ck_assert (project->lives == 5 && project->has_status_bar
             && project->title->palette.colours[1] == 0x00ff00);
  ck_assert (project->palette.cycles[0].milliseconds == 80 && project->palette.cycles[0].reversed);
  ck_assert (bl_tileset_get_tile (tileset, 1)->probability == 0.25);
  ck_assert (ground->kind == BL_WANG_EDGES && bl_wang_set_get_id (ground, 1).terrains[BL_WANG_BOTTOM] == 1);
  ck_assert (bat->has_own_masks && bat->depth == 2 && frame->mirrored && frame->mask_y == 1);
  ck_assert (level->gradients[0].follows_level && level->gradients[0].stops[0].y == 9);
  ck_assert (tileset->id == 1 && frame->tileset == 1 && bat->id == 1 && project->last_sprite_id == 1);
  ck_assert_str_eq (bl_sprite_find_animation_by_id (bat, bl_layer_get_object (things, 2)->animation)->name,
                    "fly");
}
END_TEST

START_TEST (version_2_keeps_its_meaning)
{
  g_autoptr (BlProject) first = import (VERSION_2, NULL);
  g_autoptr (BlProject) project = save_and_load (first);
  const BlLevel *level = bl_project_get_level (project, 0);
  const BlLayer *sky = bl_level_get_layer (level, 0);
  const BlLayer *things = bl_level_get_layer (level, 1);
  BlSourceColour known =
      g_array_index (bl_project_get_tileset (project, 0)->source_colours, BlSourceColour, 0);

  ck_assert (!sky->visible && !sky->is_marker && things->visible && things->is_marker);
  ck_assert (known.colour == 0xff9900 && known.x == 1 && known.y == 0);
  ck_assert_uint_eq (bl_sprite_get_animation (bl_project_get_sprite (project, 0), 0)->repeat, 3);
  ck_assert (g_str_has_suffix (((BlImportRecord *) project->imports->pdata[0])->source,
                               "/core/formats/maps/gone.tmx"));
  ck_assert (g_str_has_suffix (((BlImportRecord *) project->imports->pdata[0])->inputs->pdata[0],
                               "/core/formats/maps/gone.tsx"));
  ck_assert (level->last_imported_layer == 9 && level->last_imported_object == 12);
  ck_assert (level->import_id == 2 && project->imports->len == 2);
  ck_assert_str_eq (project->type_order->pdata[0], "bat");
  ck_assert_uint_eq (g_array_index (bl_import_record_find (project->imports->pdata[0], "level"), guint32, 1),
                     0xfffffffe);

  const BlObject *actor = bl_layer_get_object (things, 2);
  const BlSprite *bat = bl_project_get_sprite (project, 0);
  const BlAnimation *fly = bl_sprite_get_animation (bat, 0);

  ck_assert (bl_project_get_tileset (project, 0)->id == 3 && bat->id == 5 && fly->id == 2);
  ck_assert (project->last_tileset_id == 6 && project->last_sprite_id == 8 && bat->last_animation_id == 4);
  ck_assert (actor->sprite == 5 && actor->animation == 2
             && g_array_index (fly->frames, BlFrame, 0).tileset == 3);
  ck_assert (bl_grid_get (sky->grid, 1, 2).tileset == 3
             && bl_layer_get_object (things, 0)->tile.tileset == 3);

  const BlObject *typed = bl_layer_get_object (things, 3);

  ck_assert (bl_object_sprite (project, typed) == 5 && typed->animation == 2);
  ck_assert_str_eq (bl_object_property (project, typed, "rules")->value,
                    "when touching hero if lives > 1 and health < 2 do hurt other\n"
                    "when beaten do say \"Eek\\n& ]]>\" # \r");
  ck_assert (bl_properties_find (level->properties, "scroll-x")->is_inert);
  ck_assert (bl_properties_find (level->properties, "steep-slopes")->is_implied);
}
END_TEST

START_TEST (version_2_keeps_its_bands_and_hardware)
{
  g_autoptr (BlProject) first = import (VERSION_2, NULL);
  g_autoptr (BlProject) project = save_and_load (first);
  const BlScrollBands bands = { 2, { { 0, 2, 0.25, 0.25 }, { 2, 5, -0.5, 1.5 } } };
  const BlSettings *settings = &project->settings[BL_MACHINE_AMIGA];

  ck_assert (
      bl_scroll_bands_equal (&bl_level_get_playfield (bl_project_get_level (project, 0), 0)->bands, &bands));
  ck_assert (settings->chipset == BL_CHIPSET_AGA && settings->video == BL_VIDEO_NTSC);
}
END_TEST

START_TEST (version_2_keeps_its_text)
{
  g_autoptr (BlProject) first = import (VERSION_2, NULL);
  g_autoptr (BlProject) project = save_and_load (first);
  const BlGameText *text = bl_project_get_text (project);
  const BlGlyph *glyph = bl_font_find (text->font, g_utf8_get_char ("Ж"));
  g_autofree char *words =
      g_strjoin ("|", text->words[0], text->words[1], text->words[2], text->words[3], text->words[4], NULL);

  ck_assert_str_eq (words, "{heart*lives:3}{right}<é||Fin|Oh\nno|Go");
  ck_assert (text->inks[0] == 0x000022 && text->inks[3] == 0x0000ff);
  ck_assert (glyph->inks[0][0] == 1 && glyph->inks[1][1] == 2 && glyph->inks[2][2] == 3
             && glyph->inks[7][7] == 1);
  ck_assert (text->ending->palette.colours[1] == 0xff0000 && text->game_over->palette.colours[1] == 0x0000ff);
}
END_TEST

START_TEST (version_2_keeps_its_sounds)
{
  g_autoptr (BlProject) first = import (VERSION_2, NULL);
  g_autoptr (BlProject) project = save_and_load (first);
  g_autoptr (GBytes) module = bl_test_read (bl_test_source_path ("tests/fuzz/inputs/module/two-channels"));
  g_autoptr (GBytes) frames = g_bytes_new_static ("\0\0\xff\x7f\0\x80\1\0", 8);
  const BlSound *tune = project->sounds->pdata[0];
  const BlSound *jump = project->sounds->pdata[1];
  g_autofree char *music =
      g_strjoin ("|", project->music[0], project->music[1], project->music[2], project->music[3], NULL);

  ck_assert (project->has_stock_effects && g_str_equal (music, "Theme||Theme|"));
  ck_assert (tune->kind == BL_SOUND_TUNE && g_bytes_equal (tune->data, module) && tune->volume == 80
             && !tune->loops);
  ck_assert (g_str_has_suffix (tune->source, "/core/formats/sounds/mod.gone"));
  ck_assert_str_eq (tune->source_digest, "0123456789abcdef");
  ck_assert (jump->kind == BL_SOUND_EFFECT && g_bytes_equal (jump->data, frames) && jump->source == NULL);
  ck_assert (jump->volume == 50 && jump->source_rate == 22050 && jump->rate == 8000 && jump->priority == 7);
}
END_TEST

/* Also leaves out the ids that version 1 did not have. */
static char *
without_sheets (GBytes *xml)
{
  g_autoptr (GRegex) pixels = g_regex_new (
      "^[[:alnum:]+/=]+\n|(?<=<tileset|<sprite|<animation) id=\"[0-9]+\"", G_REGEX_MULTILINE, 0, NULL);

  return g_regex_replace_literal (pixels, g_bytes_get_data (xml, NULL), (gssize) g_bytes_get_size (xml), 0,
                                  "", 0, NULL);
}

/* The sheets' bytes depend on the version of zlib, so their pixels are compared through a second reading. */
START_TEST (version_1_samples_open_whole)
{
  static const char *const names[] = { "platformer", "scroller", "village" };
  g_autofree char *relative = g_strdup_printf ("tests/core/formats/version-1-samples/%s.blitloom", names[_i]);
  g_autoptr (BlProject) project = import (bl_test_source_path (relative), NULL);
  g_autoptr (BlProject) again = save_and_load (project);
  g_autoptr (GBytes) released = bl_test_read (bl_test_source_path (relative));
  g_autoptr (GBytes) saved = bl_test_read ("saved");
  g_autofree char *expected = without_sheets (released);
  g_autofree char *actual = without_sheets (saved);
  g_autoptr (BlTestPicture) before = bl_reference_level (project, 0);
  g_autoptr (BlTestPicture) after = draw (again);

  ck_assert (g_str_equal (strstr (actual, " machine="), strstr (expected, " machine=")));
  bl_assert_same_picture (after, before, "%s", names[_i]);
}
END_TEST

START_TEST (dangling_tiles_are_saved_as_none)
{
  g_autoptr (BlProject) project = import (VERSION_1, NULL);
  BlLevel *level = bl_project_edit_level (project, 0);
  BlGrid *grid = bl_layer_edit_grid (bl_level_edit_layer (level, 0));
  BlObject *object = bl_layer_edit_object (bl_level_edit_layer (level, 1), 0);

  bl_grid_set (grid, 0, 0, (BlCell){ .tileset = 9, .flags = BL_FLAG_SOLID });
  bl_grid_set (grid, 1, 0, (BlCell){ .tileset = 1, .tile = 99 });
  bl_grid_set (grid, 2, 0, (BlCell){ .tileset = 1, .offset_x = 100 });
  object->tile.tile = 99;
  object->sprite = 9;
  bl_layer_edit_object (bl_level_edit_layer (level, 1), 2)->animation = 9;

  g_autoptr (BlProject) loaded = save_and_load (project);
  const BlGrid *saved = bl_level_get_layer (bl_project_get_level (loaded, 0), 0)->grid;

  ck_assert (bl_cell_equal (bl_grid_get (saved, 0, 0), (BlCell){ .flags = BL_FLAG_SOLID }));
  ck_assert (bl_cell_is_empty (bl_grid_get (saved, 1, 0)) && bl_grid_get (saved, 2, 0).offset_x == 7);
  ck_assert_int_eq (bl_grid_get (grid, 1, 0).tile, 99);
}
END_TEST

#define MAP(inside) "<map width='2' height='1' tilewidth='8' tileheight='8'>" inside "</map>"

/* Each is a whole file, or with `old` a change to the version 1 file. */
static const struct
{
  const char *cause;
  const char *text;
  const char *old;
} faults[] = {
  { "newer Blitloom", "version=\"99\"", "version=\"1\"" },
  { "truncated", "", "</blitloom>" },
  { "cell 1,2: its tile does not exist", "2hd", "1hd" },
  { "offset", "@-8", "@-7" },
  { "longer than the level", "*5", "*2" },
  { "have the id 4", "id=\"4\"", "id=\"5\"" },
  { "outside its sheet", "columns=\"2\"", "columns=\"1\"" },
  { "1 to 4096", "width=\"4097\"", "width=\"5\"" },
  { "empty", "" },
  { "the XML is damaged", MAP ("Salt & pepper") },
  { "the XML is damaged", MAP ("<layer></layr>") },
  { "mismatch: group", MAP ("<group>") },
  { "truncated", "<til", "</blitloom>" },
  { "truncated", "</blit", "</blitloom>" },
  { "truncated", "<!-", "</blitloom>" },
  { "JSON", "{}" },
  { "isometric", "<map orientation='isometric'/>" },
  { "hexagonal", "<map orientation='hexagonal'/>" },
  { "entity", "<!DOCTYPE map [<!ENTITY e SYSTEM 'other'>]>" MAP ("&e;") },
  { "gone.tsx is missing", MAP ("<tileset firstgid='1' source='gone.tsx'/>") },
  { "cell 1,0: the data ends", MAP ("<layer><data encoding='csv'>0</data></layer>") },
  { "declared size",
    MAP ("<layer><data encoding='base64' compression='zlib'>eJxjYEAFAAAQAAE=</data></layer>") },
};

/* Loads `new` as a whole file, or with `old` as a change to the good one. */
static void
assert_refused (const char *good_path, const char *old, const char *new, const char *cause)
{
  g_autoptr (GBytes) good = bl_test_read (good_path);
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (good, NULL), (gssize) g_bytes_get_size (good));
  g_autoptr (GError) error = NULL;

  if (old != NULL)
    ck_assert_int_eq (g_string_replace (text, old, new, 1), 1);
  bl_test_write_text ("bad", old != NULL ? text->str : new);
  ck_assert_ptr_null (bl_import ("bad", NULL, NULL, &error));
  bl_assert_contains (error->message, cause);
}

START_TEST (bad_input_names_its_cause)
{
  assert_refused (VERSION_1, faults[_i].old, faults[_i].text, faults[_i].cause);
}
END_TEST

#define BAND(tens, ones) "<band top='" #tens #ones "' height='1' factor='1'/>"
#define FIVE_BANDS(tens) BAND (tens, 0) BAND (tens, 1) BAND (tens, 2) BAND (tens, 3) BAND (tens, 4)

/* Each has the text of the version 2 file, what it becomes, and the message. */
static const char *const bad_ids[][3] = {
  { "<sprite ", "<tileset id='3'/><sprite ", "two tilesets have the id 3" },
  { "<title>", "<sprite id='5'/><title>", "two sprites have the id 5" },
  { "</sprite>", "<animation id='2'/></sprite>", "two animations of sprite “Bat” have the id 2" },
  { "<tileset id=\"3\"", "<tileset id='256'", "1 to 255" },
  { "<frame tileset=\"3\"", "<frame tileset='1'", "no tileset with the id 1" },
  { "tileset=\"3\" tile=", "tileset='259' tile=", "no tileset with the id 259" },
  { "3/1hd", "1hd", "cell 1,2: its tile does not exist" },
  { "3/1hd", "259/1hd", "cell 1,2: its tile does not exist" },
  { "sprite=\"5\"", "sprite='1'", "no sprite with the id 1" },
  { "animation-id=\"2\"", "animation-id='1'", "object 6 has no animation with the id 1" },
  { "sprite=\"5\" a", "sprite='1' a", "no sprite with the id 1" },
  { "sprite=\"5\" a", "a", "object 6 has no animation with the id 2" },
  { "sprite=\"5\"", "", "object 7 has no animation with the id 2" },
  { "<actor-type ", "<actor-type name='BAT'/><actor-type ", "two actor types are called “bat”" },
  { "<actor-type ", "<actor-type/><actor-type ", "an actor type has no name" },
  { "name=\"rules\"", "name='rules' value='x'", "has both a value and text" },
  { "<effect ", "<tune name='Theme'>AAAA</tune><effect ", "two sounds are named “Theme”" },
  { "name=\"jump\"", "", "a sound has no name" },
  { "AAD/fwCAAQA=", "AAD/", "the sound “jump” is missing or damaged" },
  { " rate=\"8000\"", " rate='0'", "4000 to 28000" },
  { "<band top=\"2\"", "<band top='1'", "bands at lines 0 and 1 overlap" },
  { " repeat-width=\"16\"", "", "must have a repeat width" },
  { " repeat-width=\"16\"", " repeat-width='16' repeat-height='6'",
    "line 2 ends below its playfield’s repeat" },
  { " factor=\"0.25\"", "", "factor" },
  { "<band ", FIVE_BANDS (1) FIVE_BANDS (2) FIVE_BANDS (3) "<band ", "more than 16 scroll bands" },
};

START_TEST (duplicate_and_dangling_ids_are_named)
{
  assert_refused (VERSION_2, bad_ids[_i][0], bad_ids[_i][1], bad_ids[_i][2]);
}
END_TEST

START_TEST (map_from_windows_keeps_indices_and_flags)
{
  BlPalette palette = { 3, { 0xff0000, 0x00ff00, 0xff0000 } };
  const BlPixel pixels[] = { 0, 1 | BL_PIXEL_TRANSPARENT, 2 };
  g_autoptr (BlImage) sheet = bl_image_new (3, 1);

  memcpy (sheet->pixels, pixels, sizeof pixels);

  g_autoptr (GBytes) png = bl_png_from_image (sheet, &palette);

  ck_assert (bl_file_replace ("été.png", png, NULL));
  bl_test_write_text (
      "map",
      "\xef\xbb\xbf" MAP (
          "\r\n<tileset firstgid='1' tilewidth='1' tileheight='1'><image source='.\\ÉTÉ.PNG'/></tileset>"
          "<group offsetx='3' parallaxx='0.5'><layer offsetx='1'><properties><property name='solid' "
          "type='bool' value='True'/></properties>"
          "<data encoding='csv'>\r\n1,3\r\n</data></layer></group>"));

  g_autoptr (BlProject) project = import ("map", NULL);
  const BlLevel *level = bl_project_get_level (project, 0);

  ck_assert (memcmp (bl_project_get_tileset (project, 0)->sheet->pixels, pixels, sizeof pixels) == 0);
  ck_assert (bl_level_get_layer (level, 0)->flags == BL_FLAG_SOLID
             && bl_level_get_layer (level, 0)->offset_x == 4);
  ck_assert (bl_level_get_playfield (level, 0)->parallax_x == 0.5);
}
END_TEST

START_TEST (a_file_is_found_by_its_url)
{
  g_autofree char *path = g_canonicalize_filename ("my art.png", NULL);
  g_autofree char *url = g_filename_to_uri (path, NULL, NULL);

  bl_test_write_text (path, "");

  g_autofree char *found = bl_file_find ("maps/cave.tmx", url, NULL);

  ck_assert_pstr_eq (found, path);
}
END_TEST

START_TEST (script_is_read_as_typed)
{
  g_autoptr (GError) error = NULL;

  bl_test_write_text ("script", "\xef\xbb\xbf# go\r\n\r\n 90\tDOWN Right # far\r\n5");

  g_autoptr (BlScript) script = bl_script_load ("script", NULL);
  g_autoptr (GBytes) text = bl_script_to_text (script);

  ck_assert_str_eq (g_bytes_get_data (text, NULL), "90 right down\n5\n");
  bl_test_write_text ("script", "1000000\r\n1 up\n");
  ck_assert_ptr_null (bl_script_load ("script", &error));
  bl_assert_contains (error->message, "line 2: the script is longer");
}
END_TEST

static const char *const rates[][2] = {
  { "# go\nRate  50 # steps\n3 pause FIRE2\n", "rate 50\n3 fire2 pause\n" },
  { "rate 70\n", "line 1: the only rate is “rate 50”" },
  { "rate\n", "line 1: the only rate" },
  { "rate 50 left\n", "line 1: the only rate" },
  { "0\nrate 50\n", "line 2: the rate must be the script’s first line" },
};

START_TEST (a_script_has_only_one_rate)
{
  g_autoptr (GError) error = NULL;

  bl_test_write_text ("script", rates[_i][0]);

  g_autoptr (BlScript) script = bl_script_load ("script", &error);
  g_autoptr (GBytes) text = script == NULL ? NULL : bl_script_to_text (script);

  bl_assert_contains (script == NULL ? error->message : (const char *) g_bytes_get_data (text, NULL),
                      rates[_i][1]);
}
END_TEST

START_TEST (replacing_keeps_links_and_permissions)
{
  g_autoptr (GBytes) contents = g_bytes_new_static ("newer", 5);
  GStatBuf status;

  bl_test_write_text ("file", "old");
  ck_assert (g_chmod ("file", 0660) == 0 && symlink ("file", "link") == 0);
  ck_assert (bl_file_replace ("link", contents, NULL) && g_stat ("file", &status) == 0);
  ck_assert (status.st_size == 5 && (status.st_mode & 0777) == 0660);

  ck_assert (mkfifo ("pipe", 0600) == 0 && symlink ("pipe", "stream") == 0);

  int reader = g_open ("pipe", O_RDONLY | O_NONBLOCK, 0);
  char received[8];

  ck_assert (bl_file_replace ("stream", contents, NULL) && g_file_test ("stream", G_FILE_TEST_IS_SYMLINK));
  ck_assert_int_eq (read (reader, received, sizeof received), 5);
  close (reader);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, random_project_survives, 0, 4);
  tcase_add_test (tests, numbers_are_as_printf_has_them);
  tcase_add_test (tests, runs_of_every_length_survive);
  tcase_add_test (tests, version_2_keeps_its_meaning);
  tcase_add_test (tests, version_2_keeps_its_bands_and_hardware);
  tcase_add_test (tests, version_2_keeps_its_text);
  tcase_add_test (tests, version_2_keeps_its_sounds);
  tcase_add_loop_test (tests, version_1_samples_open_whole, 0, 3);
  tcase_add_test (tests, dangling_tiles_are_saved_as_none);
  tcase_add_test (tests, version_1_keeps_its_meaning);
  tcase_add_loop_test (tests, bad_input_names_its_cause, 0, G_N_ELEMENTS (faults));
  tcase_add_loop_test (tests, duplicate_and_dangling_ids_are_named, 0, G_N_ELEMENTS (bad_ids));
  tcase_add_test (tests, map_from_windows_keeps_indices_and_flags);
  tcase_add_test (tests, a_file_is_found_by_its_url);
  tcase_add_test (tests, script_is_read_as_typed);
  tcase_add_loop_test (tests, a_script_has_only_one_rate, 0, G_N_ELEMENTS (rates));
  tcase_add_test (tests, replacing_keeps_links_and_permissions);
}
