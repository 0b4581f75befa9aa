/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/player/play.h"

#include "core/engine/amiga/video-checksum.h"
#include "core/engine/base/inlining.h"
#include "core/engine/game/checksum.h"
#include "core/engine/game/hooks.h"
#include "core/engine/game/replay.h"
#include "exporters/amiga/player/display.h"
#include "exporters/amiga/player/files.h"
#include "exporters/amiga/player/frame.h"
#include "exporters/amiga/player/input.h"
#include "exporters/amiga/player/level.h"
#include "exporters/amiga/player/serial.h"

typedef enum
{
  GO_ON,
  NEXT_PACK,
  REPLAY_IN_NEXT_PACK,
  QUIT,
} Outcome;

/* Not on the stack, which is the ROM's and small. */
static Level level;
static BlWorld world;
static Video video;
static BlFar script;
static BlReplay replay;
static FrameCounts counts;
static bool wants_checksums;
static BlChecksums sums;
static uint32_t frames_before_level;

static void
load_script (void)
{
  uint32_t bytes = files_open (BL_SCRIPT_FILE);

  if (bytes == 0)
    return;
  script = system_allocate (bytes, MEMORY_ANY).start;
  files_read (script, bytes);
  wants_checksums = bl_replay_wants_checksums (script);
}

static inline BlKeys
read_keys (BlKeys replayed)
{
  return script == NULL ? input_keys () : replayed;
}

/* Returns the keys. */
static inline BlKeys
begin_at_top (BlKeys replayed)
{
  frame_await_keys ();

  BlKeys keys = read_keys (replayed);

  __asm__ volatile("" : "+d"(keys));
  frame_begin_at_top ();
  return keys;
}

/* Hiding the addresses from gcc keeps them in registers, through which a 68000 reaches a field four cycles
 * sooner. */
static inline BlStepResult
play_frame (BlKeys keys)
{
  BlWorld *near_world = &world;
  BlAmigaVideo *near_video = &video.engine;

  /* Animated tiles, and actors that wake, make a few frames far heavier than the rest. */
  bool is_early = level.pack.header->actor_list != 0 || bl_tile_animation_will_tick (&world.tile_animation);

  counts.frames++;
  if (is_early)
    {
      frame_begin_early ();
      keys = read_keys (keys);
    }
  else
    keys = begin_at_top (keys);
  __asm__("" : "+a"(near_world));

  BlStepResult result = bl_world_step (near_world, keys);

  __asm__("" : "+a"(near_video));
  if (result != BL_STEP_MOVED)
    return result;
  bl_amiga_video_plan (near_video);
  if (is_early)
    frame_await_bitmaps (near_video->screen.top + near_video->screen.height);

  const uint16_t *list = bl_amiga_video_draw (near_video);

  if (is_early)
    frame_end_early (list, &counts);
  else
    frame_end_from_top (list, &counts);
  return result;
}

static inline BlStepResult
scroll_frame (BlKeys keys)
{
  BlCamera *camera = &world.camera;

  counts.frames++;
  __asm__ volatile("" : "+a"(camera));
  bl_camera_steer (camera, begin_at_top (keys));
  frame_end_from_top (bl_amiga_video_scroll (&video.engine, camera), &counts);
  return BL_STEP_MOVED;
}

static BL_COLD Outcome
obey (uint16_t commands)
{
  if ((commands & COMMAND_QUIT) && system_can_quit ())
    return QUIT;
  if (!level.pack.header->has_test_keys)
    commands &= ~(COMMAND_SWITCH_BAR | COMMAND_NEXT_LEVEL);
  if (commands & COMMAND_SWITCH_BAR)
    frame_switch_bar (video.engine.colours.palette);
  if ((commands & COMMAND_SWITCH_CONTROLS) && script == NULL)
    world.camera.controls =
        world.camera.controls == BL_CONTROLS_DIRECT ? BL_CONTROLS_INERTIA : BL_CONTROLS_DIRECT;
  if (!(commands & COMMAND_NEXT_LEVEL))
    return GO_ON;
  world.next_pack = level.pack.header->next_pack;
  return script == NULL ? NEXT_PACK : REPLAY_IN_NEXT_PACK;
}

