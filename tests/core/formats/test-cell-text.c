/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A project's cells are written and read through caches. These must never change the outcome. */
#include "core/formats/cell-text/cell-text.h"
#include "core/formats/project/project-file.h"
#include "tests/support/random-project.h"
#include "tests/support/suite.h"

#define WIDTH 333
#define HEIGHT 60
#define TILES 150

/* Lower rows have longer runs. The cells of all tilesets are mixed, and some have details. */
static BlProject *
make_project (guint32 seed)
{
  BlProject *project = bl_random_project (seed, (BlRandomProject){ WIDTH, HEIGHT, 8, .tiles = TILES });
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  BlGrid *grid = bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (project, 0), 0));
  BlCell cell = { 0 };

  bl_project_append_tileset (project, bl_shared_copy (bl_project_get_tileset (project, 0)));
  for (int i = 0; i < WIDTH * HEIGHT; i++)
    {
      guint8 tileset = g_rand_int_range (dice, 0, 6) == 0 ? project->tilesets->len : 1;
      BlCell choices[] = {
        { 0 },
        { .flags = g_rand_int_range (dice, 0, 3), .ignores_defaults = g_rand_boolean (dice) },
        { .tileset = tileset, .tile = g_rand_int_range (dice, 0, TILES) },
        { .tileset = tileset, .tile = g_rand_int_range (dice, 0, TILES), .flips = g_rand_int (dice) },
        { .tileset = tileset, .offset_x = g_rand_int_range (dice, -7, 8), .flags = g_rand_int (dice) % 2 },
        bl_random_cell (dice, project),
      };

      if (g_rand_int_range (dice, 0, 1 + i / WIDTH / 8) == 0)
        cell = choices[g_rand_int_range (dice, 0, G_N_ELEMENTS (choices))];
      bl_grid_set (grid, i % WIDTH, i / WIDTH, cell);
    }
  return project;
}

static const BlGrid *
get_grid (const BlProject *project)
{
  return bl_level_get_layer (bl_project_get_level (project, 0), 0)->grid;
}

static void
print_run (GString *text, BlCell cell, int count, guint *tileset)
{
  if (cell.tileset != 0 && cell.tileset != *tileset)
    g_string_append_printf (text, "%u/", *tileset = cell.tileset);
  if (cell.tileset == 0)
    g_string_append_c (text, '.');
  else
    g_string_append_printf (text, "%u", cell.tile);
  for (int bit = 0; bit < 3; bit++)
    if (cell.flips & 1 << bit)
      g_string_append_c (text, "hvd"[bit]);
  if (cell.offset_x != 0 || cell.offset_y != 0)
    g_string_append_printf (text, "@%d,%d", cell.offset_x, cell.offset_y);
  if (cell.flags != 0 || cell.ignores_defaults)
    g_string_append_printf (text, "%c%x", cell.ignores_defaults ? '=' : '+', cell.flags);
  if (count > 1)
    g_string_append_printf (text, "*%d", count);
}

static char *
print_cells (const BlGrid *grid, const char *blank, const char *line_end)
{
  GString *text = g_string_new ("<cells>\n");

  for (int row = 0; row < grid->height; row++)
    {
      guint tileset = 1;

      g_string_append_printf (text, "%d:", row);
      for (int column = 0, count; column < grid->width; column += count)
        {
          BlCell cell = bl_grid_get (grid, column, row);

          for (count = 1; column + count < grid->width; count++)
            if (!bl_cell_equal (bl_grid_get (grid, column + count, row), cell))
              break;
          if (column + count < grid->width || !bl_cell_is_empty (cell))
            print_run (g_string_append (text, blank), cell, count, &tileset);
        }
      g_string_append (text, line_end);
    }
  return g_string_free (g_string_append (text, "</cells>"), FALSE);
}

static GString *
print_project (const BlProject *project)
{
  g_autoptr (GBytes) xml = bl_project_to_xml (project, ".");

  return g_string_new_len (g_bytes_get_data (xml, NULL), (gssize) g_bytes_get_size (xml));
}

static BlProject *
load_text (const GString *text, GError **error)
{
  bl_test_write_text ("edited", text->str);
  return bl_project_load ("edited", NULL, error);
}

static void
refuse_change (int column, int row, BlCell before, BlCell after, gpointer data)
{
  ck_abort_msg ("cell %d,%d differs", column, row);
}

START_TEST (cells_are_written_as_printf_would_and_read_with_any_blanks)
{
  static const char *const layouts[][2] = {
    { " ", "\n" }, { " ", "\r\n" }, { "\t", " \n\n" }, { " \t ", "\n " }
  };
  g_autoptr (BlProject) project = make_project (_i);
  g_autoptr (GString) text = print_project (project);
  g_autofree char *usual = print_cells (get_grid (project), " ", "\n");
  g_autofree char *other = print_cells (get_grid (project), layouts[_i][0], layouts[_i][1]);
  g_autoptr (GError) error = NULL;

  ck_assert_int_eq (g_string_replace (text, usual, other, 1), 1);

  g_autoptr (BlProject) loaded = load_text (text, &error);

  bl_assert_no_error (error);
  bl_grid_foreach_change (get_grid (project), get_grid (loaded), refuse_change, NULL);
}
END_TEST

