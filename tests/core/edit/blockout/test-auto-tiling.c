/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Blockouts and their auto layers, edited through a document. */
#include "core/edit/art/tileset-edits.h"
#include "core/edit/art/wang-edits.h"
#include "core/edit/blockout/assistant.h"
#include "core/edit/blockout/blockout-edits.h"
#include "core/edit/blockout/materials.h"
#include "core/edit/document.h"
#include "core/edit/layers/layer-edits.h"
#include "core/edit/layers/level-edits.h"
#include "core/edit/prefabs/level-area.h"
#include "core/edit/tools/area-edits.h"
#include "core/edit/tools/replace-tile.h"
#include "core/formats/project/project-file.h"
#include "tests/core/canvas/random-blockout-edits.h"
#include "tests/core/edit/blockout/plain-auto-tiler.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"

#define ROCK 0
#define PLATFORM 1
#define ART 1 /* the tileset's id */
#define MATERIALS 2
#define BLOCKOUT 2 /* the layer's id */
#define TILES 3
#define STRAY ((BlCell){ 25, ART }) /* no rule has it */

/* Tile N of the art is written as the Nth letter, which is small if the tile is mirrored. */
#define LETTERS 26

static BlDocument *document;

static const BlProject *
get_project (void)
{
  return bl_document_get_project (document);
}

static const BlLayer *
get_layer (guint id)
{
  const BlLevel *level = bl_project_get_level (get_project (), 0);

  return bl_level_get_layer (level, bl_level_find_layer (level, id));
}

static BlProject *
begin (void)
{
  return bl_document_begin (document, "Edit");
}

static BlLayer *
edit_layer (BlProject *project, guint id)
{
  BlLevel *level = bl_project_edit_level (project, 0);

  return bl_level_edit_layer (level, bl_level_find_layer (level, id));
}

static void
paint (guint layer, int column, int row, BlCell cell)
{
  bl_grid_set (bl_layer_edit_grid (edit_layer (begin (), layer)), column, row, cell);
  bl_document_commit (document);
}

/* Rows end with a space. # is rock, = a platform, and a letter a tile. */
static BlGrid *
parse_grid (const char *text)
{
  int width = (int) strcspn (text, " ");
  BlGrid *grid = bl_grid_new (width, (int) (strlen (text) + 1) / (width + 1));

  for (int i = 0; text[i] != '\0'; i++)
    if (text[i] != '.' && text[i] != ' ')
      bl_grid_set (grid, i % (width + 1), i / (width + 1),
                   g_ascii_isalpha (text[i]) ? (BlCell){ text[i] - 'A', ART }
                                             : (BlCell){ text[i] == '#' ? ROCK : PLATFORM, MATERIALS });
  return grid;
}

static void
assert_tiles (guint layer, const char *expected)
{
  const BlGrid *grid = get_layer (layer)->grid;
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < grid->width * grid->height; i++)
    {
      BlCell cell = bl_grid_get (grid, i % grid->width, i / grid->width);

      if (i > 0 && i % grid->width == 0)
        g_string_append_c (text, ' ');
      g_string_append_c (text, cell.tileset == 0           ? '.'
                               : cell.tileset == MATERIALS ? "#="[cell.tile]
                                                           : (cell.flips == 0 ? 'A' : 'a') + cell.tile);
    }
  ck_assert_str_eq (text->str, expected);
}

static void
start (const char *blockout)
{
  g_autoptr (BlGrid) cells = parse_grid (blockout);
  g_autoptr (BlProject) project =
      bl_random_project (1, (BlRandomProject){ cells->width, cells->height, 8, .tiles = LETTERS });

  while (project->tilesets->len > 1)
    bl_project_remove_tileset (project, 1);
  project->last_tileset_id = ART;
  ck_assert_uint_eq (bl_project_start_blockout (project, 0, NULL), BLOCKOUT);
  bl_shared_set (&edit_layer (project, BLOCKOUT)->grid, cells);
  g_clear_object (&document);
  document = bl_document_new (project);
  ck_assert_uint_eq (bl_project_add_auto_layer (begin (), 0, BLOCKOUT, 0, NULL), TILES);
  bl_document_commit (document);
}

