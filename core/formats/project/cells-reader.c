/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads a layer's cells: a line `ROW: RUN RUN…` for each row that has any, where a run is
 *
 *     [TILESET/]TILE or .    [h][v][d]    [@X,Y]    [+FLAGS or =FLAGS]    [*COUNT]
 */
#include "core/formats/project/parts.h"

#include <glib/gi18n.h>

#define TOO_LARGE (1 << 20)

typedef struct
{
  BlCell cell;
  guint count;
} Run;

/* Each line ends with a newline, at which every function of the scanner stops. */
typedef struct
{
  const char *at;
  gboolean is_broken;
} Scanner;

static inline gboolean
take (Scanner *scanner, char wanted)
{
  if (*scanner->at != wanted)
    return FALSE;
  scanner->at++;
  return TRUE;
}

static inline gboolean
is_blank (char character)
{
  return character == ' ' || character == '\t';
}

static inline void
skip_blanks (Scanner *scanner)
{
  while (is_blank (*scanner->at))
    scanner->at++;
}

static inline int
take_number (Scanner *scanner)
{
  const char *start = scanner->at;
  int number = 0;

  for (; (guint) (*scanner->at - '0') < 10 && number < TOO_LARGE; scanner->at++)
    number = number * 10 + (*scanner->at - '0');
  scanner->is_broken |= scanner->at == start;
  return number;
}

static int
take_offset (Scanner *scanner)
{
  gboolean is_negative = take (scanner, '-');
  int size = take_number (scanner);

  scanner->is_broken |= size > BL_MAX_CELL_OFFSET;
  return is_negative ? -size : size;
}

static void
take_details (Scanner *scanner, BlCell *cell)
{
  for (int bit = 0; BL_FLIP_LETTERS[bit] != '\0'; bit++)
    cell->flips |= take (scanner, BL_FLIP_LETTERS[bit]) << bit;
  if (take (scanner, '@'))
    {
      cell->offset_x = take_offset (scanner);
      scanner->is_broken |= !take (scanner, ',');
      cell->offset_y = take_offset (scanner);
    }
  cell->ignores_defaults = take (scanner, '=');
  if (cell->ignores_defaults || take (scanner, '+'))
    {
      scanner->is_broken |= !g_ascii_isxdigit (*scanner->at);
      for (int digits = 0; digits < 4 && g_ascii_isxdigit (*scanner->at); digits++)
        cell->flags = cell->flags << 4 | g_ascii_xdigit_value (*scanner->at++);
    }
}

static gboolean
is_offset_allowed (const BlProject *project, const BlLevel *level, BlCell cell)
{
  const BlTileset *tileset = bl_project_cell_tileset (project, cell);

  return tileset == NULL
         || MAX (ABS (cell.offset_x), ABS (cell.offset_y)) <= bl_offset_limit (tileset, level);
}

static int
count_tiles (const BlProject *project, guint tileset_id)
{
  const BlTileset *tileset = bl_project_find_tileset (project, tileset_id);

  return tileset == NULL ? 0 : (int) tileset->tiles->len;
}

/* Returns what is wrong with the run, or NULL. */
static const char *
parse_run (BlXml *xml, Scanner *scanner, int *tileset, Run *run)
{
  const BlProject *project = bl_reader_project (xml);

  *run = (Run){ .count = 1 };
  if (!take (scanner, '.'))
    {
      int tile = take_number (scanner);

      if (take (scanner, '/'))
        {
          *tileset = tile;
          tile = take_number (scanner);
        }
      if (tile >= count_tiles (project, *tileset) && !scanner->is_broken)
        return _ ("its tile does not exist");
      run->cell = (BlCell){ .tileset = *tileset, .tile = tile };
    }
  if (*scanner->at != ' ')
    {
      take_details (scanner, &run->cell);
      if (take (scanner, '*'))
        run->count = take_number (scanner);
      if (!is_offset_allowed (project, bl_reader_level (xml), run->cell))
        return _ ("its offset is a whole tile or more");
    }
  if (scanner->is_broken || run->count == 0 || (!is_blank (*scanner->at) && *scanner->at != '\n'))
    return _ ("this is not how a cell is written");
  return NULL;
}