/* More than a dictionary holds, in runs, and then again the first, which have numbers. */
START_TEST (any_number_of_different_cells_survives)
{
  const int side = 400;
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ side, side, 8, .tiles = TILES });
  BlGrid *grid = bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (project, 0), 0));
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < side * side; i++)
    {
      int kind = i % 7 == 0 ? 0 : i * 3 / 4 % 100000;

      bl_grid_set (grid, i % side, i / side, (BlCell){ kind % TILES, 1, .flags = kind / TILES });
    }

  g_autoptr (GString) text = print_project (project);
  g_autofree char *cells = print_cells (grid, " ", "\n");
  g_autoptr (BlProject) loaded = load_text (text, &error);

  bl_assert_no_error (error);
  ck_assert (strstr (text->str, cells) != NULL);
  ck_assert_uint_eq (get_grid (loaded)->dictionary->count, G_MAXUINT16 + 1);
  bl_grid_foreach_change (grid, get_grid (loaded), refuse_change, NULL);

  g_autoptr (GString) again = print_project (loaded);

  ck_assert (g_string_equal (again, text));
}
END_TEST

/* Its chunks are then of both kinds. */
START_TEST (a_loaded_project_is_saved_with_its_edits)
{
  g_autoptr (BlProject) project = make_project (2);
  g_autoptr (GString) text = print_project (project);
  g_autoptr (BlProject) loaded = load_text (text, NULL);
  g_autoptr (GRand) dice = g_rand_new_with_seed (2);
  BlGrid *grid = bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (loaded, 0), 0));

  for (int column = 0; column < WIDTH; column += 2 * BL_CHUNK_SIDE)
    bl_grid_set (grid, column, column % HEIGHT, bl_random_cell (dice, loaded));

  g_autoptr (GString) edited = print_project (loaded);
  g_autofree char *cells = print_cells (grid, " ", "\n");

  ck_assert (!g_string_equal (edited, text) && strstr (edited->str, cells) != NULL);
}
END_TEST

START_TEST (a_dangling_cell_joins_the_run_of_its_neighbours)
{
  g_autoptr (BlProject) project = make_project (1);
  BlGrid *grid = bl_layer_edit_grid (bl_level_edit_layer (bl_project_edit_level (project, 0), 0));

  for (int column = 4; column < 9; column++)
    bl_grid_set (grid, column, 7, (BlCell){ 0 });

  g_autoptr (GString) sound = print_project (project);

  bl_grid_set (grid, 6, 7, (BlCell){ .tileset = 1, .tile = G_MAXUINT16 });

  g_autoptr (GString) mended = print_project (project);

  ck_assert (g_string_equal (sound, mended));
}
END_TEST

/* With so many, each entry of the cache is likely to be taken. */
START_TEST (blanks_are_not_taken_for_a_run_that_they_once_led)
{
  static const char blanks[] = "\t\t\t\t\t\t ";
  g_autofree BlFieldCache *cache = bl_field_cache_new (' ');
  guint16 numbers[2 + BL_RUN_SLACK] = { 7 };
  BlRuns runs = { numbers, .count = 1, .limit = 2 };

  for (int i = 0; i < 90 * 90 * 9; i++)
    {
      g_autofree char *field =
          g_strdup_printf ("%s%c%c%c ", blanks, '!' + i % 90, '!' + i / 90 % 90, '1' + i / 90 / 90);

      bl_field_cache_start (cache, field, field + strlen (field));
      bl_field_cache_learn (cache, field, field + strlen (field), &runs, 1);
    }
  bl_field_cache_start (cache, blanks, blanks + strlen (blanks));
  ck_assert_ptr_eq (bl_field_cache_take (cache, blanks, &runs), blanks);
}
END_TEST

#define LEVEL(cell_side, rows)                                                                               \
  "<level width='9' height='2' cell-width='" #cell_side "' cell-height='1'><playfield><tile-layer id='1'>"   \
  "<cells>" rows "</cells></tile-layer></playfield></level>"

/* Each comes after a valid run that is like it. */
static const char *const faults[][2] = {
  { LEVEL (8, "0: 7*4 7*4 7*4 7"), "cell 8,0: the row is longer" },
  { LEVEL (8, "0: . . . . . . . . . . ."), "cell 9,0: the row is longer" },
  { LEVEL (8, "0: 7 7 7*4294967297 7"), "cell 2,0: this is not how" },
  { LEVEL (8, "0: 7 7 4294967303 7"), "cell 2,0: its tile does not exist" },
  { LEVEL (8, "0: 7 7 257/7 7"), "cell 2,0: its tile does not exist" },
  { LEVEL (8, "0: 7 7 7é 7"), "cell 2,0: this is not how" },
  { LEVEL (8, "0: 7 7 é7 7"), "cell 2,0: this is not how" },
  { LEVEL (8, "0: 7 7 7&#13;7"), "cell 2,0: this is not how" },
  { LEVEL (8, "0: 7*2 7*2\n1: 7*2 7*"), "cell 2,1: this is not how" },
  { LEVEL (64, "0: 7@60,0 7") LEVEL (8, "0: 7@60,0 7"), "cell 0,0: its offset" },
};

START_TEST (a_fault_is_found_among_known_runs)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 1, 1, 8, .tiles = TILES });
  g_autoptr (GString) text = print_project (project);
  g_autoptr (GError) error = NULL;

  g_string_insert (text, (gssize) (text->len - strlen ("</blitloom>\n")), faults[_i][0]);
  ck_assert_ptr_null (load_text (text, &error));
  bl_assert_contains (error->message, faults[_i][1]);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, cells_are_written_as_printf_would_and_read_with_any_blanks, 0, 4);
  tcase_add_test (tests, any_number_of_different_cells_survives);
  tcase_add_test (tests, a_loaded_project_is_saved_with_its_edits);
  tcase_add_test (tests, blanks_are_not_taken_for_a_run_that_they_once_led);
  tcase_add_test (tests, a_dangling_cell_joins_the_run_of_its_neighbours);
  tcase_add_loop_test (tests, a_fault_is_found_among_known_runs, 0, G_N_ELEMENTS (faults));
}
