/* SPDX-License-Identifier: MIT-0 */
/* The DOS player: plays the folder's game, from the keyboard, a joystick or a script, as the session asks. */
#include "core/engine/game/hooks.h"
#include "core/engine/game/saves/saves.h"
#include "exporters/dos/player/dos.h"
#include "exporters/dos/player/files.h"
#include "exporters/dos/player/footprint.h"
#include "exporters/dos/player/joystick.h"
#include "exporters/dos/player/keyboard.h"
#include "exporters/dos/player/sound/sound.h"
#include "exporters/dos/player/storage.h"
#include "exporters/dos/player/system.h"
#include "exporters/dos/player/video/frame.h"
#include "exporters/dos/player/video/palette.h"
#include "exporters/dos/player/video/vga.h"
#include "exporters/dos/player/video/video.h"

/* start.S calls this. */
_Noreturn void player_main (void);

static Level level;
static BlSession session;

/* The export writes over a stock player's. */
static const char usage[BL_DOS_USAGE_BYTES] __attribute__ ((used)) =
#ifdef BL_KIT
#include "dos-usage.inc"
#else
    BL_DOS_USAGE
#endif
    ;
static BlSaves saves;

static void
change_level (void)
{
  files_load_level (&level, session.pack_number);
  if (BL_HAS (SAVING))
    bl_saves_enter (&saves, &storage_beside_program, &session, &level.pack, level.world_memory);
  else
    bl_session_enter (&session, &level.pack, level.world_memory);
  system_take ();
  vga_set_border (level.border);
}

static void
report (void)
{
  BlText line = { 0 };

  bl_session_report (&session, "ticks", session.counts.worst_time, &line);
  bl_text_add (&line, "\r\n");
  files_write_stats (line.letters);
}

static void
step (void)
{
  sound_begin_frame ();

  bool has_picture =
      bl_session_step (&session, session.script != 0 ? 0 : keyboard_keys () | joystick_keys ());

  sound_mix_frame (&session.world.cues);
  if (has_picture)
    video_show_picture (&session);
}

static void
pass_frame (void)
{
  sound_begin_frame ();
  sound_mix_frame (&session.world.cues);
  frame_wait ();
}

static void
serve (BlRequest request)
{
  switch (request)
    {
    case BL_REQUEST_STEP:
      step ();
      break;
    case BL_REQUEST_LOAD:
      change_level ();
      break;
    case BL_REQUEST_REDRAW:
      video_jump (&session.world, level.buffer);
      break;
    case BL_REQUEST_FADE:
      palette_show (session.brightness);
      pass_frame ();
      break;
    case BL_REQUEST_WAIT:
      pass_frame ();
      break;
    case BL_REQUEST_CHECKSUM:
      session.checksums.picture = video_add_to_checksum (session.checksums.picture);
      /* The next frame is timed from its own retrace. */
      frame_wait ();
      break;
    case BL_REQUEST_REPORT:
      report ();
      break;
    case BL_REQUEST_QUIT:
      if (BL_HAS (SAVING))
        bl_saves_flush (&saves, &session);
      system_quit (NULL);
    }
}

void
player_main (void)
{
  bool is_safe = bl_text_equal (dos_arguments (), "/SAFE");

  if (BL_HAS_HOOKS)
    system_catch_traps ();
  if (!is_safe && !bl_text_equal (dos_arguments (), ""))
    system_quit (usage);
  if (!vga_is_present ())
    system_quit ("This game needs a VGA card.");

  BlFar script = files_load_script ();

  bl_session_start (&session, files_check_levels (is_safe), script);
  for (;;)
    serve (bl_session_next (&session, keyboard_take_commands ()));
}
