/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/core/canvas/random-colour-edits.h"

#include "core/edit/art/art-import.h"
#include "tests/support/suite.h"

static void
add_matched_art (GRand *dice, BlProject *project)
{
  const BlLevel *level = bl_project_get_level (project, 0);
  const BlPalette before = project->palette;
  BlArtOptions options = { BL_ART_AS_TILESET, level->cell_width, level->cell_height,
                           .matches_palette = TRUE };
  g_autoptr (BlArt) art = bl_art_new (4 * level->cell_width, level->cell_height, TRUE);

  bl_set_string (&art->name, "noise.png");
  for (int i = 0; i < art->image->width * art->image->height; i++)
    {
      art->image->pixels[i] = i % 7 == 0 ? BL_PIXEL_TRANSPARENT : 0;
      art->colours[i] = g_rand_int_range (dice, 0, 0x1000000);
    }
  ck_assert (bl_project_add_art (project, art, &options, NULL, NULL));
  ck_assert_mem_eq (&project->palette, &before, sizeof before);
}

void
bl_random_colour_edit (GRand *dice, BlProject *project)
{
  if (g_rand_int_range (dice, 0, 3) == 0)
    add_matched_art (dice, project);
  else
    project->palette.flags[g_rand_int_range (dice, 0, project->palette.count)] ^= BL_ENTRY_LOCKED;
}