static void
take_rules (GPtrArray *rules, guint material)
{
  ck_assert (
      bl_auto_tiler_take_rules (bl_project_edit_auto_tiler (begin (), 0), rules, material, TRUE, NULL));
  bl_document_commit (document);
  g_ptr_array_unref (rules);
}

static void
learn (const char *example, guint material)
{
  g_autoptr (BlGrid) stamp = parse_grid (example);

  take_rules (bl_auto_rules_from_example (get_project (), stamp,
                                          bl_example_layout_guess (get_project (), stamp),
                                          (BlAssistantOptions){ material }),
              material);
}

static void
start_with_block (void)
{
  start ("...... .###.. .###.. .###.. ......");
  learn ("ABC DEF GHI", ROCK);
}

static const struct
{
  const char *example;
  const char *blockout;
  const char *tiles;
} lessons[] = {
  { "ABC DEF GHI", "...... .####. .####. .####. ......", "...... .ABBC. .DEEF. .GHHI. ......" },
  { "A.B.C ..... D.E.F ..... G.H.I", "...... .####. .####. .####. ......",
    "...... .ABBC. .DEEF. .GHHI. ......" },
  /* The level's edge goes on, and a thin part takes the nearest tile that there is. */
  { "ABC DEF GHI", "...... .###.. ...... ###### ######", "...... .ABC.. ...... BBBBBB EEEEEE" },
  { "ABCJK DEFLM GHIEE", "##### ##### ##.## ##### #####", "EEEEE EJHKE EF.DE ELBME EEEEE" },
  { "ABC DEF GHI JKE LME", "##### ##### ##.## ##### #####", "EEEEE EJHKE EF.DE ELBME EEEEE" },
  { "ABCJ DEFK GHIL MNOP", "........ .#.####. .#...... .#...#.. ........",
    "........ .J.MNNO. .K...... .L...P.. ........" },
  { "ABC", ".####. .###.. ...#..", ".ABBC. .ABC.. ...C.." },
  { "A B C", ".. #. #. #. #. ..", ".. A. B. B. C. .." },
  /* A shape with a hole, as it would be picked up from the canvas. */
  { "ABBBBC DEEEEF DJHKEF DF.DEF DLBMEF GHHHHI", "###### ###### ##..## ###### ######",
    "EEEEEE EJHHKE EF..DE ELBBME EEEEEE" },
  /* The missing inner corners are the others, mirrored. */
  { "ABCJ. DEFL. GHI..", "##### ##### ##.## ##### #####", "EEEEE EJHjE EF.DE ELBlE EEEEE" },
};

START_TEST (the_assistant_makes_rules_from_example_tiles)
{
  start (lessons[_i].blockout);
  learn (lessons[_i].example, ROCK);
  assert_tiles (TILES, lessons[_i].tiles);
}
END_TEST

/* A tile stands on its cell's left edge, so mirrored it must reach out to the left instead. */
START_TEST (a_mirrored_rule_mirrors_where_a_wide_tile_stands)
{
  start ("##### ##### ##.## ##### #####");

  BlTileset *art = bl_project_edit_tileset (begin (), 0);
  int cell_width = bl_project_get_level (get_project (), 0)->cell_width;

  art->offset_x = 0;
  art->tile_width = MAX (art->tile_width, cell_width + 5);
  bl_tileset_edit_tile (art, 'J' - 'A')->box = (BlRect){ 0, 0, cell_width + 5, art->tile_height };
  bl_document_commit (document);
  learn ("ABCJ. DEFL. GHI..", ROCK);
  ck_assert_int_eq (bl_grid_get (get_layer (TILES)->grid, 1, 1).offset_x, 0);
  ck_assert_int_eq (bl_grid_get (get_layer (TILES)->grid, 3, 1).offset_x, -5);
}
END_TEST

