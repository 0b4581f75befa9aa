/* SPDX-License-Identifier: MIT-0 */
/* A game from its title to its end: levels, fades, scripts and test keys, in the same order on every machine.
 *
 * A player is a loop that asks the session what to do next, and does it. No request takes longer than a frame
 * but for loading and redrawing, so a preview or a browser can run the same loop without blocking. */
#pragma once

#include "core/engine/base/text.h"
#include "core/engine/game/checksum.h"
#include "core/engine/game/pacer.h"
#include "core/engine/game/replay.h"

#define BL_FULL_BRIGHTNESS 16

/* At 70 Hz, a machine that draws 25 pictures a second shows one in three. A slower one slows the game. */
#define BL_MOST_SKIPPED_PICTURES 2

typedef enum
{
  BL_REQUEST_STEP,   /* call bl_session_step() with the keys, and draw the picture if that says so */
  BL_REQUEST_LOAD,   /* load the pack numbered `pack_number` in place of the last, and call bl_session_enter()
                      */
  BL_REQUEST_REDRAW, /* draw everything afresh, while the screen is black */
  BL_REQUEST_FADE,   /* show the same picture for a frame, at `brightness` */
  BL_REQUEST_WAIT,   /* let a frame go by */
  BL_REQUEST_CHECKSUM, /* add the picture to `checksums.picture` */
  BL_REQUEST_REPORT,   /* the script has ended: write the line of bl_session_report() */
  BL_REQUEST_QUIT,     /* the screen is black, and the game is over */
} BlRequest;

/* The session counts the pictures that are drawn, and the player the rest, in a unit of its own. */
typedef struct
{
  uint32_t frames;
  uint32_t dropped;
  uint32_t worst_time;
} BlFrameCounts;

typedef struct
{
  uint16_t phase; /* the two phases are private to session.c */
  uint16_t phase_after_fade;
  uint16_t commands; /* that have been given and not yet obeyed */
  uint16_t pack_number;
  uint16_t brightness; /* 0 to BL_FULL_BRIGHTNESS */
  bool is_new_game;
  bool has_raster_bar;
  bool is_paced; /* the display is faster than the game */
  bool wants_checksums;
  bool counts_steps;      /* the script does */
  uint16_t late_pictures; /* that the game would skip to keep its speed */
  BlPacer pacer;
  BlFar script; /* or 0 */
  BlReplay replay;
  BlKeys scripted_keys;
  BlFrameCounts counts;
  BlChecksums checksums;
  BlWorld world;
} BlSession;

/* With a script, which may be 0, the game starts in its first level and not in `first_pack`. */
void bl_session_start (BlSession *session, uint16_t first_pack, BlFar script);

/* `commands` are those given since the last call. */
BlRequest bl_session_next (BlSession *session, uint16_t commands);

/* `memory` has the bytes that bl_world_measure() gives for the pack. */
void bl_session_enter (BlSession *session, const BlPack *pack, void *memory);

/* Lets the time of one picture pass, in which the game takes a step if one is due. Returns whether there is a
 * picture to draw. A script's keys take the place of `keys`. */
bool bl_session_step (BlSession *session, BlKeys keys);

/* A player that can skip pictures says how many the display has repeated while it drew the last. */
void bl_session_note_dropped (BlSession *session, uint16_t pictures);

/* Such a player asks this before it draws. If the answer is true, it only notes what has changed. */
bool bl_session_skip_picture (BlSession *session);

/* Returns the checksum of the game's state, which is the same on every machine. */
uint32_t bl_session_state (const BlSession *session);

/* Adds the report to an empty line, without a line end. `worst` is the worst frame's time in `unit`. */
void bl_session_report (const BlSession *session, const char *unit, uint32_t worst, BlText *line);