/* The runs' context is the tileset. Returns what is wrong at the column where it stopped, or NULL. */
static const char *
take_runs (BlXml *xml, BlGrid *grid, int row, const char *text, const char *end, BlRuns *runs)
{
  BlProjectReader *reader = bl_xml_get_data (xml);

  if (reader->field_cache == NULL)
    reader->field_cache = bl_field_cache_new (' ');

  BlFieldCache *cache = reader->field_cache;

  bl_field_cache_start (cache, text, end);
  for (;;)
    {
      const char *field = bl_field_cache_take (cache, text, runs);
      Scanner scanner = { field };
      int tileset = runs->context;
      Run run;

      skip_blanks (&scanner);
      if (*scanner.at == '\n')
        return NULL;

      const char *problem = parse_run (xml, &scanner, &tileset, &run);

      if (problem != NULL)
        return problem;
      if (runs->count + run.count > runs->limit)
        return _ ("the row is longer than the level is wide");

      guint16 number = bl_grid_number_run (grid, (int) runs->count, row, run.cell, (int) run.count);

      for (guint i = 0; i < run.count; i++)
        runs->numbers[runs->count++] = number;
      take (&scanner, ' ');
      text = scanner.at;
      if (tileset == runs->context)
        bl_field_cache_learn (cache, field, text, runs, run.count);
      runs->context = tileset;
    }
}

static void
read_line (BlXml *xml, BlLayer *layer, const GString *line)
{
  BlProjectReader *reader = bl_xml_get_data (xml);
  const BlLevel *level = bl_reader_level (xml);
  Scanner scanner = { line->str };
  guint16 numbers[BL_MAX_LEVEL_SIDE + BL_RUN_SLACK];
  BlRuns runs = { numbers, .limit = level->width, .context = BL_FIRST_TILESET };
  const char *problem;

  skip_blanks (&scanner);
  if (*scanner.at == '\n')
    return;

  int number = take_number (&scanner);

  if (scanner.is_broken || !take (&scanner, ':'))
    {
      number = reader->next_row;
      problem = _ ("the line does not start with its row’s number and a colon");
    }
  else if (number >= level->height)
    problem = _ ("the row lies below the level");
  else if (number < reader->next_row)
    problem = _ ("the row is repeated or out of order");
  else
    {
      skip_blanks (&scanner);
      problem = take_runs (xml, layer->grid, number, scanner.at, line->str + line->len, &runs);
    }

  if (problem != NULL)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("level “%s”, layer “%s”, cell %d,%d: %s"), level->name,
                 layer->name, (int) runs.count, number, problem);
  else
    bl_grid_set_numbers (layer->grid, 0, number, numbers, (int) runs.count);
  reader->next_row = number + 1;
}

gpointer
bl_start_cells (BlXml *xml, gpointer layer)
{
  BlProjectReader *reader = bl_xml_get_data (xml);

  g_clear_pointer (&reader->field_cache, g_free);
  return layer;
}

void
bl_read_cells (BlXml *xml, gpointer layer, const char *text, gsize length)
{
  GString *line = bl_xml_get_text (xml);
  const char *end = text + length;

  for (const char *newline; !bl_xml_failed (xml) && (newline = memchr (text, '\n', end - text)) != NULL;
       text = newline + 1)
    {
      g_string_append_len (line, text, newline + 1 - text);
      read_line (xml, layer, line);
      g_string_truncate (line, 0);
    }
  g_string_append_len (line, text, end - text);
}

void
bl_read_last_cells (BlXml *xml, gpointer layer)
{
  bl_read_cells (xml, layer, "\n", 1);
}