/* Tile N has the terrain at those corners whose bits N has, clockwise from the top right. */
START_TEST (the_assistant_makes_rules_from_a_terrain_set)
{
  BlWangSet *set = bl_wang_set_new ("Set", BL_WANG_CORNERS);

  bl_wang_set_add_terrain (set, "Grass", 0);
  bl_wang_set_add_terrain (set, "Sand", 0);
  for (guint i = 0; i < 16 * 4; i++)
    bl_wang_set_mark (set, i / 4, 2 * (i % 4) + 1, i / 4 >> i % 4 & 1 ? 2 : 1);
  start ("...... .##... .####. .####. ......");
  bl_project_add_wang_set (begin (), 0, set);
  bl_document_commit (document);
  ck_assert_uint_eq (bl_terrain_guess_neighbour (get_project (), 0, 2), 1);
  take_rules (bl_auto_rules_from_terrain (get_project (), 0, 2, 1, (BlAssistantOptions){ ROCK }), ROCK);
  assert_tiles (TILES, "...... .CE... .DOGE. .BJJI. ......");

  /* A thin wall has no corner of the terrain, and gets the tiles of a top edge. */
  g_autoptr (BlGrid) thin = parse_grid ("...... ...... .####. ...... ......");

  bl_shared_set (&edit_layer (begin (), BLOCKOUT)->grid, thin);
  bl_document_commit (document);
  assert_tiles (TILES, "...... ...... .CGGE. ...... ......");
}
END_TEST

START_TEST (a_stroke_is_tiled_as_it_goes_and_undone_as_one_step)
{
  start_with_block ();
  begin ();
  for (int row = 1; row <= 3; row++)
    {
      bl_grid_set (bl_layer_edit_grid (edit_layer (bl_document_edit (document), BLOCKOUT)), 4, row,
                   (BlCell){ ROCK, MATERIALS });
      bl_document_show (document);
    }
  assert_tiles (TILES, "...... .ABBC. .DEEF. .GHHI. ......");
  bl_grid_set (bl_layer_edit_grid (edit_layer (bl_document_restart (document), BLOCKOUT)), 4, 1,
               (BlCell){ ROCK, MATERIALS });
  bl_document_commit (document);
  assert_tiles (TILES, "...... .ABBC. .DEF.. .GHI.. ......");
  bl_document_undo (document);
  assert_tiles (TILES, "...... .ABC.. .DEF.. .GHI.. ......");
  ck_assert (get_layer (BLOCKOUT)->is_marker);
}
END_TEST

START_TEST (handwork_stays_until_it_is_given_back)
{
  g_autoptr (BlSelection) corner = bl_selection_new_rect ((BlRect){ 1, 1, 1, 1 });

  start_with_block ();
  paint (TILES, 1, 1, STRAY);
  paint (TILES, 2, 2, (BlCell){ 0 });
  paint (TILES, 3, 3, (BlCell){ 0, ART });
  paint (BLOCKOUT, 1, 1, (BlCell){ 0 });
  paint (BLOCKOUT, 1, 1, (BlCell){ ROCK, MATERIALS });
  learn ("JKL MNO PQR", ROCK);
  ck_assert (bl_project_resize_level (begin (), 0, 7, 6, BL_ANCHOR_END, BL_ANCHOR_END, NULL));
  bl_document_commit (document);
  assert_tiles (TILES, "....... ....... ..ZKL.. ..M.O.. ..PQA.. .......");
  ck_assert (bl_project_resize_level (begin (), 0, 6, 5, BL_ANCHOR_END, BL_ANCHOR_END, NULL));
  bl_document_commit (document);

  ck_assert (bl_project_save (get_project (), "saved.blitloom", NULL));

  g_autoptr (BlProject) loaded = bl_project_load ("saved.blitloom", NULL, NULL);

  bl_document_replace (document, "Reload", loaded);
  ck_assert (bl_layer_give_back_cells (edit_layer (begin (), TILES), corner));
  bl_document_commit (document);
  assert_tiles (TILES, "...... .JKL.. .M.O.. .PQA.. ......");
  ck_assert (bl_layer_give_back_cells (edit_layer (begin (), TILES), NULL));
  bl_document_commit (document);
  assert_tiles (TILES, "...... .JKL.. .MNO.. .PQR.. ......");
}
END_TEST

