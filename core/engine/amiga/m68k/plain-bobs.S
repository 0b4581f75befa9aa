/* SPDX-License-Identifier: MIT-0 */
/* The loop for the commonest Bobs. See amiga-bobs.c, which draws the rest, and these too on the host.
 *
 *   a0 the next of the awake actors   a4 the next patch    d1 the Bob's x, from the view's left tile border
 *   a1 within its PlainBob            a5 to the PlainBobs  d2 the y of its foot, and then of its top
 *   a2 DMACON                         a6 the BlBobScene    d5 the bitmap
 *   a3 within the scene, and then the Bob's offset         d6 the low byte of the BLTSIZE that the modulos and
 *                                                             masks are set for, and NARROW */
#define BASE 0xdff096

#include "core/engine/amiga/m68k/assembly.h"

#define PLAYFIELD(member) (member - PLAYFIELD_SCENE)(%a6)

/* A PlainBob's members, and where a1 is once it has read one of them. */
#define X_LIMIT 4
#define HEIGHT 6
#define WIDE_SIZE 10
#define AFTER(read, member) (member - read - 2)(%a1)

#define NARROW 0x20

/* One multiplication parts x into its words and its shift, and leaves the bus to the blitter meanwhile. Adds the
 * words to a3, and leaves BLTCON0 and BLTCON1 in d1. */
.macro	split_x
	muls.w	#1 << 12, %d1
	move.w	%d1, %d0
	or.w	#CUT, %d1
	swap	%d1
	add.w	%d1, %d1
	add.w	%d1, %a3
	move.w	%d0, %d1
.endm

/* Leaves a whole Bob's BLTSIZE in d7, and a1 at the image's address. */
.macro	set_shape narrow, other
	cmp.w	(%a1)+, %d0
	bls.s	\narrow
	move.w	(%a1)+, %d7
	cmp.b	%d7, %d6
	bne.s	\other
.endm

.macro	shape_cases narrow, other, back
\narrow:
	move.w	(%a1)+, %d7
	subq.w	#1, %d7
	moveq	#NARROW, %d0
	or.b	%d7, %d0
	cmp.b	%d0, %d6
	beq	\back
	move.b	%d0, %d6
	moveq	#0, %d3
	bra.s	1f
\other:	move.b	%d7, %d6
	moveq	#-2, %d3
1:	bsr	set_modulos
	bra	\back
.endm

.macro	note_patch size, offset
	addq.l	#PATCH_SIZE, %a4
	move.w	\size, (%a4)+
	move.l	\offset, (%a4)+
	add.l	%d5, \offset
.endm

/* d3 and d4 are the image and the mask. */
.macro	cut
	note_patch %d7, %a3
	move.l	%a3, %d2
	await_blitter
	move.l	%d1, BLTCON0(%a2)
	movem.l	%d2-%d4/%a3, BLTCPT(%a2)
	start_and_go_on %d7
.endm

	.text

/* a0 is the first actor's slot, and a1 the scene. Returns the slot of the first that it has not drawn. */
	.globl	bl_amiga_blit_plain_bobs
bl_amiga_blit_plain_bobs:
	movem.l	%a4-%a6, -(%sp)
	move.l	%a1, %a6
	move.l	PLAYFIELD (BOBS_END), %a4
	move.l	PLAYFIELD (PLAYFIELD_DRAWN), %d5
	move.l	SCENE_PLAIN_BOBS(%a6), %a5
	lea	BASE, %a2
	moveq	#0, %d6
	bra.s	next_actor

/* Within a short branch's reach, since a long one costs time even if it is not taken. */
to_near_side:
	bra	near_side
past_zone:
	sub.w	(%a1)+, %d2
to_out_of_zone:
	bra	out_of_zone

/* d0 is the animation's step. */
place:	move.w	ACTOR_X(%a1), %d1
	move.w	ACTOR_Y(%a1), %d2
	move.l	%d0, %a1
	move.w	(%a1), %a1
	add.l	%a5, %a1
	move.l	%a6, %a3
	add.w	(%a1)+, %d1
	add.w	(%a1)+, %d2
	sub.w	(%a3)+, %d1
	cmp.w	(%a1)+, %d1
	bcc.s	to_near_side
in_columns:
	sub.w	(%a3)+, %d2
	cmp.w	(%a3)+, %d2
	bhi.s	past_zone
	sub.w	(%a1)+, %d2
	bcs.s	to_out_of_zone
	mulu.w	(%a3)+, %d2
	move.l	(%a3), %a3
	add.l	%d2, %a3
	split_x
	set_shape narrow, other_shape
shaped:	move.l	(%a1)+, %d3
	move.l	(%a1), %d4
in_one_piece:
	cut
next_actor:
	move.l	(%a0)+, %a1
	move.l	ACTOR_STEP(%a1), %d0
	bne.s	place
	cmp.l	SCENE_END(%a6), %a0
	bls.s	next_actor

done:	subq.l	#4, %a0
	move.l	%a4, PLAYFIELD (BOBS_END)
	movem.l	(%sp)+, %a4-%a6
	rts

	shape_cases narrow, other_shape, shaped

