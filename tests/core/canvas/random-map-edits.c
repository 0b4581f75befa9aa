/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/core/canvas/random-map-edits.h"

#include "core/formats/file-io.h"
#include "core/formats/game-import/game-import.h"
#include "core/formats/pictures/png-writer.h"
#include "tests/support/suite.h"

#define SIDE 20 /* pixels */

void
bl_random_map_edit (GRand *dice, BlDocument *document, int cell_side)
{
  const BlProject *project = bl_document_get_project (document);
  const BlColour colours[] = { project->palette.colours[1], g_rand_int_range (dice, 0, 0x1000000) };
  g_autofree char *path = g_strdup_printf ("map-%u.png", project->levels->len);
  BlImportOptions options = { .art = { BL_ART_AS_LEVEL, cell_side, cell_side } };
  BlColour pixels[SIDE * SIDE];

  for (guint i = 0; i < G_N_ELEMENTS (pixels); i++)
    pixels[i] = colours[g_rand_boolean (dice)];

  g_autoptr (GBytes) png = bl_png_from_colours (pixels, SIDE, SIDE);

  ck_assert (bl_file_replace (path, png, NULL));

  g_autoptr (GPtrArray) maps = bl_import_maps ((const char *const[]){ path, NULL }, &options, NULL, NULL);
  g_autoptr (BlProject) game = bl_project_add_maps (project, maps, &options, NULL, NULL);

  ck_assert_uint_eq (game->levels->len, project->levels->len + 1);
  bl_document_replace (document, "Add Map", game);
}