static BL_COLD Outcome
report_and_hold (void)
{
  Outcome outcome;

  /* The last frame is on the monitor, whole, before the report says so. */
  frame_wait ();
  frame_wait ();
  serial_write ("blitloom frames=");
  serial_write_number (counts.frames);
  serial_write (" dropped=");
  serial_write_number (counts.dropped);
  serial_write (" worst_lines=");
  serial_write_number (frame_worst_lines (&counts));
  if (wants_checksums)
    {
      serial_write (" picture=");
      serial_write_number (sums.picture);
      serial_write (" state=");
      serial_write_number (sums.state);
    }
  serial_write ("\n");
  while ((outcome = obey (input_take_commands ())) == GO_ON)
    frame_wait ();
  return outcome;
}

static BL_COLD void
fade_through_jump (void)
{
  video_fade_out (&video);
  video_jump_and_fade_in (&video);
}

static BL_COLD void
add_to_checksums (bool only_scrolls)
{
  /* scroll_frame() moves only the camera. */
  if (only_scrolls)
    {
      world.frame = counts.frames - frames_before_level;
      world.scroll[0] = (BlScroll){ world.camera.x.position, world.camera.y.position };
    }
  sums.state = bl_checksum_add_world (sums.state, &world);
  sums.picture = bl_checksum_add_amiga_video (sums.picture, &video.engine);
  /* Giving the list again keeps the frames that this took from counting as dropped. */
  frame_show (video.engine.page->list);
}

static inline Outcome
play_frames (bool only_scrolls)
{
  for (;;)
    {
      uint16_t commands = input_take_commands ();
      Outcome outcome = commands == 0 ? GO_ON : obey (commands);
      BlKeys keys = 0;

      if (outcome != GO_ON)
        return outcome;
      if (wants_checksums)
        add_to_checksums (only_scrolls);
      if (script != NULL && !bl_replay_next (&replay, &keys))
        return report_and_hold ();

      BlStepResult result = only_scrolls ? scroll_frame (keys) : play_frame (keys);

      if (result == BL_STEP_LEFT)
        return NEXT_PACK;
      if (result == BL_STEP_JUMPED)
        fade_through_jump ();
    }
}

/* Flattening brings the engine in line. */
static __attribute__ ((noinline, flatten)) Outcome
play_level (void)
{
  return play_frames (false);
}

static __attribute__ ((noinline, flatten)) Outcome
scroll_level (void)
{
  return play_frames (true);
}

static void
enter_level (bool is_new_game)
{
  BlControls controls = world.camera.controls;

  if (is_new_game)
    {
      bl_world_start (&world, &level.pack);
      counts = (FrameCounts){ 0 };
      sums = (BlChecksums){ 0 };
      if (script != NULL)
        bl_replay_start (&replay, script);
    }
  else
    bl_world_enter (&world, &level.pack);
  world.camera.controls = controls;
  frames_before_level = counts.frames;
}

static Outcome
play_pack (uint16_t number, bool is_new_game)
{
  level_load (&level, number);
  files_rest ();
  enter_level (is_new_game);
  video_open (&video, &world);
  system_take ();
  frame_start_clock (script != NULL);
  video_jump_and_fade_in (&video);

  Outcome outcome =
      !BL_HAS_HOOKS && bl_amiga_video_only_scrolls (&video.engine) ? scroll_level () : play_level ();

  video_fade_out (&video);
  system_lend ();
  video_close (&video);
  level_free (&level);
  return outcome;
}

void
play_game (void)
{
  load_script ();
  for (Outcome outcome = play_pack (script == NULL ? level_find_first () : 0, true); outcome != QUIT;)
    outcome = play_pack (world.next_pack, outcome == REPLAY_IN_NEXT_PACK);
  system_quit (RETURN_OK);
}
