/* SPDX-License-Identifier: MIT-0 */
/* Paula's four channels, and the two timers of CIA B whose interrupts run the sequencer. Timer A counts the
 * ticks. Timer B turns a channel's DMA on again, once it has been off for long enough to restart. */
#pragma once

#include "core/engine/audio/sequencer.h"
#include "exporters/amiga/player/hardware.h"

/* paula-interrupt.S has this. */
extern BlSequencer paula_sequencer;

/* Asks the ROM for the channels and the timers, and starts the sequencer. If it cannot have them all, it
 * takes none and returns false. */
bool paula_open (void);

/* Returns them, if they are open. The ROM must have the machine. */
void paula_close (void);

/* Call the first after system_take(), and the second before system_lend(). The sound goes on throughout. */
void paula_take_interrupt (void);
void paula_lend_interrupt (void);

/* Makes the DMA stay off for long enough to end a word at that period. */
void paula_allow_period (uint16_t period);

/* Queues the cues for the next tick, and empties the list. */
void paula_take_cues (BlCues *cues);

/* No tick comes between these two. The sequencer may be changed meanwhile. */
void paula_hold (void);
void paula_release (void);

/* FS-UAE can lose a CIA's interrupt, as when it leaves warp mode, and the CIA gives no other until that one
 * is acknowledged. This does so if nothing has played since its last call. */
void paula_revive (void);

#define PAULA_REVIVAL_FRAMES 16
