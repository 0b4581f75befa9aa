/* SPDX-License-Identifier: MIT-0 */
#include "exporters/amiga/player/play.h"

#include "core/engine/amiga/frame-schedule.h"
#include "core/engine/amiga/lagged-world.h"
#include "core/engine/amiga/sprites/sprite-channels.h"
#include "core/engine/amiga/video-checksum.h"
#include "core/engine/base/inlining.h"
#include "core/engine/game/saves/saves.h"
#include "exporters/amiga/player/chipset.h"
#include "exporters/amiga/player/failure.h"
#include "exporters/amiga/player/frame.h"
#include "exporters/amiga/player/hardware.h"
#include "exporters/amiga/player/input.h"
#include "exporters/amiga/player/loading/files.h"
#include "exporters/amiga/player/loading/level.h"
#include "exporters/amiga/player/serial.h"
#include "exporters/amiga/player/sound/paula.h"
#include "exporters/amiga/player/sound/sound.h"
#include "exporters/amiga/player/storage.h"

/* These are not on the stack, which is the ROM's and small. */
static Level level;
static BlSession session;
static BlAmigaVideo video;
static BlSaves saves;

/* Returns NULL if there is none. */
static BlFar
load_script (void)
{
  uint32_t bytes = BL_HAS (SCRIPT) ? files_measure (BL_FILE_SCRIPT) : 0;

  if (bytes == 0)
    return NULL;

  BlFar script = allocate_or_fail (bytes, MEMORY_ANY).start;

  bl_loader_fetch (BL_FILE_SCRIPT, 0, script, bytes);
  return script;
}

static BL_COLD void
leave_level (void)
{
  if (level.pack.header == NULL)
    return;
  if (BL_HAS (SOUND))
    paula_lend_interrupt ();
  system_lend ();
}

static BL_COLD void
change_level (void)
{
  leave_level ();
  level_load (&level, session.pack_number, &video);
  if (BL_HAS (SAVING))
    bl_saves_enter (&saves, system_can_quit () ? &storage_beside_program : NULL, &session, &level.pack,
                    level.world.start);
  else
    bl_session_enter (&session, &level.pack, level.world.start);
  bl_amiga_video_start (&video, &session.world, custom (BL_BLTCON0), level.video.start,
                        (uintptr_t) level.video.start);
  if (bl_pack_is_half_brite (level.pack.header) && chipset_is_aga ())
    bl_amiga_video_use_aga (&video);
  video.colours.brightness = session.brightness;
  system_take ();
  /* The black screen's list points the channels nowhere, but sprites show only where bitplanes do. */
  if (bl_pack_has_sprite_dma (level.pack.header))
    custom_write (BL_DMACON, SET_BITS | DMA_SPRITES);
  if (BL_HAS (SPRITE_BACKDROP))
    frame_set_trampoline (video.has_sprite_backdrop ? video.sprite_backdrop->trampoline : NULL);
  if (BL_HAS (SOUND))
    paula_take_interrupt ();
  input_open_joystick ();
  frame_start_clock (session.is_paced ? BL_NTSC_LINES : BL_PAL_LINES, session.script != NULL);
}

static inline void
play_cues (BlCues *cues)
{
  if (BL_HAS (SOUND) && cues->count != 0)
    sound_play (cues);
}

static void
show_faded (void)
{
  frame_wait ();
  frame_show (bl_amiga_video_light (&video, session.brightness));
}

/* At either end of a fade both copper lists get the colours. That spares the first frame of play the work,
 * and has the screen black before anything is drawn in sight. */
static void
fade (void)
{
  play_cues (&session.world.cues);
  show_faded ();
  if (session.brightness == 0 || session.brightness == BL_FULL_BRIGHTNESS)
    show_faded ();
}

static void
add_to_checksum (void)
{
  session.checksums.picture = bl_checksum_add_amiga_video (session.checksums.picture, &video);
  /* Giving the list again keeps the frames that this took from counting as dropped. */
  frame_show (video.page->list);
}

static BL_COLD void
report (void)
{
  BlText line = { 0 };

  bl_session_report (&session, "lines", frame_worst_lines (&session.counts), &line);
  serial_write (line.letters);
  serial_write ("\n");
}

/* Hiding the addresses from gcc keeps them in registers, through which a 68000 reaches a field four cycles
 * sooner. */
static BL_FLATTEN void
play_frame (void)
{
  BlSession *near_session = &session;
  BlAmigaVideo *near_video = &video;

  __asm__("" : "+a"(near_session), "+a"(near_video));

  bool is_heavy = bl_amiga_next_frame_is_heavy (&near_session->world);
  BlKeys keys;

  frame_set_bar (near_session->has_raster_bar ? near_video->colours.palette : NULL);
  if (is_heavy)
    {
      frame_begin_early ();
      keys = input_keys ();
    }
  else
    {
      frame_await_keys ();
      keys = input_keys ();
      /* This keeps gcc from moving any of that into the frame's own time. */
      __asm__ volatile("" : "+d"(keys));
      frame_begin_at_top ();
    }
  if (!bl_session_step (near_session, keys))
    return;
  play_cues (&near_session->world.cues);
  bl_world_apply_lag (&near_session->world);
  bl_amiga_video_plan (near_video);
  if (is_heavy)
    frame_await_bitmaps (bl_amiga_early_drawing_line (&near_video->screen));

  const uint16_t *list = bl_amiga_video_draw (near_video);

  if (is_heavy)
    frame_end_early (list, &near_session->counts);
  else
    frame_end_from_top (list, &near_session->counts);
  bl_world_undo_lag (&near_session->world);
}

static inline void
watch_sound (void)
{
  static uint8_t frames_left = PAULA_REVIVAL_FRAMES;

  if (!BL_HAS (SOUND) || BL_LIKELY (--frames_left != 0))
    return;
  frames_left = PAULA_REVIVAL_FRAMES;
  paula_revive ();
}

void
play_game (bool keeps_game_over)
{
  BlFar script = load_script ();
  uint16_t first_pack = level_prepare_machine (keeps_game_over);
  uint16_t known_commands = system_can_quit () ? UINT16_MAX : ~BL_COMMAND_QUIT;

  /* An emulator polls the port at its speed, and the ROM may have left that high enough to slow a replay. */
  if (script != NULL)
    serial_set_speed ();
  bl_session_start (&session, first_pack, script);
  for (;; watch_sound ())
    switch (bl_session_next (&session, input_take_commands () & known_commands))
      {
      case BL_REQUEST_STEP:
        play_frame ();
        break;
      case BL_REQUEST_LOAD:
        change_level ();
        break;
      case BL_REQUEST_REDRAW:
        frame_show (bl_amiga_video_jump (&video));
        break;
      case BL_REQUEST_FADE:
        fade ();
        break;
      case BL_REQUEST_WAIT:
        frame_wait ();
        break;
      case BL_REQUEST_CHECKSUM:
        if (BL_HAS (SCRIPT))
          add_to_checksum ();
        break;
      case BL_REQUEST_REPORT:
        if (BL_HAS (SCRIPT))
          report ();
        break;
      case BL_REQUEST_QUIT:
        leave_level ();
        if (BL_HAS (SAVING))
          bl_saves_flush (&saves, &session);
        if (BL_HAS (SOUND))
          paula_close ();
        system_quit (RETURN_OK);
      }
}
