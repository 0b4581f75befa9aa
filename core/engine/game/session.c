/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/session.h"

#include "core/engine/base/inlining.h"

typedef enum
{
  PLAYING,
  LOADING,
  REDRAWING,
  FADING_IN,
  ADDING_TO_CHECKSUMS,
  SHOWING_LAST_FRAME,
  REPORTING,
  HOLDING_LAST_FRAME,
  FADING_OUT,
  QUITTING,
} Phase;

void
bl_session_start (BlSession *session, uint16_t first_pack, BlFar script)
{
  uint16_t flags = script == 0 ? 0 : bl_replay_flags (script);

  session->phase = LOADING;
  session->commands = 0;
  session->pack_number = script != 0 ? 0 : first_pack;
  session->brightness = 0;
  session->is_new_game = true;
  session->has_raster_bar = false;
  session->wants_checksums = flags & BL_REPLAY_WANTS_CHECKSUMS;
  session->counts_steps = flags & BL_REPLAY_COUNTS_STEPS;
  session->script = script;
  session->world.counters[BL_COUNTER_BEST] = 0;
}

BL_COLD void
bl_session_enter (BlSession *session, const BlPack *pack, void *memory)
{
  session->is_paced = pack->header->picture_rate != BL_STEPS_A_SECOND;
  if (!session->is_new_game)
    {
      bl_world_enter (&session->world, pack, memory);
      return;
    }
  session->is_new_game = false;
  session->counts = (BlFrameCounts){ 0 };
  session->checksums = (BlChecksums){ 0 };
  bl_replay_start (&session->replay, session->script);
  if (BL_HAS (SCRIPT) && session->script != 0)
    session->world.counters[BL_COUNTER_BEST] = 0;
  bl_world_start (&session->world, pack, memory);
}

static void
fade_out (BlSession *session, Phase after)
{
  session->phase = FADING_OUT;
  session->phase_after_fade = after;
}

static BL_COLD void
leave_for (BlSession *session, uint16_t pack_number)
{
  const BlPack *pack = session->world.pack;
  const uint16_t *music = bl_pack_table (pack, pack->header->music_of_packs);

  if (pack->header->music_of_packs != 0)
    bl_world_cue (&session->world, BL_CUE_LEAVE + music[pack_number]);
  session->pack_number = pack_number;
  fade_out (session, LOADING);
}

static void
finish_frame (BlSession *session)
{
  session->phase = session->wants_checksums ? ADDING_TO_CHECKSUMS : PLAYING;
}

static void
obey_commands (BlSession *session)
{
  BlCamera *camera = &session->world.camera;
  const BlPackHeader *header = session->world.pack->header;
  uint16_t commands = session->commands;

  session->commands = 0;
  if (!header->has_test_keys)
    commands &= ~(BL_COMMAND_SWITCH_RASTER_BAR | BL_COMMAND_NEXT_LEVEL);
  if (commands & BL_COMMAND_SWITCH_RASTER_BAR)
    session->has_raster_bar = !session->has_raster_bar;
  if ((commands & BL_COMMAND_SWITCH_INERTIA) && session->script == 0)
    camera->controls = camera->controls == BL_CONTROLS_DIRECT ? BL_CONTROLS_INERTIA : BL_CONTROLS_DIRECT;
  if (commands & BL_COMMAND_QUIT)
    {
      bl_world_cue (&session->world, BL_CUE_LEAVE);
      fade_out (session, QUITTING);
    }
  else if (commands & BL_COMMAND_NEXT_LEVEL)
    {
      /* A script starts again there. */
      session->is_new_game = session->script != 0;
      leave_for (session, header->next_pack);
    }
}

/* A script that counts steps holds its keys through the pictures between them. */
static inline bool
needs_script_keys (const BlSession *session)
{
  return BL_HAS (SCRIPT) && session->script != 0
         && (bl_pacer_is_step_due (&session->pacer) || !session->counts_steps);
}

static inline BlRequest
request_step (BlSession *session)
{
  if (!needs_script_keys (session) || bl_replay_next (&session->replay, &session->scripted_keys))
    return BL_REQUEST_STEP;
  session->phase = SHOWING_LAST_FRAME;
  return BL_REQUEST_WAIT;
}

