/* SPDX-License-Identifier: MIT-0 */
/* How C and the engine's 68000 assembly call each other, and how the assembly reaches the blitter. Each
 * routine has a twin in C, which the host runs. */
#pragma once

#ifdef __ASSEMBLER__
#include "core/engine/amiga/m68k/fields.h"

/* clang-format off */

/* From the register that a2 points at, which is the cheapest to reach. */
#ifndef BASE
#define BASE 0xdff050 /* BLTAPT */
#endif
#define DMACONR 0xdff002 - BASE
#define BLTCON0 0xdff040 - BASE
#define BLTAFWM 0xdff044 - BASE
#define BLTCPT 0xdff048 - BASE
#define BLTBPT 0xdff04c - BASE
#define BLTDPT 0xdff054 - BASE
#define BLTSIZE 0xdff058 - BASE
#define BLTCMOD 0xdff060 - BASE
#define BLTAMOD 0xdff064 - BASE
#define BLTDMOD 0xdff066 - BASE
#define DMACON 0xdff096 - BASE

#define BUSY_BIT 6
#define PRIORITY_ON 0x8400
#define PRIORITY_OFF 0x0400
#define COPY 0x09f0
#define CUT 0x0fca
#define WORDS_MASK 63
#define ROWS_SHIFT 6
#define TILE_PIXELS 16

/* For a routine that uses a4 and a5. */
.macro	enter
	move.l	%a4, -(%sp)
	move.l	%a5, -(%sp)
.endm

.macro	leave
	move.l	(%sp)+, %a5
	move.l	(%sp)+, %a4
	rts
.endm

/* By itself the processor can use only every other bus cycle, and wastes those of its slow instructions. So a
 * blit that much work follows starts without the blitter's priority, and the work is done in stolen cycles. A wait
 * first gives the priority back, so as to steal none. */
.macro	start_and_go_on size
	move.w	#PRIORITY_OFF, DMACON(%a2)
	move.w	\size, BLTSIZE(%a2)
.endm

.macro	await_blitter
	move.w	#PRIORITY_ON, DMACON(%a2)
9:	btst	#BUSY_BIT, DMACONR(%a2)
	bne.s	9b
.endm

/* For the tiles of the BlAmigaPlayfield in a0. Leaves the modulo of a tile's place in d1. */
.macro	set_blitter_for_tiles
	moveq	#0, %d1
	move.w	RING_ROW_BYTES(%a0), %d1
	subq.w	#2, %d1
	await_blitter
	move.l	#COPY << 16, BLTCON0(%a2)
	move.l	#-1, BLTAFWM(%a2)
	move.l	%d1, BLTAMOD(%a2)
.endm

/* As bl_tile_animation_tile(), for the animated word in d0. a5 is the step offsets. */
.macro	find_tile spare
	add.w	%d0, %d0
	move.l	TILE_SEQUENCES(%a0), \spare
	add.l	%d0, \spare
	move.w	(\spare), %d0
	add.w	%d0, %d0
	add.w	(%a5,%d0.w), \spare
	move.w	(\spare), %d0
.endm

/* clang-format on */
#elif defined __m68k__

#include <stddef.h>
#include <stdint.h>

/* The arguments go in a0, a1 and d0, and the result comes back in a0. A routine keeps a4 to a6: saving all at
 * each call would take half a raster line, but with none gcc fetches its pointers from the stack again and
 * again. Any further arguments name more registers that this one does not keep. */
#define BL_CALL_ASSEMBLY(routine, first, second, third, ...)                                                 \
  __extension__({                                                                                            \
    uintptr_t arguments_[] = { (uintptr_t) (first), (uintptr_t) (second), (uintptr_t) (third) };             \
    register uintptr_t a0_ __asm__("a0") = arguments_[0];                                                    \
    register uintptr_t a1_ __asm__("a1") = arguments_[1];                                                    \
    register uintptr_t d0_ __asm__("d0") = arguments_[2];                                                    \
    __asm__ volatile("jsr " #routine                                                                         \
                     : "+a"(a0_), "+a"(a1_), "+d"(d0_)                                                       \
                     :                                                                                       \
                     : "d1", "d2", "d3", "d4", "d5", "d6", "d7", "a2", "a3", "cc", "memory", ##__VA_ARGS__); \
    (void *) a0_;                                                                                            \
  })

#endif
