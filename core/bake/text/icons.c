/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A model drew these glyphs for Blitloom, and they are CC0. */
#include "core/bake/text/icons.h"

#include "core/engine/pack/pack-text.h"
#include "core/model/game/object-pose.h"

/* A pixel that is this near to the paper counts as paper. All others must show, in one of the other inks. */
#define PAPER_DISTANCE (9 * 56 * 56)

/* clang-format off */
static const char *const icon_names[] = {
   "heart", "coin",  "key",   "star",  "gem",   "clock", "skull", "bolt",  "bomb",  "bar",    NULL
};

static const char *const icons[BL_GLYPH_SIZE] = {
  ".++.++.. ..ooo... ........ ...o.... ........ ..###... .#####.. ...ooo.. .....o.o ........",
  "+#+++++. .o#ooo.. .oo..... ...o.... .#+#++.. .#.o.#.. #######. ..ooo... ....#.o. ooooooo.",
  "+++++++. o#ooooo. o..o.... ooo#ooo. #+#++++. #..o..#. #..#..#. .ooo.... ..+++... ooooooo.",
  "+++++++. o#ooooo. o..ooooo .ooooo.. +++++++. #..oo.#. #..#..#. oooooo.. .+#+++.. ooooooo.",
  ".+++++.. oooooo+. o..o.o.o ..ooo... .+++++.. #.....#. ###.###. ..ooo... .+++++.. ooooooo.",
  "..+++... .oooo+.. .oo..o.o .oo.oo.. ..+++... .#...#.. .#####.. ..oo.... .+++++.. +++++++.",
  "...+.... ..o++... ........ .o...o.. ...+.... ..###... .#.#.#.. .oo..... ..+++... ........",
  "........ ........ ........ ........ ........ ........ ........ ........ ........ ........",
};

/* The glyphs that every pack starts with, and then the mark for another page. */
static const char *const frame[BL_GLYPH_SIZE] = {
  "........ .....ooo ooo..... ...oo... ...oo... ...oo... ...oo... ........",
  "........ ....oooo oooo.... ...oo... ...oo... ...oo... ...oo... ........",
  "........ ...ooo.. ..ooo... ...oo... ...oo... ...oo... ...oo... ........",
  "........ ...oo... ...oo... ...oo... ...oo... ...oo... ...oo... ........",
  "........ ...oo... ...oo... ...oo... ...oo... ...oo... ...oo... .ooooooo",
  "........ ...oo... ...oo... ...ooo.. ..ooo... ...oo... ...oo... ..ooooo.",
  "........ ...oo... ...oo... ....oooo oooo.... ...oo... ...oo... ...ooo..",
  "........ ...oo... ...oo... .....ooo ooo..... ...oo... ...oo... ....o...",
};
/* clang-format on */

const char *const *
bl_icon_names (void)
{
  return icon_names;
}

gboolean
bl_icon_find (const char *name, BlGlyph *icon)
{
  for (int i = 0; icon_names[i] != NULL; i++)
    if (g_str_equal (icon_names[i], name))
      {
        *icon = bl_glyph_from_strip (icons, i);
        return TRUE;
      }
  return FALSE;
}

BlGlyph
bl_frame_glyph (int number)
{
  return bl_glyph_from_strip (frame, number);
}

BlGlyph
bl_more_glyph (void)
{
  return bl_glyph_from_strip (frame, BL_FIRST_OWN_GLYPH);
}

static BlRect
find_opaque_box (const BlImage *image)
{
  BlRect box = { 0 };

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      if (!(bl_image_row (image, y)[x] & BL_PIXEL_TRANSPARENT))
        box = bl_rect_union (box, (BlRect){ x, y, 1, 1 });
  return box;
}

static int
choose_ink (const BlColour *inks, BlColour colour)
{
  int nearest = 1;

  for (int ink = 2; ink < BL_TEXT_INKS; ink++)
    if (bl_colour_distance (inks[ink], colour) < bl_colour_distance (inks[nearest], colour))
      nearest = ink;
  return bl_colour_distance (inks[0], colour)
                 < MIN (PAPER_DISTANCE, bl_colour_distance (inks[nearest], colour))
             ? 0
             : nearest;
}

/* Returns the ink that most of the area has. What lies outside the image does not count. */
static int
find_commonest_ink (const BlProject *project, const BlImage *image, BlRect area)
{
  int counts[BL_TEXT_INKS] = { 0 };
  int commonest = 1;

  area = bl_rect_intersect (area, bl_image_bounds (image));
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        BlPixel pixel = bl_image_row (image, y)[x];

        counts[pixel & BL_PIXEL_TRANSPARENT
                   ? 0
                   : choose_ink (bl_project_get_text (project)->inks,
                                 project->palette.colours[pixel & BL_PIXEL_INDEX])]++;
      }
  for (int ink = 2; ink < BL_TEXT_INKS; ink++)
    if (counts[ink] > counts[commonest])
      commonest = ink;
  return counts[commonest] == 0 || 2 * counts[0] > area.width * area.height ? 0 : commonest;
}

gboolean
bl_icon_from_sprite (const BlProject *project, const BlSprite *sprite, BlGlyph *icon)
{
  gboolean mirrored;
  const BlAnimation *animation =
      bl_sprite_choose_animation (sprite, BL_MOTION_IDLE, BL_FACING_RIGHT, &mirrored);

  if (animation == NULL)
    return FALSE;

  g_autoptr (GArray) poses = bl_animation_poses (project, sprite, animation, mirrored);

  if (poses->len == 0)
    return FALSE;

  g_autoptr (BlImage) image = bl_pose_image (&g_array_index (poses, BlPose, 0));
  /* A frame that fits is taken as it was drawn, with its margins. */
  BlRect box =
      MAX (image->width, image->height) <= BL_GLYPH_SIZE ? bl_image_bounds (image) : find_opaque_box (image);
  int side = MAX (MAX (box.width, box.height), BL_GLYPH_SIZE);

  box.x -= (side - box.width) / 2;
  box.y -= (side - box.height) / 2;
  for (int y = 0; y < BL_GLYPH_SIZE; y++)
    for (int x = 0; x < BL_GLYPH_SIZE; x++)
      {
        int left = x * side / BL_GLYPH_SIZE;
        int top = y * side / BL_GLYPH_SIZE;

        icon->inks[y][x] =
            find_commonest_ink (project, image,
                                (BlRect){ box.x + left, box.y + top, (x + 1) * side / BL_GLYPH_SIZE - left,
                                          (y + 1) * side / BL_GLYPH_SIZE - top });
      }
  return TRUE;
}