static BL_COLD BlRequest
go_through_phases (BlSession *session)
{
  if (session->phase == PLAYING || session->phase == HOLDING_LAST_FRAME)
    obey_commands (session);
  switch ((Phase) session->phase)
    {
    case PLAYING:
      return request_step (session);
    case LOADING:
      session->phase = REDRAWING;
      return BL_REQUEST_LOAD;
    case REDRAWING:
      session->phase = FADING_IN;
      session->late_pictures = 0;
      bl_pacer_start (&session->pacer);
      return BL_REQUEST_REDRAW;
    case FADING_IN:
      if (++session->brightness == BL_FULL_BRIGHTNESS)
        finish_frame (session);
      return BL_REQUEST_FADE;
    case ADDING_TO_CHECKSUMS:
      if (BL_HAS (SCRIPT))
        session->checksums.world = bl_checksum_add_world (session->checksums.world, &session->world);
      session->phase = PLAYING;
      return BL_REQUEST_CHECKSUM;
    /* After two waits the last frame has been on the monitor, whole, before the report says so. */
    case SHOWING_LAST_FRAME:
      session->phase = REPORTING;
      return BL_REQUEST_WAIT;
    case REPORTING:
      session->phase = HOLDING_LAST_FRAME;
      return BL_REQUEST_REPORT;
    case HOLDING_LAST_FRAME:
      return BL_REQUEST_WAIT;
    case FADING_OUT:
      if (--session->brightness == 0)
        session->phase = session->phase_after_fade;
      return BL_REQUEST_FADE;
    case QUITTING:
      break;
    }
  return BL_REQUEST_QUIT;
}

BlRequest
bl_session_next (BlSession *session, uint16_t commands)
{
  session->commands |= commands;
  if (BL_LIKELY (session->phase == PLAYING && session->commands == 0))
    return request_step (session);
  return go_through_phases (session);
}

static BL_NOINLINE void
end_paced_picture (BlSession *session, BlStepResult result)
{
  bl_pacer_end_picture (&session->pacer, &session->world, result);

  /* A script's last picture is always drawn, and is the same on every machine. */
  if (session->counts_steps && needs_script_keys (session) && bl_replay_is_over (&session->replay))
    {
      session->late_pictures = 0;
      bl_pacer_end_on_step (&session->pacer, &session->world);
    }
}

/* The Amiga's player compiles the step into this, so it is called in one place only. */
static BlStepResult
advance (BlSession *session, BlKeys keys)
{
  bool has_step = true;

  if (__builtin_expect (session->is_paced, false))
    {
      has_step = bl_pacer_begin_picture (&session->pacer, &session->world, keys);
      keys = session->pacer.keys;
    }

  BlStepResult result = has_step ? bl_world_step (&session->world, keys) : BL_STEP_MOVED;

  if (__builtin_expect (session->is_paced, false))
    end_paced_picture (session, result);
  return result;
}

bool
bl_session_step (BlSession *session, BlKeys keys)
{
  BlStepResult result = advance (session, session->script == 0 ? keys : session->scripted_keys);

  session->counts.frames++;
  if (BL_LIKELY (result == BL_STEP_MOVED))
    finish_frame (session);
  else if (result == BL_STEP_JUMPED)
    fade_out (session, REDRAWING);
  else
    leave_for (session, session->world.next_pack);
  return result == BL_STEP_MOVED;
}

void
bl_session_note_dropped (BlSession *session, uint16_t pictures)
{
  /* Checksums are of every picture, and a script that counts pictures asks to see them all. */
  bool may_skip = !session->wants_checksums && (session->script == 0 || session->counts_steps);

  session->counts.dropped += pictures;
  session->late_pictures = may_skip ? bl_clamp (pictures, 0, BL_MOST_SKIPPED_PICTURES) : 0;
}

bool
bl_session_skip_picture (BlSession *session)
{
  if (session->late_pictures == 0)
    return false;
  session->late_pictures--;
  session->counts.frames--;
  return true;
}

uint32_t
bl_session_state (const BlSession *session)
{
  return bl_checksum_add_state (session->pack_number, &session->world);
}

static void
add_number (BlText *line, const char *name, uint32_t number)
{
  bl_text_add (line, name);
  bl_text_add (line, "=");
  bl_text_add_number (line, number);
}

BL_COLD void
bl_session_report (const BlSession *session, const char *unit, uint32_t worst, BlText *line)
{
  add_number (line, "blitloom frames", session->counts.frames);
  add_number (line, " dropped", session->counts.dropped);
  bl_text_add (line, " worst_");
  add_number (line, unit, worst);
  if (session->wants_checksums)
    {
      add_number (line, " picture", session->checksums.picture);
      add_number (line, " world", session->checksums.world);
    }
  add_number (line, " state", bl_session_state (session));
}
