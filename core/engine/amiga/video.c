/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/video.h"

#include "core/engine/amiga/bitmaps/bobs.h"
#include "core/engine/amiga/box-tail.h"
#include "core/engine/amiga/colours/half-brite-list.h"
#include "core/engine/amiga/list-tail.h"
#include "core/engine/amiga/sprites/sprite-channels.h"
#include "core/engine/base/inlining.h"

static BL_NOINLINE void
write_colours (const BlAmigaVideo *video, BlAmigaPage *page)
{
  const uint16_t *colour = video->colours.palette;

  if (bl_pack_is_aga (video->world->pack->header))
    bl_aga_palette_change (page->colours, colour, video->world->pack->header->colour_count);
  else
    for (uint16_t *move = page->colours, *end = page->tail; move != end; move += BL_COPPER_INSTRUCTION_WORDS)
      move[1] = *colour++;
  if (bl_pack_is_half_brite (video->world->pack->header))
    bl_half_brite_write_halves (page->colours, video->world->pack->header, video->colours.palette);
  if (video->colours.has_border_gradient)
    page->colours[1] = 0;
  page->has_old_colours = false;
  page->status_split = NULL;
}

static BL_NOINLINE void
point_at_sprites (const BlAmigaVideo *video, BlAmigaPage *page, const uint8_t *chains)
{
  const BlPackSprites *layout = video->sprites.layout;

  page->sprite_chains = chains;
  for (uint16_t i = 0; i < layout->channel_count; i++)
    bl_copper_change_sprite (page->sprite_pointers, i,
                             bl_amiga_video_address (video, chains) + layout->chains[i]);
}

/* The game stands still under a box, so a page that has it needs only the new letters. */
static BL_COLD const uint16_t *
write_page_with_box (BlAmigaVideo *video)
{
  const BlDialogue *dialogue = &video->world->dialogue;
  BlAmigaPage *page = video->page->other;

  video->page = page;
  if (page->has_old_colours || !bl_box_is_drawn (&page->text.drawn_box, dialogue))
    {
      write_colours (video, page);
      bl_amiga_tail_write_with_box (video, page);
    }
  if (bl_amiga_has_sprites (&video->sprites))
    point_at_sprites (video, page, bl_amiga_sprites_show_with_box (&video->sprites, dialogue));
  bl_amiga_text_draw_box (&page->text, video->world, video->blitter);
  return page->list;
}

static inline const uint16_t *
write_page (BlAmigaVideo *video)
{
  BlAmigaPage *page = video->page->other;

  video->page = page;
  if (page->has_old_colours)
    write_colours (video, page);
  if (bl_amiga_has_sprites (&video->sprites)
      && bl_amiga_sprites_show (&video->sprites) != page->sprite_chains)
    point_at_sprites (video, page, video->sprites.drawn->chains);
  if (!video->is_in_place)
    bl_amiga_tail_write (video, page);
  else
    {
      if (!page->is_laid_out)
        bl_amiga_tail_lay_out (page, &video->reloads[0]);
      bl_amiga_tail_change (video, page);
    }
  return page->list;
}

/* Returns false if no playfield has Bobs. */
static inline bool
draw_bobs (BlAmigaVideo *video)
{
  if (video->playfields[0].has_bobs)
    bl_amiga_bobs_draw (&video->playfields[0], &video->sprites, video->world);
  else if (video->is_dual && video->playfields[1].has_bobs)
    bl_amiga_bobs_draw (&video->playfields[1], &video->sprites, video->world);
  else
    return false;
  return true;
}

static inline void
draw_actors (BlAmigaVideo *video)
{
  BlAmigaSprites *sprites = &video->sprites;

  if (bl_amiga_has_sprites (sprites))
    bl_amiga_sprites_begin (sprites, video->world);

  bool has_bobs = draw_bobs (video);

  if (!bl_amiga_has_sprites (sprites))
    return;
  for (BlActor *const *slot = video->world->actors.awake; !has_bobs && slot != sprites->actors_end; slot++)
    bl_amiga_sprites_place (sprites, slot);
  bl_amiga_sprites_end (sprites);
}

static inline void
scroll_sprite_backdrop (BlAmigaVideo *video)
{
  if (bl_amiga_video_has_sprite_backdrop (video))
    video->sprite_backdrop->scroll = video->world->scroll[0];
}

BL_COLD const uint16_t *
bl_amiga_video_light (BlAmigaVideo *video, uint16_t brightness)
{
  bl_amiga_colours_light (&video->colours, video->world, brightness);
  video->pages[0].has_old_colours = video->pages[1].has_old_colours = true;
  return bl_dialogue_is_shown (&video->world->dialogue) ? write_page_with_box (video) : write_page (video);
}

BL_COLD const uint16_t *
bl_amiga_video_jump (BlAmigaVideo *video)
{
  const BlWorld *world = video->world;
  uint16_t first = bl_amiga_video_has_sprite_backdrop (video);

  for (uint16_t i = first; i < world->pack->header->playfield_count; i++)
    bl_amiga_playfield_jump (&video->playfields[i - first], video->blitter, world, &world->scroll[i]);
  scroll_sprite_backdrop (video);
  draw_actors (video);
  bl_blitter_wait (video->blitter);
  for (BlAmigaPage *page = video->pages; page != video->pages + 2; page++)
    {
      page->text.status_version = world->status_bar.version - 1;
      page->text.drawn_box.opening = 0;
    }
  bl_amiga_colours_follow (&video->colours, world);
  return bl_amiga_video_light (video, video->colours.brightness);
}

void
bl_amiga_video_plan (BlAmigaVideo *video)
{
  const BlWorld *world = video->world;

  if (bl_dialogue_is_shown (&world->dialogue))
    return;
  bl_amiga_playfield_plan (&video->playfields[0], world, bl_amiga_video_has_sprite_backdrop (video));
  if (video->is_dual)
    bl_amiga_playfield_plan (&video->playfields[1], world, 1);
  scroll_sprite_backdrop (video);
  if (world->cycles.has_moved)
    {
      bl_amiga_colours_cycle (&video->colours, world);
      video->pages[0].has_old_colours = video->pages[1].has_old_colours = true;
    }
  if (video->colours.follows_camera && video->colours.camera_y != world->camera.y.position)
    {
      bl_amiga_colours_follow (&video->colours, world);
      if (bl_amiga_colours_list_moves (&video->colours, world) && BL_HAS (COLOUR_RELOADS))
        video->pages[0].has_old_colours = video->pages[1].has_old_colours = true;
    }
}

const uint16_t *
bl_amiga_video_draw (BlAmigaVideo *video)
{
  if (bl_dialogue_is_shown (&video->world->dialogue))
    return write_page_with_box (video);
  bl_amiga_playfield_draw (&video->playfields[0]);
  if (video->is_dual)
    bl_amiga_playfield_draw (&video->playfields[1]);
  draw_actors (video);

  const uint16_t *list = write_page (video);

  bl_blitter_wait (video->blitter);
  return list;
}
