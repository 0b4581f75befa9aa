/* SPDX-License-Identifier: MIT-0 */
#include "exporters/dos/player/play.h"

#include "exporters/dos/player/files.h"
#include "exporters/dos/player/machine.h"
#include "exporters/dos/player/video/palette.h"
#include "exporters/dos/player/video/vga.h"
#include "exporters/dos/player/video/video.h"

static Level level;
static BlWorld world;

static void
show_anew (void)
{
  video_jump (&world, level.buffer);
  palette_fade_in ();
}

static void
change_level (uint16_t pack, void (*begin) (BlWorld *world, const BlPack *pack))
{
  BlControls controls = world.camera.controls;

  if (world.pack != NULL)
    palette_fade_out ();
  files_load_level (&level, pack);
  begin (&world, &level.pack);
  world.camera.controls = controls;
  machine_take ();
  vga_set_border (level.border);
  show_anew ();
}

void
play_start (uint16_t pack)
{
  change_level (pack, bl_world_start);
}

void
play_enter (uint16_t pack)
{
  change_level (pack, bl_world_enter);
}

void
play_frame (BlKeys keys)
{
  switch (bl_world_step (&world, keys))
    {
    case BL_STEP_MOVED:
      video_draw ();
      video_show ();
      break;
    case BL_STEP_JUMPED:
      palette_fade_out ();
      show_anew ();
      break;
    case BL_STEP_LEFT:
      play_enter (world.next_pack);
      break;
    }
}

BlWorld *
play_world (void)
{
  return &world;
}

void
play_quit (void)
{
  palette_fade_out ();
  machine_quit (NULL);
}
