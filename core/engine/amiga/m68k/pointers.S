/* SPDX-License-Identifier: MIT-0 */
/* As point_in_place() in amiga-video.c. a0 is the BlAmigaVideo. */
#include "core/engine/amiga/m68k/assembly.h"

#define PLANES 5

/* From a page's `wrap`, which is the first of two waits. */
#define FINE_SCROLL -1
#define WRAP_LINE 4
#define TOP_POINTER(plane) (-4 - 8 * (PLANES - plane))
#define WRAP_POINTER(plane) (8 + 8 * plane)
#define HIGH 2
#define LOW 6

	.text

/* BPLCON1 for each phase, less a lead of 0 or 8. */
	.byte	0x88, 0x77, 0x66, 0x55, 0x44, 0x33, 0x22, 0x11
fine_scrolls:
	.byte	0x00, 0xff, 0xee, 0xdd, 0xcc, 0xbb, 0xaa, 0x99, 0x88, 0x77, 0x66, 0x55, 0x44, 0x33, 0x22, 0x11

/* a1 is the BlAmigaPage. */
	.globl	bl_amiga_point_in_place
bl_amiga_point_in_place:
	move.l	RING_PHASE_Y(%a0), %d4
	move.l	%a1, %a3
	bra.s	point

/* Ends bl_amiga_scroll, which leaves phase_y above phase_x in d4. */
	.globl	bl_amiga_turn_page
bl_amiga_turn_page:
	move.l	VIDEO_PAGE(%a0), %a3
	move.l	PAGE_OTHER(%a3), %a3
	move.l	%a3, VIDEO_PAGE(%a0)

point:	move.l	(%a3)+, %a1
	move.l	RING_LEFT(%a0), %d0
	add.l	PLAYFIELD_DRAWN(%a0), %d0
	sub.w	VIDEO_LEAD(%a0), %d4
	ble.s	1f
	addq.l	#2, %d0
1:	move.b	fine_scrolls(%pc,%d4.w), FINE_SCROLL(%a1)
	swap	%d4
	add.w	RING_VIEW_LINE(%a0), %d4
	move.w	VIDEO_LAST_LINE(%a0), %d1
	sub.w	%d4, %d1
	move.b	%d1, WRAP_LINE(%a1)
	cmp.w	#256, %d1
	scc	(%a1)

/* The halves of the top's address are d4 and d2, and those of the wrap's d0 and d1. */
	mulu.w	RING_LINE_BYTES(%a0), %d4
	add.l	%d0, %d4
	move.l	%d4, %d2
	swap	%d2
	move.l	%d0, %d1
	swap	%d1
	move.w	RING_ROW_BYTES(%a0), %d3
	moveq	#0, %d5
.irp plane, 0, 1, 2, 3, 4
.if \plane
	add.w	%d3, %d4
	addx.w	%d5, %d2
	add.w	%d3, %d0
	addx.w	%d5, %d1
.endif
	move.w	%d2, TOP_POINTER (\plane) + HIGH(%a1)
	move.w	%d4, TOP_POINTER (\plane) + LOW(%a1)
	move.w	%d1, WRAP_POINTER (\plane) + HIGH(%a1)
	move.w	%d0, WRAP_POINTER (\plane) + LOW(%a1)
.endr
	move.l	(%a3), %a0
	rts