/* Most actors that are awake are out of sight. Those at the left edge are plain if they lie within the window. */
near_side:
	cmp.w	SCENE_RIGHT(%a6), %d1
	bge	next_actor
	moveq	#WORDS_MASK, %d0
	and.w	AFTER (X_LIMIT, WIDE_SIZE), %d0
	subq.w	#1, %d0
	lsl.w	#4, %d0
	add.w	%d1, %d0
	ble	next_actor
	move.w	%d2, %d0
	sub.w	SCENE_TOP(%a6), %d0
	tst.w	%d0			/* positions wrap, so an overflow means nothing */
	ble	next_actor
	sub.w	AFTER (X_LIMIT, HEIGHT), %d0
	cmp.w	SCENE_HEIGHT(%a6), %d0
	bge	next_actor
	tst.w	AFTER (X_LIMIT, X_LIMIT)
	beq.s	done
	cmp.w	#-TILE_PIXELS, %d1
	bcs.s	done
	bra	in_columns

/* It is out of sight, cut by the view's top or bottom, across the wrap, or in the other zone. */
out_of_zone:
	add.w	SCENE_ZONE_TOP(%a6), %d2
	sub.w	SCENE_TOP(%a6), %d2
	cmp.w	SCENE_HEIGHT(%a6), %d2
	bge	next_actor
	move.w	AFTER (HEIGHT, HEIGHT), %d0
	add.w	%d2, %d0
	ble	next_actor
	move.l	SCENE_WRAP_OFFSET(%a6), %a3
	split_x
	set_shape narrow_part, other_part
	bra.s	part_shaped

	shape_cases narrow_part, other_part, part_shaped

above_view:
	move.w	%d0, -(%sp)
	moveq	#WORDS_MASK, %d0
	and.w	AFTER (WIDE_SIZE, WIDE_SIZE), %d0
	subq.w	#1, %d0			/* the image's words */
	add.w	%d0, %d0
	mulu.w	PLAYFIELD (RING_DEPTH), %d0
	neg.w	%d2
	mulu.w	%d2, %d0
	add.l	%d0, %d3
	add.l	%d0, %d4
	moveq	#0, %d2
	move.w	(%sp)+, %d0
	bra.s	in_view

/* d2 and d0 become its top and bottom in the view, and then d0 what its lines add to BLTSIZE. */
part_shaped:
	and.w	#WORDS_MASK, %d7
	move.w	AFTER (WIDE_SIZE, HEIGHT), %d0
	add.w	%d2, %d0
	cmp.w	SCENE_HEIGHT(%a6), %d0
	ble.s	1f
	move.w	SCENE_HEIGHT(%a6), %d0
1:	movem.l	(%a1), %d3-%d4
	tst.w	%d2
	bmi.s	above_view
in_view:
	sub.w	%d2, %d0
	mulu.w	SCENE_LINE_SIZE(%a6), %d0
	sub.w	SCENE_ABOVE_WRAP(%a6), %d2
	bmi.s	above_wrap

/* The actors are sorted by their feet, so after one that is below the wrap most are. */
	or.w	%d0, %d7
	movem.w	SCENE_TOP(%a6), %d0/%a1		/* and `above_wrap` */
	add.w	%a1, %d0
	move.w	%d0, SCENE_ZONE_TOP(%a6)
	move.w	SCENE_HEIGHT(%a6), %d0
	sub.w	%a1, %d0
	move.w	%d0, SCENE_ZONE_LINES(%a6)
	move.l	SCENE_WRAP_OFFSET(%a6), SCENE_ZONE_OFFSET(%a6)
	mulu.w	SCENE_LINE_BYTES(%a6), %d2
	add.l	%d2, %a3
	bra	in_one_piece

above_wrap:
	move.w	%d2, -(%sp)
	move.l	%a3, %a1
	add.w	PLAYFIELD (RING_LINES), %d2
	mulu.w	SCENE_LINE_BYTES(%a6), %d2
	add.l	%d2, %a3
	move.w	(%sp)+, %d2
	muls.w	SCENE_LINE_SIZE(%a6), %d2
	add.l	%d0, %d2		/* what lies below the wrap */
	bgt.s	across_wrap
	or.w	%d0, %d7
	bra	in_one_piece

/* The first blit leaves the image's and the mask's pointers where the second needs them. */
across_wrap:
	sub.w	%d2, %d0
	or.w	%d7, %d2
	or.w	%d0, %d7
	move.w	%d2, %d0
	cut
	note_patch %d0, %a1
	await_blitter
	move.l	%a1, BLTCPT(%a2)
	move.l	%a1, BLTDPT(%a2)
	start_and_go_on %d0
	bra	next_actor

/* For the words in d7. d3 is the image's modulo: -2 if the shift adds a word, which is then masked off. */
set_modulos:
	moveq	#WORDS_MASK, %d0
	and.w	%d7, %d0
	add.w	%d0, %d0
	moveq	#-1, %d4
	tst.w	%d3
	beq.s	1f
	clr.w	%d4
1:	swap	%d3
	move.w	PLAYFIELD (RING_ROW_BYTES), %d3
	sub.w	%d0, %d3
	move.l	%d3, %d0
	swap	%d0
	await_blitter
	move.l	%d4, BLTAFWM(%a2)
	move.l	%d0, BLTCMOD(%a2)
	move.l	%d3, BLTAMOD(%a2)
	rts
