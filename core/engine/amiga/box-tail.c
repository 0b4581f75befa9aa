/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/box-tail.h"

#include "core/engine/amiga/list-tail.h"
#include "core/engine/base/inlining.h"

static void
write_box_band (const BlAmigaVideo *video, const BlAmigaPage *page, int16_t top, int16_t height,
                BlCopper *list)
{
  uint16_t row_bytes = page->text.row_bytes;
  const uint8_t *bitmap = page->text.box + (size_t) row_bytes * BL_BOX_MARGIN * BL_AMIGA_TEXT_DEPTH;

  bl_amiga_screen_write_band (&video->screen,
                              &(BlAmigaBand){ top, BL_BOX_MARGIN, height - 2 * BL_BOX_MARGIN, row_bytes,
                                              bl_amiga_video_address (video, bitmap), video->colours.inks,
                                              video->colours.bplcon3,
                                              bl_amiga_count_sprites_behind_band (video, top) },
                              list);
}

/* The box's lower margin is too short for all of AGA's colours, so they are set above the screen, as the
 * moves under the box would leave them. Only the inks' registers are set again after it. */
static void
write_aga_box_at_top (BlAmigaVideo *video, const BlAmigaPage *page, int16_t height, BlCopper *list)
{
  const BlAmigaScreen *screen = &video->screen;
  const BlAmigaColours *colours = &video->colours;
  const BlPackHeader *header = video->world->pack->header;
  const BlCopperMove *move = colours->moves;
  uint16_t *palette = list->next;
  uint16_t words[2 * BL_TEXT_INKS] = { 0 };

  while (move->line <= screen->top + height)
    move++;
  list->next = bl_aga_palette_write (palette, colours->bplcon3, colours->palette, header->colour_count);

  uint16_t bplcon3 = bl_aga_palette_apply (palette, header->colour_count, colours->moves, move);

  bl_amiga_tail_begin (video, screen->top + height, screen->view_end, list);
  write_box_band (video, page, screen->top, height, list);
  bl_aga_palette_read (palette, header->colour_count, words, BL_TEXT_INKS);
  words[0] = colours->inks[0];
  words[BL_TEXT_INKS] = colours->inks[BL_HAS (AGA) ? BL_TEXT_INKS : 0];
  list->next = bl_aga_palette_write (list->next, colours->bplcon3, words, BL_TEXT_INKS);
  bl_amiga_screen_write_modulos (screen, video->playfields[0].ring.line_bytes, list);

  const BlCopperReload *reloads = bl_amiga_tail_point (video, height, screen->view_end, list);

  bl_copper_wait_pixels (list, screen->top + height);
  bl_amiga_screen_write_mode (header, list);
  bl_aga_palette_read (palette, header->colour_count, words, 1);
  list->next = bl_aga_palette_write (list->next, colours->bplcon3, words, 1);
  list->next[-1] = bplcon3;
  bl_amiga_tail_merge (video, list, reloads, move);
}

/* The box's lower margin gives time to set all that the playfields need, as the colour moves have left it. */
static void
write_box_at_top (BlAmigaVideo *video, const BlAmigaPage *page, int16_t height, BlCopper *list)
{
  const BlAmigaScreen *screen = &video->screen;
  const BlPackHeader *header = video->world->pack->header;
  const BlCopperMove *move = video->colours.moves;
  uint16_t colours[BL_AMIGA_COLOURS];

  bl_amiga_tail_begin (video, screen->top + height, screen->view_end, list);
  write_box_band (video, page, screen->top, height, list);
  for (uint16_t i = 0; i < BL_AMIGA_COLOURS; i++)
    colours[i] = video->colours.palette[i];
  for (; move->line <= screen->top + height; move++)
    colours[(move->target - BL_COLOR00) >> 1] = move->value;
  for (uint16_t i = 1; i < header->colour_count; i++)
    bl_copper_move (list, BL_COLOR00 + 2 * i, colours[i]);
  bl_amiga_screen_write_modulos (screen, video->playfields[0].ring.line_bytes, list);

  const BlCopperReload *reloads = bl_amiga_tail_point (video, height, screen->view_end, list);

  bl_copper_wait_blanking (list, screen->top + height);
  bl_copper_move (list, BL_COLOR00, colours[0]);
  bl_amiga_screen_write_mode (header, list);
  bl_amiga_tail_merge (video, list, reloads, move);
}

static void
write_box_at_bottom (BlAmigaVideo *video, const BlAmigaPage *page, int16_t height, BlCopper *list)
{
  int16_t top = video->screen.view_end - height;
  BlCopperMove *hidden = video->colours.moves;
  bool is_aga = bl_pack_is_aga (video->world->pack->header);

  while (hidden->line < top)
    hidden++;

  /* For the moment, the gradients' moves end at the box. */
  int16_t line = hidden->line;

  hidden->line = BL_COPPER_NO_LINE;
  bl_amiga_tail_begin (video, video->screen.top, top, list);
  bl_amiga_tail_merge (video, list, bl_amiga_tail_point (video, 0, top, list), video->colours.moves);
  hidden->line = line;
  if (is_aga)
    bl_copper_move (list, BL_BPLCON3, video->colours.bplcon3);
  write_box_band (video, page, top, height, list);
  if (page->text.status != NULL)
    return;
  bl_copper_wait_blanking (list, video->screen.view_end);
  bl_copper_move (list, BL_COLOR00, is_aga ? 0 : page->colours[1]);
}

BL_COLD void
bl_amiga_tail_write_with_box (BlAmigaVideo *video, BlAmigaPage *page)
{
  const BlDialogue *dialogue = &video->world->dialogue;
  int16_t height = bl_box_height (dialogue->rows);
  BlCopper list = { page->tail, 0 };

  page->is_laid_out = false;
  if (dialogue->is_at_top && bl_pack_is_aga (video->world->pack->header))
    write_aga_box_at_top (video, page, height, &list);
  else if (dialogue->is_at_top)
    write_box_at_top (video, page, height, &list);
  else
    write_box_at_bottom (video, page, height, &list);
  bl_amiga_tail_end (video, page, &list);
}
