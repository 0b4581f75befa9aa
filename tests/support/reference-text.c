/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws the status bar and the dialogue box pixel by pixel, for bl_reference_screen(). */
#include "core/engine/vga/vga-block.h"
#include "core/model/text/game-text.h"
#include "tests/support/reference.h"

typedef struct
{
  BlTestPicture *picture;
  const BlPack *pack;
  BlMachine machine;
  BlColour inks[4];
} Text;

int
bl_reference_glyph_ink (const BlPack *pack, BlMachine machine, int glyph, int x, int y)
{
  const BlPackText *text = bl_pack_text (pack);

  if (machine == BL_MACHINE_AMIGA)
    {
      int line = bl_far_read16 (pack->grids + text->glyphs + (gsize) (glyph * 8 + y) * 2);

      return (line >> (15 - x) & 1) + 2 * (line >> (7 - x) & 1);
    }

  const BlVgaBlock *block = bl_vga_block_get (pack, bl_vga_block_number (text->glyphs) + glyph);
  int ink = 3;

  while (ink > 0
         && (!bl_vga_block_is_masked (block, y * 16 + x) || block->pixels[y * 16 + x] != text->inks[ink]))
    ink--;
  return ink;
}

static void
put (const Text *text, int x, int y, int ink)
{
  text->picture->pixels[y * text->picture->width + x] = text->inks[ink];
}

static void
draw_glyph (const Text *text, int left, int top, int glyph)
{
  for (int i = 0; glyph != 0 && i < 64; i++)
    put (text, left + i % 8, top + i / 8,
         bl_reference_glyph_ink (text->pack, text->machine, glyph, i % 8, i / 8));
}

/* `x` and `y` count inwards from the frame's nearest outer edges. */
static gboolean
is_on_frame (int x, int y)
{
  return x >= 0 && y >= 0 && x + y >= 2 && (x < 2 || y < 2 || (x == 2 && y == 2));
}

static void
draw_box (const Text *text, const BlWorld *world, int view_height)
{
  const BlDialogue *dialogue = &world->dialogue;
  int width = text->picture->width;
  int height = 16 + 10 * dialogue->rows;
  int top = view_height - height;

  if (world->hero.actor != NULL && world->hero.actor->body.y - 1 - world->camera.y.position >= top)
    top = 0;
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      put (text, x, top + y, is_on_frame (MIN (x, width - 1 - x) - 3, MIN (y, height - 1 - y) - 3) ? 2 : 0);
  for (int i = 0; i < dialogue->shown; i++)
    draw_glyph (text, bl_pack_text (text->pack)->box_left + i % 40 * 8, top + 9 + i / 40 * 10,
                dialogue->cells[i]);
}

void
bl_reference_draw_text (BlTestPicture *picture, int view_height, const BlProject *project, BlMachine machine,
                        const BlWorld *world)
{
  Text text = { picture, world->pack, machine };
  gboolean has_bar = view_height < picture->height;

  memcpy (text.inks, bl_project_get_text (project)->inks, sizeof text.inks);
  /* On DOS the pause by itself may borrow the level's colours. */
  for (int i = 0; i < 4 && machine == BL_MACHINE_DOS && !has_bar && world->dialogue.is_shown
                  && world->dialogue.message == BL_PAUSE_MESSAGE;
       i++)
    {
      const guint8 *guns =
          bl_pack_table (world->pack, world->pack->header->palette + 3 * bl_pack_text (world->pack)->inks[i]);

      text.inks[i] = BL_COLOUR (guns[0] * 255 / 63, guns[1] * 255 / 63, guns[2] * 255 / 63);
    }
  for (int i = view_height * picture->width; i < picture->height * picture->width; i++)
    picture->pixels[i] = text.inks[0];
  for (int i = 0; has_bar && i < 40; i++)
    draw_glyph (&text, 8 * i, view_height + 4, world->status_bar.cells[i]);
  if (world->dialogue.is_shown)
    draw_box (&text, world, view_height);
}