START_TEST (tiles_that_move_with_their_blockout_stay_the_rules)
{
  g_autoptr (BlSelection) area = bl_selection_new_rect ((BlRect){ 1, 1, 2, 3 });

  start_with_block ();
  paint (TILES, 1, 2, STRAY);

  BlProject *project = begin ();

  for (guint id = BLOCKOUT; id <= TILES; id++)
    bl_area_move (bl_layer_edit_grid (edit_layer (project, id)), area, (BlPoint){ 3, 0 });
  bl_document_commit (document);
  assert_tiles (TILES, "...... ...ABB ...DZE ...GHH ......");
}
END_TEST

/* The hand has painted a tile that the rules use too, and erased one. The second run reopens the project. */
START_TEST (handwork_moves_with_its_blockout)
{
  g_autoptr (BlSelection) cells = bl_selection_new_rect ((BlRect){ 1, 1, 3, 2 });

  start ("........ .###.... .######. .######. ........");
  learn ("ABC DEF GHI", ROCK);
  paint (TILES, 1, 1, (BlCell){ 'I' - 'A', ART });
  paint (TILES, 2, 2, (BlCell){ 0 });
  if (_i == 1)
    {
      ck_assert (bl_project_save (get_project (), "saved.blitloom", NULL));

      g_autoptr (BlProject) loaded = bl_project_load ("saved.blitloom", NULL, NULL);

      g_object_unref (document);
      document = bl_document_new (loaded);
    }

  BlProject *project = begin ();
  BlLevel *level = bl_project_edit_level (project, 0);

  bl_level_area_move (project, level, bl_level_area_on_all_layers (level, cells, TILES), (BlPoint){ 3, 0 });
  bl_document_commit (document);
  learn ("JKL MNO PQR", ROCK);
  assert_tiles (TILES, "........ ....IKL. ....M.O. .JKKQQR. ........");
}
END_TEST

START_TEST (a_material_keeps_its_colour_until_it_has_tiles)
{
  g_autoptr (BlGrid) planks = parse_grid ("Y");
  g_autoptr (GPtrArray) rules = NULL;

  start ("##.=== ##....");
  assert_tiles (TILES, "##.=== ##....");
  learn ("A", ROCK);
  paint (BLOCKOUT, 5, 1, (BlCell){ PLATFORM, MATERIALS });
  assert_tiles (TILES, "AA.=== AA...=");

  BlAutoTiler *tiler = bl_project_edit_auto_tiler (begin (), 0);

  bl_auto_tiler_insert_rule (tiler, 0, bl_auto_rule_new ())->pattern[bl_pattern_place (0, 0)].kind =
      BL_MATCH_FILLED;
  ck_assert (bl_auto_tiler_covers_material (tiler, ROCK) && !bl_auto_tiler_covers_material (tiler, PLATFORM));

  guint upper = bl_project_add_auto_layer (begin (), 0, BLOCKOUT, 0, NULL);

  bl_document_commit (document);
  paint (upper, 3, 0, STRAY);
  assert_tiles (TILES, "AA..== AA...=");
  assert_tiles (upper, "...Z.. ......");
  rules =
      bl_auto_rules_from_example (get_project (), planks, BL_EXAMPLE_SHAPE, (BlAssistantOptions){ PLATFORM });
  bl_auto_tiler_take_rules (bl_project_edit_auto_tiler (begin (), 1), rules, PLATFORM, TRUE, NULL);
  bl_document_commit (document);
  assert_tiles (TILES, "AA.... AA....");
  bl_level_remove_layer (bl_project_edit_level (begin (), 0), TILES);
  bl_document_commit (document);
  assert_tiles (upper, "##.ZYY ##...Y");
  bl_project_set_material (begin (), 1, ROCK, (BlMaterial){ "Edge", .is_invisible = TRUE });
  bl_document_commit (document);
  assert_tiles (upper, "...ZYY .....Y");
}
END_TEST

