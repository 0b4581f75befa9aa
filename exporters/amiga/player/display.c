/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/player/display.h"

#include "exporters/amiga/player/frame.h"
#include "exporters/amiga/player/hardware.h"

void
video_open (Video *video, const BlWorld *world)
{
  video->memory =
      system_allocate (bl_amiga_video_measure (&video->engine, world->pack), MEMORY_CHIP | MEMORY_CLEARED);
  bl_amiga_video_start (&video->engine, world, custom (BL_BLTCON0), video->memory.start,
                        (uintptr_t) video->memory.start);
  video->engine.colours.brightness = 0;
}

void
video_close (Video *video)
{
  system_free (video->memory);
}

static void
show_at_brightness (Video *video, uint16_t brightness)
{
  frame_wait ();
  frame_show (bl_amiga_video_light (&video->engine, brightness));
}

void
video_jump_and_fade_in (Video *video)
{
  frame_show (bl_amiga_video_jump (&video->engine));
  for (uint16_t brightness = 1; brightness <= BL_FULL_BRIGHTNESS; brightness++)
    show_at_brightness (video, brightness);
  /* Again for the other copper list, to spare the first frame of play that work. */
  show_at_brightness (video, BL_FULL_BRIGHTNESS);
}

void
video_fade_out (Video *video)
{
  for (uint16_t brightness = BL_FULL_BRIGHTNESS; brightness > 0; brightness--)
    show_at_brightness (video, brightness - 1);
  frame_wait ();
}
