/* SPDX-License-Identifier: MIT-0 */
/* bl_blit_copies() for the 68000. The blitter stands idle from each wait to the next start, so all that is done
 * there is done through registers:
 *
 *   a0 DMACON                d0, d1 the next blit's addresses     d4, d5 the two bitmaps
 *   a1 within the patches    d2 its two modulos                   d6 PRIORITY_OFF
 *   a2 BLTAPT to BLTSIZE     d3 its size                          d7 a row's bytes, above BUSY_BIT
 *   a3 DMACONR */
#include "amiga-offsets.inc"

#define SAVED %d2-%d7/%a2-%a3
#define ARGUMENT(number) (8 * 4 + 4 * number)(%sp)

.if PATCH_OFFSET - PATCH_SIZE - 2
.error "a patch's offset must follow its size"
.endif

.macro	find_modulos
	moveq	#WORDS_MASK, %d0
	and.w	%d3, %d0
	move.l	%d7, %d2
	swap	%d2
	sub.w	%d0, %d2
	sub.w	%d0, %d2
	move.w	%d2, %d0
	swap	%d2
	move.w	%d0, %d2
.endm

/* On entry a1 points at a patch's offset. It is left pointing at the next patch's size. */
.macro	find_addresses_and_wait
	subq.l	#BLTSIZE - BLTAPT, %a2
	move.l	(%a1)+, %d0
	addq.l	#PATCH_BYTES - 6, %a1
	move.l	%d0, %d1
	add.l	%d4, %d0
	add.l	%d5, %d1
	move.w	#PRIORITY_ON, (%a0)
9:	btst	%d7, (%a3)
	bne.s	9b
.endm

	.text
	.globl	bl_blit_copies
bl_blit_copies:
	movem.l	SAVED, -(%sp)
	movem.l	ARGUMENT (1), %a2-%a3
	movem.l	ARGUMENT (3), %d4-%d5/%d7
	swap	%d7
	move.w	#BUSY_BIT, %d7
	move.w	#PRIORITY_OFF, %d6

/* A size of 0 after the last patch ends the loop, which then needs no counter. */
	move.l	PATCHES_END(%a3), %a1
	clr.w	PATCH_SIZE(%a1)
	move.l	PATCHES_FIRST(%a3), %a1
	addq.l	#PATCH_SIZE, %a1
	lea	DMACON(%a2), %a0
	lea	DMACONR(%a2), %a3
	lea	BLTSIZE(%a2), %a2
	move.w	(%a1)+, %d3
	find_modulos
	find_addresses_and_wait
	move.l	#BLIT_COPY, BLTCON0 - BLTAPT(%a2)
	move.l	#-1, BLTAFWM - BLTAPT(%a2)
	bra.s	set_modulos

same_width:
	find_addresses_and_wait
copy:	move.l	%d0, (%a2)+
	move.l	%d1, (%a2)+
	move.w	%d6, (%a0)
	move.w	%d3, (%a2)
	cmp.w	(%a1)+, %d3
	beq.s	same_width
	move.w	%d3, %d0
	move.w	-2(%a1), %d3
	beq.s	done
	eor.w	%d3, %d0
	and.w	#WORDS_MASK, %d0
	beq.s	same_width
	find_modulos
	find_addresses_and_wait
set_modulos:
	move.l	%d2, BLTAMOD - BLTAPT(%a2)
	bra.s	copy

done:	movem.l	(%sp)+, SAVED
	rts
