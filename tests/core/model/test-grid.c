/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests a grid of numbered and plain chunks against an array. */
#include "core/edit/tools/area-edits.h"
#include "tests/support/suite.h"

#define WIDTH 77
#define HEIGHT 70

typedef struct
{
  BlCell cells[HEIGHT][WIDTH];
} Cells;

static BlCell
choose_cell (GRand *dice)
{
  if (g_rand_boolean (dice))
    return (BlCell){ 0 };
  return (BlCell){ g_rand_int_range (dice, 0, 40), 1, .flags = g_rand_int_range (dice, 0, 9) };
}

/* Fills the grid as a file's reader does. The chunks of the first rows stay empty. */
static BlGrid *
read_grid (GRand *dice, Cells *expected)
{
  BlGrid *grid = bl_grid_new (WIDTH, HEIGHT);

  for (int row = 0; row < HEIGHT; row++)
    {
      guint16 numbers[WIDTH];
      int cut = g_rand_int_range (dice, 0, WIDTH);

      for (int column = 0; column < WIDTH; column++)
        {
          expected->cells[row][column] = row < BL_CHUNK_SIDE ? (BlCell){ 0 } : choose_cell (dice);
          numbers[column] = bl_grid_number_run (grid, column, row, expected->cells[row][column], 1);
        }
      bl_grid_set_numbers (grid, cut, row, numbers + cut, WIDTH - cut);
      bl_grid_set_numbers (grid, 0, row, numbers, cut);
    }
  return grid;
}

static void
assert_cells (const BlGrid *grid, const Cells *expected)
{
  for (int row = 0; row < HEIGHT; row++)
    for (int column = 0, length; column < WIDTH; column++)
      {
        BlSpan span = bl_grid_span (grid, column, row, &length);
        BlSpan chunk =
            bl_grid_chunk_span (grid, row / BL_CHUNK_SIDE * grid->chunk_columns + column / BL_CHUNK_SIDE);
        const BlCell *cell = &expected->cells[row][column];

        if (!bl_cell_equal (bl_grid_get (grid, column, row), *cell)
            || !bl_cell_equal (bl_span_get (span, length - 1), cell[length - 1])
            || !bl_cell_equal (
                bl_span_get (chunk, row % BL_CHUNK_SIDE * BL_CHUNK_SIDE + column % BL_CHUNK_SIDE), *cell))
          ck_abort_msg ("cell %d,%d differs", column, row);
      }
}

START_TEST (edits_change_the_copy_alone)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (_i);
  Cells read;
  g_autoptr (BlGrid) original = read_grid (dice, &read);
  g_autoptr (BlGrid) grid = bl_shared_copy (original);
  Cells edited = read;

  ck_assert_ptr_null (original->chunks[0]);
  for (int round = 0; round < 12; round++)
    {
      BlRect box = { g_rand_int_range (dice, 0, WIDTH - 9), g_rand_int_range (dice, 0, HEIGHT - 9),
                     1 + round % 10, 1 + round % 3 };
      g_autoptr (BlSelection) area = bl_selection_new_rect (box);
      BlCell cell = choose_cell (dice);

      if (box.width * box.height == 1)
        bl_grid_set (grid, box.x, box.y, cell);
      else
        bl_area_set (grid, area, cell);
      for (int i = 0; i < box.width * box.height; i++)
        edited.cells[box.y + i / box.width][box.x + i % box.width] = cell;
      assert_cells (grid, &edited);
    }
  assert_cells (original, &read);
}
END_TEST

START_TEST (setting_what_is_there_copies_no_chunk)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  Cells read;
  g_autoptr (BlGrid) original = read_grid (dice, &read);
  g_autoptr (BlGrid) grid = bl_shared_copy (original);

  for (int row = 0; row < HEIGHT; row++)
    {
      bl_grid_set_row (grid, row, read.cells[row], WIDTH);
      bl_grid_set (grid, row, row, read.cells[row][row]);
    }
  for (int i = 0; i < grid->chunk_columns * grid->chunk_rows; i++)
    ck_assert_ptr_eq (grid->chunks[i], original->chunks[i]);
}
END_TEST

START_TEST (a_full_dictionary_keeps_its_numbers_and_gives_no_more)
{
  g_autoptr (BlDictionary) dictionary = bl_dictionary_new ();

  for (int pass = 0; pass < 2; pass++)
    for (guint64 i = BL_UNNUMBERED + 1; i < G_MAXUINT16 + 100; i++)
      if (bl_dictionary_number (dictionary, i * i << 20) != (i <= G_MAXUINT16 ? i : BL_UNNUMBERED)
          || bl_dictionary_number (dictionary, 0) != 0)
        ck_abort_msg ("pass %d, value %u", pass, (guint) i);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, edits_change_the_copy_alone, 0, 4);
  tcase_add_test (tests, setting_what_is_there_copies_no_chunk);
  tcase_add_test (tests, a_full_dictionary_keeps_its_numbers_and_gives_no_more);
}
