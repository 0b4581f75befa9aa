/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/soft/amiga-display.h"

#include "core/engine/amiga/video-checksum.h"

/* The engine draws in these bitmaps, and the host's pack must not change, so the model has copies. */
static uint32_t
take_strip_bitmaps (BlAmigaVideo *video, const BlPack *pack, BlArena arena)
{
  for (uint16_t i = 0; i < pack->header->playfield_count; i++)
    if (bl_pack_playfield_has_bands (&pack->playfields[i]))
      {
        BlAmigaPlayfield *playfield = &video->playfields[i];
        uint32_t bytes = playfield->strips.layout->plane_bytes * playfield->ring.depth;
        uint8_t *copy = bl_arena_take_bitmap (&arena, bytes);

        if (copy != NULL)
          playfield->drawn = __builtin_memcpy (copy, playfield->drawn, bytes);
      }
  return arena.used;
}

static uint32_t
measure (const BlPack *pack)
{
  BlAmigaVideo scratch = { 0 };

  return sizeof (BlAmigaDisplay)
         + take_strip_bitmaps (&scratch, pack, (BlArena){ NULL, bl_amiga_video_measure (&scratch, pack) });
}

static void
start (BlSoftDisplay *display)
{
  BlAmigaDisplay *amiga = (BlAmigaDisplay *) display;

  bl_soft_blitter_start (&amiga->blitter);
  amiga->chip_bytes = bl_amiga_video_measure (&amiga->video, display->world->pack);
  bl_amiga_video_start (&amiga->video, display->world, &amiga->blitter.registers, amiga->chip_memory, 0);
  if (display->hardware->chipset == BL_CHIPSET_AGA)
    bl_amiga_video_use_aga (&amiga->video);
  amiga->chip_bytes = take_strip_bitmaps (&amiga->video, display->world->pack,
                                          (BlArena){ amiga->chip_memory, amiga->chip_bytes });
}

static void
jump (BlSoftDisplay *display)
{
  BlAmigaDisplay *amiga = (BlAmigaDisplay *) display;

  amiga->list = bl_amiga_video_jump (&amiga->video);
  bl_soft_display_report (display, amiga->blitter.fault);
}

static void
step (BlSoftDisplay *display)
{
  BlAmigaDisplay *amiga = (BlAmigaDisplay *) display;

  amiga->list = bl_amiga_video_step (&amiga->video);
  bl_soft_display_report (display, amiga->blitter.fault);
}

static void
hold (BlSoftDisplay *display, uint16_t brightness)
{
  BlAmigaDisplay *amiga = (BlAmigaDisplay *) display;

  amiga->list = bl_amiga_video_light (&amiga->video, brightness);
}

/* `frame` says only what is wanted of the chips. */
static void
run_chips (BlSoftDisplay *display, BlChipFrame frame)
{
  const BlAmigaDisplay *amiga = (const BlAmigaDisplay *) display;

  frame.hardware = display->hardware;
  frame.list = amiga->list;
  frame.memory = amiga->chip_memory;
  frame.memory_size = amiga->chip_bytes;
  frame.graphics = display->world->pack->graphics;
  frame.graphics_size = display->world->pack->header->graphics_size;
  frame.width = amiga->video.screen.width;
  frame.height = amiga->video.screen.height;
  frame.fault_line = display->fault == BL_FAULT_NONE ? &display->fault_line : NULL;
  bl_soft_display_report (display, bl_amiga_chips_run (&frame));
}

static void
scan_out (BlSoftDisplay *display, BlColour *screen)
{
  run_chips (display, (BlChipFrame){ .screen = screen });
}

static void
scan_border (BlSoftDisplay *display, BlColour *border)
{
  run_chips (display, (BlChipFrame){ .border = border });
}

void
bl_amiga_display_count_slots (BlSoftDisplay *display, BlLineSlots *slots)
{
  run_chips (display, (BlChipFrame){ .slots = slots });
}

static uint32_t
add_to_checksum (BlSoftDisplay *display, uint32_t sum)
{
  return bl_checksum_add_amiga_video (sum, &((const BlAmigaDisplay *) display)->video);
}

const BlDisplayClass bl_amiga_display = { measure, start,    jump,        step,
                                          hold,    scan_out, scan_border, add_to_checksum };