START_TEST (a_blockout_is_known_whatever_its_name)
{
  start ("=#");
  learn ("A", ROCK);

  BlProject *project = begin ();
  BlLevel *level = bl_project_edit_level (project, 0);
  guint other = bl_project_add_layer (project, 0, TILES, BL_LAYER_TILES, NULL);
  g_autoptr (BlSelection) all = bl_selection_new_rect ((BlRect){ 0, 0, 2, 1 });

  /* Its first cell is a plain material. */
  bl_shared_set (&edit_layer (project, TILES)->auto_layer, NULL);
  bl_set_string (&edit_layer (project, other)->name, "Blockout notes");
  bl_set_string (&edit_layer (project, BLOCKOUT)->name, "Cave");
  bl_area_erase (bl_layer_edit_grid (edit_layer (project, BLOCKOUT)), all);
  ck_assert_ptr_eq (bl_level_find_blockout (project, level, NULL), get_layer (BLOCKOUT));
  bl_document_commit (document);
}
END_TEST

START_TEST (a_resized_level_keeps_its_random_tiles)
{
  g_autoptr (BlGrid) stamp = parse_grid ("ABCDEFGH");

  start ("######## ######## ########");
  take_rules (
      bl_auto_rules_from_example (get_project (), stamp, BL_EXAMPLE_RANDOM, (BlAssistantOptions){ ROCK }),
      ROCK);

  g_autoptr (BlGrid) before = bl_shared_ref (get_layer (TILES)->grid);
  int same = 0;

  ck_assert (bl_project_resize_level (begin (), 0, 11, 5, BL_ANCHOR_END, BL_ANCHOR_END, NULL));
  bl_document_commit (document);
  for (int i = 0; i < 24; i++)
    ck_assert (bl_cell_equal (bl_grid_get (before, i % 8, i / 8),
                              bl_grid_get (get_layer (TILES)->grid, 3 + i % 8, 2 + i / 8)));
  bl_layer_edit_auto_layer (edit_layer (begin (), TILES))->seed++;
  bl_document_commit (document);
  for (int i = 0; i < 24; i++)
    same += bl_cell_equal (bl_grid_get (before, i % 8, i / 8),
                           bl_grid_get (get_layer (TILES)->grid, 3 + i % 8, 2 + i / 8));
  ck_assert_int_lt (same, 12);
}
END_TEST

START_TEST (copies_follow_their_own_blockouts)
{
  start_with_block ();
  paint (TILES, 0, 0, STRAY);

  guint copy = bl_project_duplicate_layer (begin (), 0, TILES, NULL);

  ck_assert (bl_project_duplicate_level (begin (), 0, NULL));
  bl_project_move_level (begin (), 1, 0);
  paint (BLOCKOUT, 4, 1, (BlCell){ ROCK, MATERIALS });
  assert_tiles (copy, "Z..... .ABBC. .DEF.. .GHI.. ......");
  bl_project_remove_level (begin (), 0);
  bl_project_replace_tile (begin (), -1, 0, (BlCell){ 1, ART }, (BlCell){ 10, ART });
  paint (BLOCKOUT, 1, 1, (BlCell){ 0 });
  assert_tiles (TILES, "Z..... ..AC.. .AEF.. .GHI.. ......");
  paint (BLOCKOUT, 4, 1, (BlCell){ ROCK, MATERIALS });
  assert_tiles (TILES, "Z..... ..AKC. .AEF.. .GHI.. ......");
}
END_TEST

