/* SPDX-License-Identifier: MIT-0 */
/* The DOS player: plays the folder's game, from the keyboard or from a script. */
#include "core/engine/game/replay.h"
#include "exporters/dos/player/dos.h"
#include "exporters/dos/player/files.h"
#include "exporters/dos/player/keyboard.h"
#include "exporters/dos/player/machine.h"
#include "exporters/dos/player/play.h"
#include "exporters/dos/player/text.h"
#include "exporters/dos/player/video/vga.h"
#include "exporters/dos/player/video/video.h"

/* Called by start.S. */
_Noreturn void player_main (void);

/* Returns whether the level goes on. */
static bool
obey_commands (void)
{
  if (keyboard_take_press (SCAN_ESCAPE))
    play_quit ();
  if (!play_world ()->pack->header->has_test_keys)
    return true;
  if (keyboard_take_press (SCAN_R))
    video_switch_raster_bar ();
  return !keyboard_take_press (SCAN_M);
}

static _Noreturn void
play_live (void)
{
  BlWorld *world = play_world ();

  for (;;)
    {
      if (!obey_commands ())
        play_enter (world->pack->header->next_pack);
      if (keyboard_take_press (SCAN_K))
        world->camera.controls =
            world->camera.controls == BL_CONTROLS_DIRECT ? BL_CONTROLS_INERTIA : BL_CONTROLS_DIRECT;
      play_frame (keyboard_keys ());
    }
}

/* `sums` is NULL unless the script asks for them. */
static void
add_to_checksums (BlChecksums *sums)
{
  if (sums == NULL)
    return;
  sums->state = bl_checksum_add_world (sums->state, play_world ());
  sums->picture = video_add_to_checksum (sums->picture);
  /* The next frame is timed from its own retrace. */
  frame_wait ();
}

/* Returns when the next level is asked for. */
static void
play_script (BlFar script)
{
  BlReplay replay;
  BlKeys keys;
  uint32_t frames = 0;
  BlChecksums *sums = bl_replay_wants_checksums (script) ? &(BlChecksums){ 0 } : NULL;

  bl_replay_start (&replay, script);
  frame_take_counts ();
  add_to_checksums (sums);
  for (; bl_replay_next (&replay, &keys); frames++)
    {
      play_frame (keys);
      add_to_checksums (sums);
      if (!obey_commands ())
        return;
    }

  /* The last frame is on the monitor, whole, before the report says so. */
  frame_wait ();
  frame_wait ();
  files_write_stats (frames, frame_take_counts (), sums);
  while (obey_commands ())
    frame_wait ();
}

void
player_main (void)
{
  bool is_safe = text_equal (dos_arguments (), "/SAFE");

  if (!is_safe && !text_equal (dos_arguments (), ""))
    machine_quit ("Type PLAY, or PLAY /SAFE if the picture breaks up as it scrolls.");
  if (!vga_is_present ())
    machine_quit ("This game needs a VGA card.");

  BlFar script = files_load_script ();

  play_start (files_check_levels (is_safe));
  if (script == 0)
    play_live ();
  for (;;)
    {
      play_script (script);
      play_start (play_world ()->pack->header->next_pack);
    }
}
