/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A machine on the host: the engine's world, and the model of the display that shows it. */
#pragma once

#include "core/engine/game/checksum.h"
#include "core/model/game/script.h"
#include "core/model/project/machine.h"
#include "core/preview/memory-view.h"
#include "core/preview/sound-player.h"

/* A recording of sound ends at this length. */
#define BL_MAX_RECORDED_MINUTES 30
#define BL_MAX_RECORDED_SAMPLES (BL_MAX_RECORDED_MINUTES * 60 * BL_HOST_SOUND_RATE * 2)

typedef struct BlSimulator BlSimulator;

/* The pack must outlive the simulator. */
BlSimulator *bl_simulator_new (const BlPack *pack, BlMachine machine);

/* This one has no display, so it only plays. */
BlSimulator *bl_simulator_new_without_display (const BlPack *pack);

void bl_simulator_free (BlSimulator *simulator);

/* Gives the game's pack of that number, which must last until the next call; or NULL, to start the level
 * again. */
typedef const BlPack *(*BlPackLoader) (guint number, gpointer data);

/* Without a loader, whatever leaves the level starts it again. */
void bl_simulator_set_loader (BlSimulator *simulator, BlPackLoader loader, gpointer data);

/* Gives the game's cues to a player, which must outlive the simulator, or to none for NULL. With `recording`,
 * each picture and each frame of a fade also adds its time of that player's sound, as gint16. */
void bl_simulator_set_sound (BlSimulator *simulator, BlSoundPlayer *player, GArray *recording);

/* Takes over the player of a simulator of an earlier bake, with the tune that its rules have chosen. Returns
 * FALSE, and does nothing, if the two packs differ in their tunes. */
gboolean bl_simulator_keep_sound (BlSimulator *simulator, const BlSimulator *earlier);

/* Returns the number of the tune that the game last asked for, or 0 if it has ended the music. */
guint bl_simulator_get_tune (const BlSimulator *simulator);

/* Goes on from where a simulator of an earlier bake of the same level is. */
void bl_simulator_resume (BlSimulator *simulator, const BlSimulator *earlier);

/* Returns the hardware as it shows the pack, or NULL without a display. */
const BlHardware *bl_simulator_get_hardware (const BlSimulator *simulator);

const BlWorld *bl_simulator_get_world (const BlSimulator *simulator);
void bl_simulator_set_controls (BlSimulator *simulator, BlControls controls);

/* Returns the checksum of the game's state, as a player reports it. */
guint32 bl_simulator_get_state (const BlSimulator *simulator);

/* Returns the steps that the game has taken, in all its levels. */
guint bl_simulator_count_steps (const BlSimulator *simulator);

/* Lets the time of one of the machine's pictures pass. It has a step only if one is due. */
void bl_simulator_show_picture (BlSimulator *simulator, BlKeys keys);
gboolean bl_simulator_is_step_due (const BlSimulator *simulator);

/* Lets the last step's time run out, with its keys, and shows exactly that step. */
void bl_simulator_finish_step (BlSimulator *simulator);

/* Takes one whole step, and shows exactly that. */
void bl_simulator_step (BlSimulator *simulator, BlKeys keys);

/* Is called after each picture. */
typedef void (*BlPictureWatcher) (BlSimulator *simulator, gpointer data);

/* These show the same pictures as a player does. */
void bl_simulator_play (BlSimulator *simulator, const BlScript *script);
void bl_simulator_play_watched (BlSimulator *simulator, const BlScript *script, BlPictureWatcher watcher,
                                gpointer data);

/* From now on, the last seconds of play can be wound back, but not past a change of level, a jump or a
 * redraw. */
void bl_simulator_keep_history (BlSimulator *simulator);

/* Goes back by at least so many steps in which the game moved, or else as far as it can. Returns how many
 * steps it has undone. */
guint bl_simulator_rewind (BlSimulator *simulator, guint steps);

/* Puts the screen's top left corner at a pixel of the level, or as near as its edges allow, and a hero in the
 * middle. */
void bl_simulator_jump (BlSimulator *simulator, int x, int y);

/* Call this when the pack's contents have changed. */
void bl_simulator_redraw (BlSimulator *simulator);

/* The machine's screen, of the size that the pack gives. Valid until the next call. */
const BlColour *bl_simulator_scan_out (BlSimulator *simulator);

/* The colour of the border above that screen, then beside each of its lines, and then below it. Valid until
 * the next call. */
const BlColour *bl_simulator_scan_border (BlSimulator *simulator);

/* Adds the present frame to the checksums, as a player does. */
void bl_simulator_add_to_checksums (BlSimulator *simulator, BlChecksums *sums);

/* The buffers behind that screen. */
BlMemoryView *bl_simulator_view_memory (BlSimulator *simulator);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlSimulator, bl_simulator_free)