START_TEST (the_tiles_outlive_their_blockout)
{
  guint new_tiles;

  start_with_block ();
  if (_i == 0)
    bl_level_remove_layer (bl_project_edit_level (begin (), 0), BLOCKOUT);
  else if (_i == 1)
    bl_project_remove_tileset (begin (), 1);
  else
    ck_assert (bl_project_merge_down (begin (), 0, TILES, &new_tiles, NULL));
  bl_document_commit (document);
  assert_tiles (_i == 2 ? BLOCKOUT : TILES, "...... .ABC.. .DEF.. .GHI.. ......");
  ck_assert_ptr_null (get_layer (_i == 2 ? BLOCKOUT : TILES)->auto_layer);
}
END_TEST

START_TEST (a_blockout_is_drawn_again_without_its_auto_layers)
{
  start_with_block ();

  guint second = bl_project_add_auto_layer (begin (), 0, BLOCKOUT, 0, NULL);

  bl_level_remove_layer (bl_project_edit_level (begin (), 0), TILES);
  ck_assert (get_layer (BLOCKOUT)->is_marker);
  bl_level_remove_layer (bl_project_edit_level (begin (), 0), second);
  ck_assert (!get_layer (BLOCKOUT)->is_marker);
}
END_TEST

START_TEST (a_layer_that_is_merged_in_becomes_handwork)
{
  guint new_tiles;

  start_with_block ();

  guint upper = bl_project_add_layer (begin (), 0, TILES, BL_LAYER_TILES, NULL);

  paint (upper, 5, 4, STRAY);
  ck_assert (bl_project_merge_down (begin (), 0, upper, &new_tiles, NULL));
  paint (BLOCKOUT, 4, 3, (BlCell){ ROCK, MATERIALS });
  assert_tiles (TILES, "...... .ABC.. .DEF.. .GHHC. .....Z");
}
END_TEST

START_TEST (a_removed_material_takes_its_cells_and_rules)
{
  start ("##.=== ##....");
  learn ("A", ROCK);
  learn ("BCD", PLATFORM);
  assert_tiles (TILES, "AA.BCC AA....");
  bl_project_remove_material (begin (), 1, PLATFORM);
  bl_document_commit (document);
  assert_tiles (TILES, "AA.... AA....");
  ck_assert_uint_eq (bl_project_get_auto_tiler (get_project (), 0)->rules->len, 1);
  ck_assert_int_eq (bl_project_add_material (begin (), 1, (BlMaterial){ "Ice" }, NULL), PLATFORM);
}
END_TEST

START_TEST (materials_stay_apart_in_a_full_palette)
{
  g_autoptr (BlProject) project = bl_project_new ();
  int index = bl_project_add_blockout_tileset (project, "Materials", 8, 8, NULL);
  BlMaterial material;

  for (int i = 0; i < BL_MAX_COLOURS; i++)
    project->palette.colours[project->palette.count++] = i * 0x010101;
  project->palette.flags[0x41] = BL_ENTRY_RESERVED;
  for (int id = 0; id < 2; id++)
    bl_project_add_material (project, index, (BlMaterial){ "Grey", 0x404041 }, NULL);
  ck_assert (bl_project_get_material (project, index, 0, &material) && material.colour == 0x404040);
  ck_assert (bl_project_get_material (project, index, 1, &material) && material.colour == 0x3f3f3f);
}
END_TEST

