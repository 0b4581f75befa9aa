/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/list-tail.h"

#include "core/engine/amiga/aga-wraps.h"
#include "core/engine/base/inlining.h"

/* A tail that is changed in place has the pointers of all five bitplanes, and a wrap even where that falls
 * below the screen, so that each frame finds its numbers in the same places. */
BL_COLD void
bl_amiga_tail_lay_out (BlAmigaPage *page, const BlCopperReload *pointers)
{
  BlCopper *list = &(BlCopper){ page->tail, 0 };

  page->is_laid_out = true;
  bl_copper_reload (list, pointers);
  bl_copper_move (list, BL_BPLCON1, 0);
  page->wrap = list->next;
  bl_copper_wait_movably (list, 1);
  bl_copper_reload (list, pointers);
  bl_copper_end (list);
}

/* Points a playfield's bitplanes at the screen's line `skipped`, and makes its reload the one for the wrap,
 * if that is above the raster line `end`. Returns the fine scroll. */
static inline uint16_t
point_at (BlAmigaVideo *video, uint16_t index, int16_t skipped, int16_t end, BlCopper *list)
{
  const BlAmigaPlayfield *playfield = &video->playfields[index];

  if (bl_amiga_playfield_has_bands (playfield))
    {
      video->line_scroll->end = end;
      return bl_line_scroll_point (video->line_scroll, index, video->world->pack,
                                   bl_amiga_video_address (video, playfield->drawn), skipped, list);
    }

  BlAmigaPointers pointers = bl_amiga_tail_find_pointers (video, playfield);
  BlCopperReload *reload = &video->reloads[index];
  int16_t wrap_line = bl_amiga_screen_wrap_line (&video->screen, &playfield->ring);

  if (skipped != 0 && wrap_line <= video->screen.top + skipped)
    {
      pointers.top = pointers.wrap;
      skipped -= wrap_line - video->screen.top;
      wrap_line = BL_COPPER_NO_LINE;
    }
  reload->address = pointers.top + (skipped != 0 ? bl_multiply (playfield->ring.line_bytes, skipped) : 0);
  bl_copper_reload (list, reload);
  reload->address = pointers.wrap;
  reload->line = wrap_line < end ? wrap_line : BL_COPPER_NO_LINE;
  return pointers.fine_scroll;
}

const BlCopperReload *
bl_amiga_tail_point (BlAmigaVideo *video, int16_t skipped, int16_t end, BlCopper *list)
{
  BlCopperReload *reloads = video->reloads;
  uint16_t back = point_at (video, 0, skipped, end, list);

  if (!video->is_dual)
    {
      bl_copper_move (list, BL_BPLCON1, back << 4 | back);
      return reloads;
    }

  uint16_t front = point_at (video, 1, skipped, end, list);

  bl_copper_move (list, BL_BPLCON1, back << 4 | front);
  if (bl_amiga_video_has_bands (video))
    video->line_scroll->delay = back << 4 | front;
  if (reloads[0].line <= reloads[1].line)
    {
      reloads[2].line = BL_COPPER_NO_LINE;
      return reloads;
    }
  reloads[2] = reloads[0];
  return reloads + 1;
}

void
bl_amiga_tail_merge (BlAmigaVideo *video, BlCopper *list, const BlCopperReload *reloads,
                     const BlCopperMove *moves)
{
  if (bl_amiga_video_has_bands (video))
    bl_line_scroll_merge (video->line_scroll, list, reloads, moves);
  else if (bl_amiga_video_has_sprite_backdrop (video))
    bl_amiga_sprite_backdrop_merge (video->sprite_backdrop, list, reloads, moves);
  else if (bl_pack_is_aga (video->world->pack->header))
    bl_aga_merge_wraps (list, &video->screen, &video->playfields[0].ring, reloads, moves);
  else
    bl_copper_merge (list, reloads, moves);
}

void
bl_amiga_tail_begin (BlAmigaVideo *video, int16_t top, int16_t end, BlCopper *list)
{
  if (bl_amiga_video_has_sprite_backdrop (video))
    bl_amiga_sprite_backdrop_begin (video->sprite_backdrop, top, end, list);
}

static inline void
end_list (const BlAmigaVideo *video, BlCopper *list)
{
  if (bl_amiga_video_has_sprite_backdrop (video))
    bl_amiga_sprite_backdrop_end (video->sprite_backdrop, list);
  bl_copper_end (list);
}

/* Writes the rest of the list, which has waited for the end of the view. */
static BL_NOINLINE void
write_status_split (const BlAmigaVideo *video, BlAmigaPage *page, BlCopper list)
{
  const BlAmigaScreen *screen = &video->screen;

  page->status_split = list.next;
  bl_amiga_screen_write_band (
      screen,
      &(BlAmigaBand){ screen->view_end, BL_STATUS_GLYPH_Y, BL_GLYPH_SIZE, page->text.row_bytes,
                      bl_amiga_video_address (video, page->text.status), video->colours.inks,
                      video->colours.bplcon3, bl_amiga_count_sprites_behind_band (video, screen->view_end) },
      &list);
  if (video->colours.inks[0] != 0)
    {
      bl_copper_wait_blanking (&list, screen->top + screen->height);
      bl_copper_move (&list, BL_COLOR00, 0);
    }
  end_list (video, &list);
}

/* The tail is mostly as long as it was, and the status bar's instructions are then in place already. */
void
bl_amiga_tail_end (const BlAmigaVideo *video, BlAmigaPage *page, BlCopper *list)
{
  if (page->text.status == NULL)
    {
      end_list (video, list);
      return;
    }
  if (page->text.status_version != video->world->status_bar.version)
    bl_amiga_text_draw_status_bar (&page->text, video->world);
  bl_copper_wait_line (list, video->screen.view_end);
  if (list->next != page->status_split)
    write_status_split (video, page, *list);
}

/* This is compiled as one function so that the list can stay in registers. */
BL_FLATTEN void
bl_amiga_tail_write (BlAmigaVideo *video, BlAmigaPage *page)
{
  BlCopper list = { page->tail, 0 };

  bl_amiga_tail_begin (video, video->screen.top, video->screen.view_end, &list);
  bl_amiga_tail_merge (video, &list, bl_amiga_tail_point (video, 0, video->screen.view_end, &list),
                       video->colours.moves);
  bl_amiga_tail_end (video, page, &list);
}