static void
assert_tiled_afresh (int number)
{
  const BlLevel *level = bl_project_get_level (get_project (), 0);

  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);
      g_autoptr (BlGrid) fresh =
          layer->auto_layer == NULL ? NULL : bl_plain_auto_tile (get_project (), level, layer);

      for (int at = 0; fresh != NULL && at < level->width * level->height; at++)
        {
          int x = at % level->width;
          int y = at / level->width;

          if (!bl_cell_equal (bl_grid_get (layer->grid, x, y), bl_grid_get (fresh, x, y)))
            ck_abort_msg ("cell %d, %d of “%s” is wrong after edit %d", x, y, layer->name, number);
        }
    }
}

START_TEST (random_edits_leave_what_a_plain_auto_tiler_gives)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (_i);
  g_autoptr (BlProject) project = bl_random_project (_i, (BlRandomProject){ 38, 35, 8, 6, 6 });

  document = bl_document_new (project);
  for (int number = 0; number < 120; number++)
    {
      bl_random_blockout_edit (dice, begin ());
      bl_document_commit (document);
      if (number % 2 == 1)
        assert_tiled_afresh (number);
    }

  ck_assert (bl_project_save (get_project (), "saved.blitloom", NULL));

  g_autoptr (BlProject) loaded = bl_project_load ("saved.blitloom", NULL, NULL);

  g_object_unref (document);
  document = bl_document_new (loaded);
  assert_tiled_afresh (-1);
}
END_TEST

START_TEST (version_2_keeps_its_auto_tiling)
{
  g_autoptr (BlProject) first =
      bl_project_load (bl_test_source_path ("tests/core/formats/version-2.blitloom"), NULL, NULL);

  ck_assert (bl_project_save (first, "saved.blitloom", NULL));

  g_autoptr (BlProject) project = bl_project_load ("saved.blitloom", NULL, NULL);
  const BlAutoTiler *tiler = bl_project_find_auto_tiler (project, 2);
  const BlAutoRule *rule = bl_auto_tiler_get_rule (tiler, 0);
  const BlAutoRule *last = bl_auto_tiler_get_rule (tiler, 1);
  const BlMatch pattern[BL_PATTERN_PLACES] = { [7] = { BL_MATCH_NOT_MATERIAL, 0 },
                                               [11] = { BL_MATCH_EMPTY },
                                               [12] = { BL_MATCH_MATERIAL, 1 },
                                               [24] = { BL_MATCH_FILLED } };
  BlCell choice = { 1, 3, BL_FLIP_DIAGONAL, TRUE, .offset_y = 1, .flags = BL_FLAG_CLOSE };

  document = bl_document_new (project);

  const BlAutoLayer *layer = get_layer (9)->auto_layer;

  ck_assert (bl_project_find_tileset (project, tiler->tileset)->is_blockout);
  ck_assert_mem_eq (rule->pattern, pattern, sizeof pattern);
  ck_assert (rule->id == 3 && rule->outside == 1 && rule->flips == BL_FLIP_HORIZONTAL && rule->offset.x == -1
             && rule->scatter.y == 2 && bl_cell_equal (bl_auto_rule_get_tile (rule, 0), choice));
  ck_assert (!last->is_enabled && last->outside == BL_OUTSIDE_EMPTY && last->chance == 5
             && last->prefab == 4);
  ck_assert (layer->blockout == 8 && layer->seed == 7 && layer->origin.x == -2 && layer->origin.y == 1);
  ck_assert (!bl_auto_layer_is_by_hand (layer, 2, 1) && bl_auto_layer_is_by_hand (layer, 4, 1));
}
END_TEST

static const char *const damages[][3] = {
  { "blockout=\"2\"", "blockout=\"3\"", "the blockout or the auto-tiler" },
  { "auto-tiler=\"1\"", "auto-tiler=\"2\"", "the blockout or the auto-tiler" },
  { "!0", "!5", "names a material" },
  { "pattern=\"? ", "pattern=\"", "is not 5×5" },
  { "<auto-rule id=\"2\"", "<auto-rule id=\"1\"", "have the id 1" },
  { "<auto-rule id=\"2\"", "<auto-rule id=\"2\" prefab=\"4\"", "no prefab" },
  { "<choice tileset=\"1\"", "<choice tileset=\"7\"", "7" },
  { "<by-hand x=\"5\"", "<by-hand width=\"2\" x=\"5\"", "width" },
};

START_TEST (a_damaged_file_is_refused)
{
  g_autoptr (GError) error = NULL;

  start_with_block ();
  paint (TILES, 5, 0, STRAY);

  g_autoptr (GBytes) xml = bl_project_to_xml (get_project (), ".");
  g_autoptr (GString) text = g_string_new_len (g_bytes_get_data (xml, NULL), (gssize) g_bytes_get_size (xml));

  ck_assert_uint_eq (g_string_replace (text, damages[_i][0], damages[_i][1], 1), 1);
  bl_test_write_text ("damaged.blitloom", text->str);
  ck_assert_ptr_null (bl_project_load ("damaged.blitloom", NULL, &error));
  bl_assert_contains (error->message, damages[_i][2]);
}
END_TEST

static void export(const char *target, const char *folder)
{
  ck_assert (bl_project_save (get_project (), "game.blitloom", NULL));
  bl_test_expect_success (bl_test_run_blitloom ("export", "game.blitloom", "--target", target, "-o", folder));
}

/* The other project has the same tiles and flags in one ordinary layer. */
START_TEST (an_export_has_nothing_of_the_materials)
{
  const char *target = _i == 0 ? "raw-amiga" : "dos";
  guint new_tiles;

  start_with_block ();
  /* A raw export has this, like any property of a layer. */
  bl_properties_remove (&edit_layer (begin (), BLOCKOUT)->properties, BL_BLOCKOUT_PROPERTY);
  bl_document_commit (document);
  export(target, "with");
  ck_assert (bl_project_merge_down (begin (), 0, TILES, &new_tiles, NULL));
  bl_project_remove_tileset (begin (), 1);
  bl_document_commit (document);
  export(target, "without");
  bl_test_expect_success (bl_test_run ("diff", "-r", "-x", ".*", "with", "without"));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_assistant_makes_rules_from_example_tiles, 0, G_N_ELEMENTS (lessons));
  tcase_add_test (tests, a_mirrored_rule_mirrors_where_a_wide_tile_stands);
  tcase_add_test (tests, the_assistant_makes_rules_from_a_terrain_set);
  tcase_add_test (tests, a_stroke_is_tiled_as_it_goes_and_undone_as_one_step);
  tcase_add_test (tests, handwork_stays_until_it_is_given_back);
  tcase_add_test (tests, tiles_that_move_with_their_blockout_stay_the_rules);
  tcase_add_loop_test (tests, handwork_moves_with_its_blockout, 0, 2);
  tcase_add_test (tests, a_material_keeps_its_colour_until_it_has_tiles);
  tcase_add_test (tests, a_blockout_is_known_whatever_its_name);
  tcase_add_test (tests, a_resized_level_keeps_its_random_tiles);
  tcase_add_test (tests, copies_follow_their_own_blockouts);
  tcase_add_loop_test (tests, the_tiles_outlive_their_blockout, 0, 3);
  tcase_add_test (tests, a_blockout_is_drawn_again_without_its_auto_layers);
  tcase_add_test (tests, a_layer_that_is_merged_in_becomes_handwork);
  tcase_add_test (tests, a_removed_material_takes_its_cells_and_rules);
  tcase_add_test (tests, materials_stay_apart_in_a_full_palette);
  tcase_add_loop_test (tests, random_edits_leave_what_a_plain_auto_tiler_gives, 0,
                       bl_test_is_long () ? 40 : 2);
  tcase_add_test (tests, version_2_keeps_its_auto_tiling);
  tcase_add_loop_test (tests, a_damaged_file_is_refused, 0, G_N_ELEMENTS (damages));
  tcase_add_loop_test (tests, an_export_has_nothing_of_the_materials, 0, 2);
}
